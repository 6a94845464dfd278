"""The two tools and their server. A run counts only if just the tests asked for ran and passed."""

import contextlib
import json
import os
import pathlib
import re
import shutil
import subprocess
import urllib.request
from xml.etree import ElementTree

import wiki
from command import BenchError, run, run_for_peak_memory
from steps import as_playwright, as_vc
from workloads import SINGLE_STEPS, SUITE

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = ROOT / "build"
WORK = BUILD / "bench"


def npm_install(name):
    """Installs the packages of tests/<name>, and returns the folder that holds node_modules."""
    folder = BUILD / "npm" / name
    run([ROOT / "tests/tools/npm_install.sh", ROOT / "tests" / name, folder])
    return folder


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content)


def check_passed(tool, passed, wanted):
    if sorted(passed) != sorted(wanted):
        raise BenchError(f"{tool} should have passed {sorted(wanted)}, and passed {sorted(passed)}")


@contextlib.contextmanager
def serve():
    """Yields the URL of the server. It runs throughout, so neither tool pays for starting it."""
    todomvc = npm_install("peers") / "node_modules/todomvc"
    with subprocess.Popen(["node", HERE / "server.mjs", HERE / "pages", todomvc],
                          stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        url = server.stdout.readline().strip()
        if not url:
            raise BenchError("the static server did not start")
        yield url


def take_measurement(url):
    """The milliseconds that the last page reported."""
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with without_proxy.open(f"{url}/measurement") as response:
        figure = response.read()
    if not figure:
        raise BenchError("the test passed, but its page reported no measurement")
    return float(figure)


class Playwright:
    def __init__(self, url):
        self.url = url
        self.folder = npm_install("bench")
        os.environ["BENCH_URL"] = url
        shutil.copy(HERE / "playwright.config.mjs", self.folder)
        write(self.folder / "suite.spec.mjs", as_playwright(SUITE))
        write(self.folder / "single.spec.mjs", as_playwright(SINGLE_STEPS))

    def version(self):
        return self._cli("--version")[1].split()[-1]

    def suite(self, workers, trace="off"):
        return self._test(SUITE, "suite.spec", f"--workers={workers}", f"--trace={trace}")

    def one_test(self, name):
        return self._test([name], "suite.spec", f"--grep={name}$")

    def single_step(self, name):
        self._test([name], "single.spec", f"--grep= {name}$")
        return take_measurement(self.url)

    def wiki_suite(self, workers):
        shutil.copy(HERE / "dokuwiki.spec.mjs", self.folder)
        return self._test(wiki.TESTS, "dokuwiki.spec", f"--workers={workers}",
                          timer=wiki.run_beside)

    def _cli(self, *arguments, timer=run):
        # Not through npx, whose start-up would count against Playwright.
        return timer(["node", "node_modules/@playwright/test/cli.js", *arguments], self.folder)

    def _test(self, wanted, *arguments, timer=run):
        seconds, output = self._cli("test", "--reporter=json", *arguments, timer=timer)
        specs = [spec for suite in json.loads(output)["suites"] for spec in suite["specs"]]
        check_passed("Playwright", [spec["title"] for spec in specs for test in spec["tests"]
                                    if test["status"] == "expected"], wanted)
        return seconds


class VcTest:
    def __init__(self, url):
        self.url = url
        self.prefix = WORK / "install"
        self.consumer = WORK / "consumer"
        self.suite_file = WORK / "suite/suite.vc"
        self.single_file = WORK / "single.vc"
        write(self.suite_file, as_vc(SUITE))
        write(self.single_file, as_vc(SINGLE_STEPS))
        run(["cmake", "--install", BUILD, "--prefix", self.prefix])
        self._build(self.consumer, self.suite_file.parent, url)

    def suite(self, workers):
        return self._ctest(SUITE, f"-j{workers}")

    def one_test_by_ctest(self, name):
        return self._ctest([name], "-R", rf"^todos\.{name}$")

    def one_test_by_binary(self, name):
        return self._binary(run, name)

    def one_test_by_vc(self, name):
        return self._vc_run(self.suite_file, name)

    def peak_memory(self, name):
        return self._binary(run_for_peak_memory, name)

    def single_step(self, name):
        self._vc_run(self.single_file, name)
        return take_measurement(self.url)

    def wiki_suite(self, workers):
        self._build(WORK / "wiki", wiki.SCENARIOS, wiki.URL)
        return self._ctest(wiki.TESTS, f"-j{workers}", "--test-dir", WORK / "wiki",
                           timer=wiki.run_beside)

    def _build(self, folder, scenarios, url):
        run(["cmake", "-S", HERE / "consumer", "-B", folder, "-G", "Ninja",
             "-DCMAKE_BUILD_TYPE=Release", f"-DCMAKE_PREFIX_PATH={self.prefix}",
             f"-DBENCH_SCENARIOS={scenarios}", f"-DBENCH_URL={url}"])
        run(["cmake", "--build", folder])

    def _ctest(self, wanted, *arguments, timer=run):
        report = WORK / "ctest.xml"
        report.unlink(missing_ok=True)
        seconds, _ = timer(["ctest", "--output-on-failure", "--output-junit", report, *arguments],
                           self.consumer)
        names = [case.get("name") for case in ElementTree.parse(report).iter("testcase")
                 if case.get("status") == "run"]
        check_passed("ctest", [name for name in names if name.startswith("todos.")],
                     [f"todos.{name}" for name in wanted])
        return seconds

    def _binary(self, measure, name):
        figure, output = measure([self.consumer / "todos", f"--vc_case={name}"], self.consumer)
        if not re.search(r"^\[  PASSED  \] 1 test\.$", output, re.MULTILINE):
            raise BenchError(f"the test binary should have passed one test, and said:\n{output}")
        return figure

    def _vc_run(self, file, name):
        seconds, output = run([self.prefix / "bin/vc", "run", file, "--filter", name,
                               "--base-url", self.url, "--json"], WORK)
        results = [json.loads(line) for line in output.splitlines()]
        check_passed("vc run", [r["name"] for r in results if r["status"] == "passed"], [name])
        return seconds
