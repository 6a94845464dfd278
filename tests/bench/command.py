"""Runs a command, and measures its time or its memory."""

import pathlib
import re
import shlex
import subprocess
import tempfile
import time


class BenchError(Exception):
    """A command failed, or did not do the work that it is measured for."""


def check_status(command, status, output):
    if status != 0:
        raise BenchError(f"{shlex.join(map(str, command))} ended with status {status}:\n{output}")


def run(command, directory=None):
    """Returns the seconds that the command took, and its standard output."""
    started = time.perf_counter()
    result = subprocess.run(command, cwd=directory, capture_output=True, text=True)
    seconds = time.perf_counter() - started
    check_status(command, result.returncode, result.stdout + result.stderr)
    return seconds, result.stdout


def run_for_peak_memory(command, directory):
    """Returns the peak resident megabytes of the command's own process, and its output.

    getrusage() would count the browser, which is a child. So the kernel's high-water mark is read
    every millisecond until the process ends.
    """
    kibibytes = 0
    with tempfile.TemporaryFile("w+") as log:
        with subprocess.Popen(command, cwd=directory, stdout=log, stderr=log) as process:
            status = pathlib.Path(f"/proc/{process.pid}/status")
            while process.poll() is None:
                if mark := re.search(r"VmHWM:\s*(\d+) kB", status.read_text()):
                    kibibytes = int(mark[1])
                time.sleep(0.001)
        log.seek(0)
        output = log.read()
    check_status(command, process.returncode, output)
    return kibibytes * 1024 / 1e6, output
