"""APP: a target or a program, started for each test or shared, and stopped with care."""

import unittest

import projects
from scenarios import endless, passing

NAMES = ["A", "B", "C", "D"]
FOUR = {"a.vc": "".join(map(passing, NAMES))}
CRASH = {"a.vc": passing("Crashes", page="/crash") + passing("Next")}


class AppsTest(projects.SuiteCase):
    def test_a_target_gets_a_port_of_its_own_and_sigterm(self):
        note = self.project.binary / "stopped.txt"
        note.unlink(missing_ok=True)
        self.given(FOUR, "built_app")
        self.assert_outcomes(self.ctest("-j4"), dict.fromkeys(NAMES, "passed"))
        self.assertEqual(note.read_text(), "SIGTERM")

    def assert_runs_of_the_app(self, suite, count):
        self.given(FOUR, suite)
        self.assert_outcomes(self.ctest("-j2"), dict.fromkeys(NAMES, "passed"))
        self.assertEqual(len(self.app_events("started")), count)
        self.assertEqual(len(self.app_events("terminated")), count)

    def test_a_program_is_started_afresh_for_each_test(self):
        self.assert_runs_of_the_app("own_app", len(NAMES))

    def test_a_shared_program_is_started_once(self):
        self.assert_runs_of_the_app("shared_app", 1)

    def test_arguments_and_environment_arrive_whole(self):
        self.given({"a.vc": passing("One")}, "own_app")
        self.assert_outcomes(self.ctest(), {"One": "passed"})
        self.run_binary(status=0)
        expected = (["two words", "a;b", "[", "$HOME #'\"", "", "SHARED"], ["1", "a;b [c", "3"])
        self.assertEqual([(start["arguments"], start["environment"])
                          for start in self.app_events("started")], [expected] * 2)

    def test_a_crash_fails_the_scenario_with_the_log(self):
        for suite in ("own_app", "shared_app"):
            with self.subTest(suite):
                self.given(CRASH, suite)
                run = self.ctest()
                self.assert_outcomes(run, {"Crashes": "failure app.crashed", "Next": "passed"})
                self.assertIn("exited with status 3", run.output)
                crashed = self.report()["Crashes"]
                self.assertIn("the disk is full", crashed.findtext("failure"))
                self.assertIn("app.log]]", crashed.findtext("system-out"))

    def test_an_app_that_ends_at_once(self):
        self.given({"a.vc": passing("One")}, "own_app")
        run = self.ctest(APP_LOG=self.folder / "no/such/folder")
        self.assert_outcomes(run, {"One": "error app.not-started"})
        self.assertIn("FileNotFoundError", run.output)

    def test_our_deadline_comes_before_that_of_ctest(self):
        suites = ("hasty", "hasty_app", "hasty_shared")
        self.given({"a.vc": endless("Waits").replace("/waiting", "/")}, *suites)
        self.assertEqual(self.project.listing(*self.selection())["hasty.Waits"]["TIMEOUT"], 8)
        run = self.ctest("-j3", APP_MODE="stuck")
        self.assert_verdicts(run, {f"{suite}.Waits": "failed" for suite in suites})
        self.assertNotIn("Timeout", run.output)
        waited = self.project.report("hasty", "other reports")["Waits"]
        self.assertEqual(projects.outcome(waited), "failure test.timeout")
        self.assertEqual(waited.get("line"), "4")
        for suite in suites[1:]:
            stuck = self.project.report(suite)["Waits"]
            self.assertEqual(projects.outcome(stuck), "error app.not-started")
            self.assertIn("waiting for the database", stuck.findtext("error"))


if __name__ == "__main__":
    unittest.main()
