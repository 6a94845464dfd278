"""The merged JUnit report of a ctest run."""

import pathlib
import re
import unittest
import xml.etree.ElementTree as ElementTree

import projects
from scenarios import failing, passing, scenario, skipped


def attachments(case):
    return re.findall(r"\[\[ATTACHMENT\|(.*)\]\]", case.findtext("system-out"))


class JunitTest(projects.SuiteCase):
    def test_a_failure_has_its_message_place_steps_and_screenshot(self):
        self.given({"sub/a.vc": failing("Fails")})
        run = self.ctest()
        case = self.report()["Fails"]
        self.assertEqual([case.get(key) for key in ("classname", "file", "line")],
                         ["shop", "scenarios/sub/a.vc", "4"])
        self.assertIn('ui.text("hello")', case.find("failure").get("message"))
        self.assertIn(case.findtext("failure"), run.output)
        self.assertIn(f"{self.scenarios}/sub/a.vc:4: Failure", run.output)
        self.assertRegex(case.findtext("system-out"), r'act +navigate\("/"\) +\(a\.vc:3\)')
        (screenshot,) = attachments(case)
        self.assertEqual(pathlib.Path(screenshot).read_bytes()[:4], b"\x89PNG")

    def test_parallel_tests_make_one_flat_suite(self):
        self.given({"a.vc": passing("Rows", f"examples = [{', '.join(['{n = 1}'] * 6)}]")
                    + failing("Fails") + skipped("Later"), "b.vc": ""})
        self.ctest("-j4")
        (suite,) = ElementTree.parse(self.project.report_path("shop")).getroot()
        counts = [suite.get(key) for key in ("tests", "failures", "errors", "skipped")]
        self.assertEqual(counts, ["9", "1", "1", "1"])
        self.assertEqual([case.tag for case in suite], ["testcase"] * 9)
        self.assertEqual(len(self.report()), 9)
        own = self.project.binary / "vc-reports/shop.tests/Rows-2/junit.xml"
        self.assertEqual(list(projects.read_junit(own)), ["Rows/2"])

    def test_an_earlier_run_is_never_in_it(self):
        self.given({"a.vc": failing("Old") + passing("Kept")})
        self.ctest()
        self.assert_outcomes(self.ctest("-E", "Old"), {"Kept": "passed"})
        self.assertFalse((self.project.binary / "vc-reports/shop.tests/Old").exists())

    def test_any_page_text_gives_valid_xml(self):
        self.given({"a.vc": scenario("Odd", 'ui.css("pre").text == ""', "wait = 1s", "/odd.html")})
        self.assert_outcomes(self.ctest(), {"Odd": "failure expect.failed"})
        case = self.report()["Odd"]
        for part in ("failure", "system-out"):
            self.assertIn("]]> <a> &", case.findtext(part))
            self.assertIn(r"\u001b", case.findtext(part))
        self.assertEqual([pathlib.Path(path).name for path in attachments(case)], ["failure.png"])

    def test_the_strict_dialect_and_the_attachment_base(self):
        self.given({"a.vc": failing("Fails")})
        self.ctest(VC_JUNIT_DIALECT="strict", VC_JUNIT_ATTACHMENT_BASE=self.project.binary)
        case = self.report()["Fails"]
        self.assertCountEqual(case.attrib, ["name", "classname", "time"])
        self.assertEqual(attachments(case), ["vc-reports/shop.tests/Fails/failure.png"])


if __name__ == "__main__":
    unittest.main()
