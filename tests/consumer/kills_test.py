"""After kill -9 of any of our processes, nothing is left running and nothing lying about."""

import unittest

import family
import workspace
from projects import outcomes
from scenarios import endless, passing

FILES = {"a.vc": endless("Waits") + passing("Next") + passing("Last")}


class KillsTest(family.FamilyCase):
    def kill_under_ctest(self, suite, words):
        """Returns the outcome of the test that was running. Those after it must pass."""
        self.given(FILES, suite)
        ctest = self.start_ctest()
        family.kill(self.find(words))
        output = ctest.communicate(timeout=90)[0]
        self.assertNotEqual(ctest.returncode, 0, output)
        self.assert_nothing_is_left()
        results = outcomes(self.report())
        self.assertEqual((results["Next"], results["Last"]), ("passed", "passed"), output)
        return results["Waits"]

    def test_an_ordinary_end(self):
        self.given({"a.vc": passing("One")}, "shared_app")
        self.assert_outcomes(self.ctest(), {"One": "passed"})
        self.assert_nothing_is_left()

    def test_the_test_process(self):
        self.assertEqual(self.kill_under_ctest("own_app", "--vc_case=Waits"), "error test.crashed")

    def test_the_broker(self):
        self.assertRegex(self.kill_under_ctest("own_app", "suite start"), " browser.lost$")

    def test_the_broker_of_a_shared_app(self):
        self.assertRegex(self.kill_under_ctest("shared_app", "suite start"), " browser.lost$")

    def test_the_browser(self):
        outcome = self.kill_under_ctest("own_app", "--remote-debugging-pipe")
        self.assertRegex(outcome, " (browser.lost|page.crashed)$")

    def test_ctest(self):
        self.given({"a.vc": passing("One")}, "own_app")
        self.assert_outcomes(self.ctest(), {"One": "passed"})
        self.given(FILES, "own_app")
        self.start_ctest().kill()
        self.assert_nothing_is_left()
        self.assertFalse(self.project.report_path("own_app").exists())

    def test_the_binary_run_alone(self):
        self.given(FILES, "own_app")
        self.start(self.project.executable("own_app")).kill()
        self.assert_nothing_is_left()
        self.assertEqual(outcomes(self.report()), {"(the run)": "error test.crashed"})

    def test_vc_run(self):
        workspace.write(self.folder, FILES)
        tool = self.project.listing("-R", "^shop:start")["shop:start"]["COMMAND"][0]
        junit = self.folder / "junit.xml"
        self.start(tool, "run", self.folder / "a.vc", "--app", self.project.source / "app.py",
                   "--junit", junit).kill()
        self.assert_nothing_is_left()
        self.assertIn("test.crashed", junit.read_text())


if __name__ == "__main__":
    unittest.main()
