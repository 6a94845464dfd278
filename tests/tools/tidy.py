"""Runs clang-tidy on the checkout's translation units, skipping those that passed as they are.

A pass is remembered under a digest of the tool's version, the configuration, the compile command
and the text of the file and of the project headers that it includes. The checkout's own path is
left out of the digest, so a fresh clone finds the passes of another.
"""

import argparse
import concurrent.futures
import dataclasses
import functools
import hashlib
import json
import os
import pathlib
import re
import shlex
import subprocess
import sys

ROOT = pathlib.Path(__file__).resolve().parents[2]
CONFIG = ROOT / ".clang-tidy"
TOOL = "clang-tidy-14"
# The compiler judges warnings; clang would add its own, and does not know all of GCC's.
EXTRA_FLAGS = ["-w"]
INCLUDE = re.compile(rb'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)


@dataclasses.dataclass(frozen=True)
class Unit:
    source: pathlib.Path
    directory: str
    flags: tuple


def flags_of(entry):
    """The compile command without the compiler, the input and the output."""
    words = iter(shlex.split(entry["command"])[1:])
    for word in words:
        if word in ("-o", "-c"):
            next(words)
        else:
            yield word


def read_units(build):
    """One unit for each source that is in the checkout and was not generated."""
    units = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = pathlib.Path(entry["file"]).resolve()
        if source.is_relative_to(ROOT) and not source.is_relative_to(build):
            units[source] = Unit(source, entry["directory"], (*flags_of(entry), *EXTRA_FLAGS))
    return list(units.values())


def project_files(unit):
    """The source and the project headers that it may include, under any preprocessor condition."""
    folders = [pathlib.Path(flag[2:]) for flag in unit.flags if flag.startswith("-I")]
    found = {unit.source}
    pending = [unit.source]
    while pending:
        file = pending.pop()
        for name in INCLUDE.findall(file.read_bytes()):
            for folder in (file.parent, *folders):
                header = (folder / os.fsdecode(name)).resolve()
                if header not in found and header.is_relative_to(ROOT) and header.is_file():
                    found.add(header)
                    pending.append(header)
    return sorted(found)


@functools.cache
def tool_version():
    # The other lines name the host's processor.
    output = subprocess.check_output([TOOL, "--version"], text=True)
    return [line for line in output.splitlines() if "version" in line]


def digest(unit):
    files = {
        str(file.relative_to(ROOT)): hashlib.sha256(file.read_bytes()).hexdigest()
        for file in (CONFIG, unit.source, *project_files(unit))
    }
    flags = [flag.replace(str(ROOT), ".") for flag in unit.flags]
    return hashlib.sha256(json.dumps([tool_version(), flags, files]).encode()).hexdigest()


def check(unit, stamp):
    """Returns clang-tidy's complaints about the unit, or None after leaving the stamp."""
    result = subprocess.run(
        [TOOL, "--quiet", f"--config-file={CONFIG}", unit.source, "--", *unit.flags],
        cwd=unit.directory, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
        text=True, errors="replace")
    if result.returncode != 0:
        return f"{unit.source}: {TOOL} ended with status {result.returncode}\n{result.stdout}"
    # A file that was edited meanwhile may not be the one that passed.
    if digest(unit) == stamp.name:
        stamp.touch()
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=pathlib.Path, help="the folder of compile_commands.json")
    parser.add_argument("paths", type=pathlib.Path, nargs="*", help="only these files or folders")
    arguments = parser.parse_args()

    paths = [path.resolve() for path in arguments.paths] or [ROOT]
    units = [unit for unit in read_units(arguments.build.resolve())
             if any(unit.source.is_relative_to(path) for path in paths)]
    if not units:
        sys.exit(f"{arguments.build}/compile_commands.json names no source to check")

    cache = pathlib.Path(os.environ.get("XDG_CACHE_HOME") or pathlib.Path.home() / ".cache")
    cache /= "vc_test/clang-tidy"
    cache.mkdir(parents=True, exist_ok=True)
    stamps = {unit: cache / digest(unit) for unit in units}
    stale = {unit: stamp for unit, stamp in stamps.items() if not stamp.exists()}
    print(f"{len(stale)} of {len(units)} translation units to check", flush=True)

    status = 0
    with concurrent.futures.ThreadPoolExecutor(max_workers=2) as pool:
        for complaints in filter(None, pool.map(check, stale, stale.values())):
            print(complaints, flush=True)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
