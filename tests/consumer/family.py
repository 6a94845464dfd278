"""The processes that descend from this one.

A marker in the environment would miss Chromium's children, which overwrite theirs. So this process
adopts its orphans instead, and then none can leave its family tree.
"""

import contextlib
import ctypes
import dataclasses
import os
import pathlib
import signal
import subprocess
import time

import projects
import workspace

PR_SET_CHILD_SUBREAPER = 36
PROC = pathlib.Path("/proc")


@dataclasses.dataclass
class Process:
    pid: int
    command: str


def descendants():
    """Those that still run."""
    children = {}
    for stat in PROC.glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, IndexError, ValueError):
            state, parent = stat.read_bytes().rpartition(b")")[2].split()[:2]
            if state != b"Z":
                children.setdefault(int(parent), []).append(int(stat.parent.name))
    pids = list(children.get(os.getpid(), []))
    for pid in pids:
        pids += children.get(pid, [])
    found = []
    for pid in pids:
        with contextlib.suppress(OSError):
            command = (PROC / f"{pid}/cmdline").read_bytes().replace(b"\0", b" ")
            found.append(Process(pid, os.fsdecode(command)))
    return found


def listening_ports(process):
    files = set()
    for descriptor in (PROC / f"{process.pid}/fd").glob("*"):
        with contextlib.suppress(OSError):
            files.add(os.readlink(descriptor))
    rows = [line.split() for table in (PROC / "net").glob("tcp*")
            for line in table.read_text().splitlines()[1:]]
    return {int(row[1].rpartition(":")[2], 16) for row in rows
            if row[3] == "0A" and f"socket:[{row[9]}]" in files}


def wait_until(condition, seconds=40):
    deadline = time.monotonic() + seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def kill(processes):
    for process in processes:
        with contextlib.suppress(ProcessLookupError):
            os.kill(process.pid, signal.SIGKILL)


class FamilyCase(projects.SuiteCase):
    """Tests that look at a run while it is under way, and at what it leaves behind."""

    def setUp(self):
        super().setUp()
        self.assertEqual(ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0), 0)
        self.env["TMPDIR"] = self.folder / "tmp"
        self.env["TMPDIR"].mkdir()
        self.addCleanup(lambda: kill(descendants()))

    def start(self, *command):
        """Returns once a scenarios.endless() has opened its page."""
        running = subprocess.Popen(command, env=workspace.environment(self.env), text=True,
                                   stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.addCleanup(running.wait)
        self.addCleanup(running.kill)
        self.addCleanup(running.stdout.close)
        self.assertTrue(wait_until(lambda: self.app_events("/waiting")))
        return running

    def start_ctest(self):
        # Without an earlier run's costs and failures, ctest keeps to the order of the list.
        (self.project.binary / "Testing/Temporary/CTestCostData.txt").unlink(missing_ok=True)
        return self.start(*self.project.ctest_command(*self.selection()))

    def find(self, words):
        found = [process for process in descendants() if words in process.command]
        self.assertTrue(found, f"no {words} among {descendants()}")
        return found

    def assert_nothing_is_left(self):
        wait_until(lambda: not descendants())
        self.assertEqual(descendants(), [])
        self.assertEqual(list(self.env["TMPDIR"].iterdir()), [])
