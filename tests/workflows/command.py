"""Runs vc as a user would, in a folder of its own."""

import json
import os
import pathlib
import subprocess
import tempfile
import unittest

VC = os.environ["VC_BUILD"] + "/bin/vc"
WEB = str(pathlib.Path(__file__).resolve().parent / "web")


class CommandTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def vc(self, *arguments, status=0, **environment):
        """Returns what it printed."""
        run = subprocess.run(
            [VC, *arguments], cwd=self.folder, env={**os.environ, **environment}, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=100, check=False)
        self.assertEqual(run.returncode, status, run.stdout)
        return run.stdout

    def output(self):
        return json.loads((self.folder / "out.json").read_text())

    def job(self, source, *arguments, status=0, **environment):
        """Runs the workflow in `source`, and returns the content of its --out file."""
        self.write("job.vc", source)
        self.printed = self.vc("run", "job.vc", "--serve", WEB, "--out", "out.json", *arguments,
                               status=status, **environment)
        return self.output()
