"""Measures vc_test against Playwright Test, with the same tests, browser and server.

The tools take turns, and each figure is the median of the rounds. A missed goal shows in the
table; the exit status is 1 only if a run failed.
"""

import argparse
import dataclasses
import os
import shutil
import statistics
import sys
import typing

import wiki
from command import BenchError, run
from contenders import Playwright, VcTest, serve
from workloads import GESTURES, SUITE

ONE_TEST = next(iter(SUITE))


class Probe(typing.NamedTuple):
    """A method of one tool that returns a figure. Rows with equal probes share their runs."""

    tool: type
    method: str
    arguments: tuple

    def take(self, tools):
        return getattr(tools[self.tool], self.method)(*self.arguments)


def ours(method, *arguments):
    return Probe(VcTest, method, arguments)


def theirs(method, *arguments):
    return Probe(Playwright, method, arguments)


@dataclasses.dataclass(frozen=True)
class Row:
    name: str
    work: str
    unit: str
    goal: float  # The least ratio of their figure to ours. Without theirs, the limit for ours.
    ours: Probe
    theirs: typing.Optional[Probe] = None
    by_default: bool = True


ROWS = [
    Row("suite", f"{len(SUITE)} tests, `ctest -j2` against 2 workers", "s", 2,
        ours("suite", 2), theirs("suite", 2)),
    Row("trace", "The same, against `trace: retain-on-failure`", "s", 5,
        ours("suite", 2), theirs("suite", 2, "retain-on-failure")),
    Row("serial", f"{len(SUITE)} tests, `ctest -j1` against 1 worker", "s", 3,
        ours("suite", 1), theirs("suite", 1)),
    Row("cold", "One test from cold, `ctest -R`", "s", 4,
        ours("one_test_by_ctest", ONE_TEST), theirs("one_test", ONE_TEST)),
    Row("cold", "One test from cold, the test binary", "s", 4,
        ours("one_test_by_binary", ONE_TEST), theirs("one_test", ONE_TEST)),
    Row("cold", "One test from cold, `vc run`", "s", 4,
        ours("one_test_by_vc", ONE_TEST), theirs("one_test", ONE_TEST)),
    Row("click", "A click by role and name", "ms", 5,
        ours("single_step", "Click"), theirs("single_step", "Click")),
    Row("row", "A click in a row of a 2,000-row table", "ms", 5,
        ours("single_step", "Row"), theirs("single_step", "Row")),
    Row("late", "Lateness in seeing a change 400 ms after a click", "ms", 10,
        ours("single_step", "Late"), theirs("single_step", "Late")),
    *(Row("gestures", work, "ms", 1, ours("single_step", name), theirs("single_step", name))
      for name, (work, _) in GESTURES.items()),
    Row("memory", "Peak resident memory of the test process", "MB", 40,
        ours("peak_memory", ONE_TEST)),
    Row("dokuwiki", f"{len(wiki.TESTS)} DokuWiki tests, `ctest -j2` against 2 workers", "s", 1,
        ours("wiki_suite", 2), theirs("wiki_suite", 2), by_default=False),
]


def measure(rows, rounds, tools):
    """Returns each probe's figures."""
    figures = {probe: [] for row in rows for probe in (row.ours, row.theirs) if probe}
    order = list(figures)
    # Not measured: the first run fills the file cache, and Playwright's cache of compiled tests.
    tools[VcTest].one_test_by_vc(ONE_TEST)
    tools[Playwright].one_test(ONE_TEST)
    for number in range(1, rounds + 1):
        for probe in order:
            figures[probe].append(probe.take(tools))
            print(f"round {number} of {rounds}: {probe.tool.__name__} {probe.method}",
                  *probe.arguments, f"= {figures[probe][-1]:.3f}", file=sys.stderr)
        order.reverse()
    return figures


def describe(figures, unit):
    digits = 2 if unit == "s" else 1
    return (f"{statistics.median(figures):.{digits}f} {unit} "
            f"({min(figures):.{digits}f} to {max(figures):.{digits}f})")


def cells(row, figures):
    median = statistics.median(figures[row.ours])
    if row.theirs:
        ratio = statistics.median(figures[row.theirs]) / median
        comparison = [describe(figures[row.theirs], row.unit), f"{ratio:.2f}×", f"{row.goal}×"]
        met = ratio >= row.goal
    else:
        comparison = ["", "", f"under {row.goal} {row.unit}"]
        met = median < row.goal
    return [row.work, describe(figures[row.ours], row.unit), *comparison, "yes" if met else "no"]


def print_table(rows, figures):
    header = ["Work", "vc_test", "Playwright Test", "Ratio", "Goal", "Met"]
    for line in [header, ["---"] * len(header), *(cells(row, figures) for row in rows)]:
        print("|", " | ".join(line), "|")


def parse_arguments():
    names = list(dict.fromkeys(row.name for row in ROWS))
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, metavar="N", help="3 unless given")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(names)}")
    arguments = parser.parse_intermixed_args()
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")
    for name in arguments.names:
        if name not in names:
            parser.error(f"no benchmark is called '{name}'; there are {', '.join(names)}")
    wanted = arguments.names or [row.name for row in ROWS if row.by_default]
    return [row for row in ROWS if row.name in wanted], arguments.rounds


def main():
    rows, rounds = parse_arguments()
    browser = shutil.which(os.environ.get("VC_BROWSER") or "chromium-headless-shell")
    if not browser:
        raise BenchError("no browser: install chromium-headless-shell, or name one in VC_BROWSER")
    os.environ["VC_BROWSER"] = os.path.abspath(browser)

    with serve() as url:
        tools = {tool: tool(url) for tool in (VcTest, Playwright)}
        figures = measure(rows, rounds, tools)
    print(f"{run([browser, '--version'])[1].strip()}, Playwright {tools[Playwright].version()}, "
          f"{len(os.sched_getaffinity(0))} cores. Median and range of {rounds} round(s).\n")
    print_table(rows, figures)


if __name__ == "__main__":
    try:
        main()
    except BenchError as error:
        sys.exit(f"bench: {error}")
