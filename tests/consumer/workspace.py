"""The temporary folder that the consumer tests share, and how they run commands."""

import os
import pathlib
import shutil
import subprocess
import tempfile
import unittest

HERE = pathlib.Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
BUILD = pathlib.Path(os.environ["VC_BUILD"])
POINTER = BUILD / "consumer-workspace.txt"


def root():
    return pathlib.Path(POINTER.read_text())


def prefix():
    return root() / "install"


def tool():
    return prefix() / "bin/vc"


def git_url():
    return (root() / "repository").as_uri()


def browser():
    names = (os.environ.get("VC_BROWSER"), "chromium-headless-shell", "chromium")
    return next(filter(None, map(shutil.which, filter(None, names))))


def environment(added):
    """Ours, without what would steer the inner ctest, GoogleTest or vc."""
    kept = {name: value for name, value in os.environ.items()
            if not name.startswith(("CTEST_", "GTEST_", "VC_JUNIT_", "VC_WAIT"))}
    # With paths relative to the workspace, the next run hits this one's cache.
    return {**kept, "CCACHE_BASEDIR": str(root()), **{k: str(v) for k, v in added.items()}}


def run(*command, env={}, status=None, stderr=subprocess.STDOUT, **options):
    """Runs a command to its end. With `status`, it must end with that."""
    done = subprocess.run(command, env=environment(env), stdin=subprocess.DEVNULL,
                          stdout=subprocess.PIPE, stderr=stderr, text=True, errors="replace",
                          **options)
    if status is not None and done.returncode != status:
        raise AssertionError(f"{command} ended with {done.returncode}, not {status}:\n"
                             f"{done.stdout}{done.stderr or ''}")
    return done


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)


def write_script(path, body):
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


class Case(unittest.TestCase):
    """Gives each test an empty folder."""

    maxDiff = None

    def setUp(self):
        self.folder = pathlib.Path(tempfile.mkdtemp(dir=root()))
        self.addCleanup(shutil.rmtree, self.folder)
