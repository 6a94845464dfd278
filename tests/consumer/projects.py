"""A user's CMake project, and what ctest and the JUnit reports say about it."""

import dataclasses
import json
import os
import shutil
import xml.etree.ElementTree as ElementTree

import workspace

TEMPLATE = workspace.HERE / "project"


@dataclasses.dataclass
class CtestRun:
    status: int
    output: str
    verdicts: dict  # "passed", "failed", "skipped" or "disabled" by test, without the fixtures.


def read_junit(path):
    """The test cases by name."""
    return {case.get("name"): case for case in ElementTree.parse(path).iter("testcase")}


def outcome(case):
    """Either "passed", or the element and its type, as in "error ir.version"."""
    verdicts = [part for part in case if part.tag in ("failure", "error", "skipped")]
    return f"{verdicts[0].tag} {verdicts[0].get('type')}" if verdicts else "passed"


def outcomes(report):
    return {name: outcome(case) for name, case in report.items()}


def ctest_verdict(case):
    if case.get("status") == "notrun":
        is_skipped = case.find("skipped").get("message").startswith("SKIP_RETURN_CODE")
        return "skipped" if is_skipped else "failed"
    return {"run": "passed", "fail": "failed", "disabled": "disabled"}[case.get("status")]


class Project:
    def __init__(self, folder, generator="Ninja", source="source", build="build"):
        self.source = folder / source
        self.binary = folder / build
        self.generator = generator
        self.config = "Debug" if "Multi" in generator else ""

    def write(self, body, files={}):
        """Makes a small project of its own, with the template's pages."""
        shutil.copytree(TEMPLATE / "web", self.source / "web", dirs_exist_ok=True)
        shutil.copy(TEMPLATE / "GetVcTest.cmake", self.source)
        head = "cmake_minimum_required(VERSION 3.25)\nproject(small LANGUAGES CXX)\n"
        workspace.write(self.source, {"CMakeLists.txt": f"{head}{body}\n", **files})

    def configure(self, *flags, status=0):
        launcher = shutil.which("ccache") or ""
        return workspace.run(
            "cmake", "-S", self.source, "-B", self.binary, "-G", self.generator,
            f"-DCMAKE_PREFIX_PATH={workspace.prefix()}", "-DCMAKE_CXX_FLAGS_DEBUG=",
            f"-DCMAKE_CXX_COMPILER_LAUNCHER={launcher}", *flags, status=status).stdout

    def build(self, *targets):
        config = ["--config", self.config] if self.config else []
        return workspace.run("cmake", "--build", self.binary, "-j2", *config,
                             "--target", *(targets or ["all"]), status=0).stdout

    def ctest_command(self, *flags):
        config = ["-C", self.config] if self.config else []
        return ["ctest", "--test-dir", self.binary, "--output-on-failure", *config, *flags]

    def ctest(self, *flags, env={}):
        log = self.binary / "ctest.xml"
        log.unlink(missing_ok=True)
        done = workspace.run(*self.ctest_command("--output-junit", log, *flags), env=env)
        verdicts = {name: ctest_verdict(case) for name, case in read_junit(log).items()
                    if not name.endswith((":start", ":report"))}
        return CtestRun(done.returncode, done.stdout, verdicts)

    def listing(self, *flags):
        """The properties of each test that ctest would run, with its command."""
        text = workspace.run(*self.ctest_command("--show-only=json-v1", *flags), status=0).stdout
        return {test["name"]: {"COMMAND": test.get("command"),
                               **{entry["name"]: entry["value"] for entry in test["properties"]}}
                for test in json.loads(text[text.index("{"):])["tests"]}

    def executable(self, suite):
        tests = self.listing("-R", f"^{suite}[.]")
        return next(test["COMMAND"][0] for name, test in tests.items() if ":" not in name)

    def report_path(self, suite, folder="vc-reports"):
        return self.binary / folder / f"TEST-{suite}.xml"

    def report(self, suite, folder="vc-reports"):
        return read_junit(self.report_path(suite, folder))


def main_project(way):
    """The template, as prepare.py builds it. Between them, the two ways use both generators."""
    generator = {"found": "Unix Makefiles", "fetched": "Ninja Multi-Config"}[way]
    return Project(workspace.root() / way, generator, "my söurce, too", "my büild, too")


class SuiteCase(workspace.Case):
    """Tests of the main project, got in the way that VC_CONSUMER_WAY names."""

    def setUp(self):
        super().setUp()
        self.project = main_project(os.environ["VC_CONSUMER_WAY"])
        self.scenarios = self.project.source / "scenarios"
        self.env = {"APP_LOG": self.folder / "app.log"}

    def given(self, files, *suites):
        """Makes `files` the only scenarios, and builds `suites`, which ctest() will then run."""
        self.suites = suites or ("shop",)
        shutil.rmtree(self.scenarios, ignore_errors=True)
        self.scenarios.mkdir()
        workspace.write(self.scenarios, files)
        return self.project.build(*self.suites)

    def selection(self):
        return "-R", f"^({'|'.join(self.suites)})[.]"

    def ctest(self, *flags, **env):
        return self.project.ctest(*self.selection(), *flags, env={**self.env, **env})

    def run_binary(self, *flags, status, **env):
        return workspace.run(self.project.executable(self.suites[0]), *flags,
                             env={**self.env, **env}, status=status).stdout

    def report(self):
        return self.project.report(self.suites[0])

    def app_events(self, event):
        log = self.env["APP_LOG"]
        lines = log.read_text().split("\n")[:-1] if log.exists() else []
        return [entry for entry in map(json.loads, lines) if entry["event"] == event]

    def assert_verdicts(self, run, verdicts):
        self.assertEqual(run.verdicts, verdicts, run.output)
        self.assertEqual(run.status != 0, "failed" in verdicts.values(), run.output)

    def assert_outcomes(self, run, expected):
        """Both ctest and the merged report say `expected` of the first suite."""
        words = {"failure": "failed", "error": "failed"}
        kinds = {name: text.split()[0] for name, text in expected.items()}
        self.assert_verdicts(run, {f"{self.suites[0]}.{name}": words.get(kind, kind)
                                   for name, kind in kinds.items()})
        self.assertEqual(outcomes(self.report()), expected, run.output)
