"""How files become tests: their names, and changes to them."""

import os
import re
import unittest

import projects
import workspace
from scenarios import failing, passing

NAMES = ["two words", "a, b", "[x]", "open [", "]=] ]==]", "it's \"so\"", "$HOME @X@ $<1:x>",
         "# one", "a;b", "back\\", "naïve 日本", "*", "?", "-x:y", "../up"]


class DiscoveryTest(projects.SuiteCase):
    def test_awkward_names_each_run_their_own_scenario(self):
        """Every other one fails, so that neither nothing nor a neighbour can run in its place."""
        kinds = [(passing, "passed"), (failing, "failure expect.failed")] * len(NAMES)
        self.given({f"x{name.replace('/', '|')}/x{name.replace('/', '|')}.vc": write(name)
                    for name, (write, _) in zip(NAMES, kinds)})
        expected = {name: outcome for name, (_, outcome) in zip(NAMES, kinds)}
        self.assert_outcomes(self.ctest("-j2"), expected)
        self.run_binary(status=1)
        self.assertEqual(projects.outcomes(self.report()), expected)

    def test_what_is_a_test(self):
        self.given({"deep/er/a.vc": passing("Rows", "examples = [{n = 1}, {n = 2}]"), "b.vc": """
            workflow Judged { act navigate("/") expect { ui.text("hello") } }
            workflow Plain { act navigate("/") }
            workflow Needs(text) { act navigate("/") expect { ui.text(text) } }"""})
        self.assert_outcomes(self.ctest(), dict.fromkeys(["Rows/1", "Rows/2", "Judged"], "passed"))

    def test_a_disabled_name_means_the_same_to_ctest_and_to_the_binary(self):
        self.given({"a.vc": passing("A") + failing("DISABLED_B")})
        self.assert_verdicts(self.ctest(), {"shop.A": "passed", "shop.DISABLED_B": "disabled"})
        self.assertIn("1 DISABLED TEST", self.run_binary(status=0))

    def test_changes_need_no_reconfigure_and_no_relink(self):
        self.given({"a.vc": passing("A")})
        binary = self.project.executable("shop")
        linked = os.stat(binary).st_mtime_ns

        def rebuild():
            output = self.project.build("shop")
            self.assertIsNone(re.search("Configuring|Linking|Building CXX", output), output)
            self.assertEqual(os.stat(binary).st_mtime_ns, linked)
            return self.ctest()

        workspace.write(self.scenarios, {"new/b.vc": passing("B")})
        self.assert_outcomes(rebuild(), {"A": "passed", "B": "passed"})
        workspace.write(self.scenarios, {"a.vc": failing("A")})
        os.utime(self.scenarios / "a.vc", (0, 0))
        self.assert_outcomes(rebuild(), {"A": "failure expect.failed", "B": "passed"})
        (self.scenarios / "a.vc").unlink()
        self.assert_outcomes(rebuild(), {"B": "passed"})

    def test_lists_keep_all_their_values(self):
        self.given({"a.vc": passing("A", 'tags = ["x", "y z"]')}, "shop", "locked")
        tests = self.project.listing(*self.selection())
        self.assertCountEqual(tests["shop.A"]["LABELS"], ["browser", "nightly", "x", "y z"])
        self.assertCountEqual(tests["locked.A"]["RESOURCE_LOCK"], ["device", "serial port"])


if __name__ == "__main__":
    unittest.main()
