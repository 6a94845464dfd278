"""SOURCES: tests in C++ beside the scenarios, and the ways in which they end."""

import unittest

import projects
from scenarios import passing

WRITTEN = ["Plain.Links", "Plain.Ends", "Plain.Dies", "Plain.ChangesTheLocale",
           "Two/Rows.ArePositive/0", "Two/Rows.ArePositive/1"]


class WrittenTest(projects.SuiteCase):
    def setUp(self):
        super().setUp()
        self.given({"a.vc": passing("A")}, "written")

    def end(self, how):
        return self.project.ctest("-R", r"^written\.Plain\.Ends", env={"END": how})

    def test_each_is_a_ctest_test_and_in_the_report(self):
        verdicts = {f"written.{name}": "passed" for name in ("A", *WRITTEN)}
        self.assert_verdicts(self.ctest("-j2"),
                             {**verdicts, "written.Plain.DISABLED_Later": "disabled"})
        self.assertCountEqual(self.report(), ["A", *WRITTEN])

    def test_numbers_ignore_the_locale(self):
        self.run_binary("--gtest_filter=Plain.ChangesTheLocale", status=0)
        case = self.report()["Plain.ChangesTheLocale"]
        self.assertRegex(f"{case.get('time')} {case.get('line')}", r"^\d+\.\d{3} \d\d$")

    def test_a_failure_that_prints_the_skip_marker(self):
        self.assert_outcomes(self.end("fail"), {"Plain.Ends": "failure expect.failed"})
        self.assertRegex(self.report()["Plain.Ends"].get("file"), r"written\.cc$")

    def test_a_skip(self):
        self.assert_outcomes(self.end("skip"), {"Plain.Ends": "skipped test.skipped"})

    def test_a_skip_in_a_global_environment_is_no_pass(self):
        self.assertNotEqual(self.end("skip all").verdicts["written.Plain.Ends"], "passed")
        self.assertNotEqual(projects.outcome(self.report()["Plain.Ends"]), "passed")

    def test_a_crash_or_an_exit_is_an_error_even_after_a_pass(self):
        for how in ("crash", "exit"):
            self.assert_outcomes(self.end("pass"), {"Plain.Ends": "passed"})
            self.assert_outcomes(self.end(how), {"Plain.Ends": "error test.crashed"})

    def test_a_death_test_that_runs_the_binary_again(self):
        self.run_binary("--gtest_filter=Plain.*:-*Locale", "--gtest_death_test_style=threadsafe",
                        status=0)
        self.assertEqual(projects.outcomes(self.report()), dict.fromkeys(WRITTEN[:3], "passed"))

    def test_a_scenario_cannot_hide_a_test_of_the_same_name(self):
        self.given({"a.vc": passing("Plain.Ends")}, "written")
        run = self.end("fail")
        self.assert_outcomes(run, {"Plain.Ends": "error name.duplicate"})
        self.assertRegex(run.output, r"first at .*written\.cc:\d+\n.*again at .*a\.vc:1")


if __name__ == "__main__":
    unittest.main()
