"""The ways in which ctest and GoogleTest choose and repeat tests."""

import unittest

import projects
import workspace
from scenarios import failing, passing, scenario, skipped

THREE = {"a.vc": passing("A", 'tags = ["smoke"]') + passing("B") + passing("C")}
NOTHING_RAN = {"(the run)": "error suite.empty"}


class SelectionTest(projects.SuiteCase):
    def test_by_name_and_by_label(self):
        self.given(THREE)
        self.assert_outcomes(self.ctest("-j3"), dict.fromkeys("ABC", "passed"))
        self.assert_outcomes(self.project.ctest("-R", r"^shop\.B$"), {"B": "passed"})
        self.assert_outcomes(self.ctest("-L", "smoke"), {"A": "passed"})
        self.assert_outcomes(self.ctest("-LE", "smoke"), dict.fromkeys("BC", "passed"))

    def test_a_label_leaves_out_the_fixtures_with_the_tests(self):
        self.given({"a.vc": passing("A", 'tags = ["slow"]')})
        for label in ("browser", "slow"):
            self.assertEqual(self.project.listing("-R", "^shop", "-LE", label), {})

    def test_repeat(self):
        self.given({"a.vc": passing("A", page="/visit")}, "own_app")
        self.assert_outcomes(self.ctest("--repeat", "until-fail:3"), {"A": "passed"})
        self.assertEqual(len(self.app_events("/visit")), 3)
        self.run_binary("--gtest_repeat=2", status=0)
        self.assertEqual(len(self.app_events("/visit")), 5)

    def test_rerun_failed(self):
        self.given({"a.vc": passing("A") + failing("B")})
        self.assert_outcomes(self.ctest(), {"A": "passed", "B": "failure expect.failed"})
        self.given({"a.vc": passing("A") + passing("B")})
        self.assert_outcomes(self.project.ctest("--rerun-failed"), {"B": "passed"})

    def test_gtest_filter(self):
        self.given(THREE)
        self.run_binary("--gtest_filter=*.A:shop.C", status=0)
        self.assertEqual(projects.outcomes(self.report()), dict.fromkeys("AC", "passed"))

    def test_running_nothing_is_a_failure(self):
        self.given(THREE)
        self.assertIn("no test ran", self.run_binary("--gtest_filter=Absent", status=1))
        self.assertEqual(projects.outcomes(self.report()), NOTHING_RAN)
        self.assertIn("no test ran", self.run_binary("--vc_case=Absent", status=1))
        self.assertNotEqual(self.project.ctest("-R", "^shop:").status, 0)
        self.assertEqual(projects.outcomes(self.report()), NOTHING_RAN)

    def test_shards_share_out_the_tests(self):
        self.given(THREE)
        ran = []
        for shard in range(4):
            self.run_binary(status=0, GTEST_TOTAL_SHARDS=4, GTEST_SHARD_INDEX=shard)
            ran += self.project.report(f"shop.shard-{shard}")
        self.assertEqual(sorted(ran), ["A", "B", "C"])

    def test_no_setting_of_googletest_keeps_ctest_from_running_a_test(self):
        self.given({"a.vc": failing("A")})
        run = self.ctest(GTEST_FILTER="Other", GTEST_TOTAL_SHARDS=2, GTEST_SHARD_INDEX=1)
        self.assert_outcomes(run, {"A": "failure expect.failed"})

    def test_only_a_skip_is_a_skip(self):
        marker = scenario("Marker", 'ui.css("pre").text == ""', "wait = 1s", "/odd.html")
        self.given({"a.vc": skipped("Later") + marker})
        run = self.ctest()
        self.assert_outcomes(run, {"Later": "skipped test.skipped",
                                   "Marker": "failure expect.failed"})
        self.assertIn("SKIPPED ]", run.output)
        self.assertEqual(self.report()["Later"].find("skipped").get("message"), "not this week")

    def test_the_binary_runs_from_any_folder(self):
        self.given({"a.vc": passing("A")}, "own_app")
        output = workspace.run(self.project.executable("own_app"), cwd=self.folder, env=self.env,
                               status=0).stdout
        self.assertIn("1 test from own_app", output)
        self.assertIn("[       OK ] own_app.A", output)


if __name__ == "__main__":
    unittest.main()
