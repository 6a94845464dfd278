"""Runs the tests of failures.cc, and holds their failures to the comments there."""

import os
import pathlib
import re
import subprocess
import unittest
import xml.etree.ElementTree as ElementTree

SOURCE = pathlib.Path(__file__).with_name("failures.cc")
REPORTS = pathlib.Path("reports")
NEVER_SAID = ("the test went on", "open-sesame", "passed when rerun", "C++ exception")


def read_demands():
    """For each test, the line that is to be blamed (or None), and what is to be said."""
    demands = {}
    for number, line in enumerate(SOURCE.read_text().splitlines(), 1):
        if test := re.match(r"TEST_F\((\w+), (\w+)\)", line):
            demand = demands[f"{test[1]}.{test[2]}"] = {"line": None, "says": []}
        elif line.endswith("// here"):
            demand["line"] = number
        elif says := re.match(r"\s+// says: (.*)", line):
            demand["says"].append(says[1])
    return demands


class FailuresTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.output = subprocess.run([os.environ["VC_FAILURES"]], stdout=subprocess.PIPE, text=True,
                                    env={**os.environ, "VC_WAIT": "1500ms"}).stdout
        report = ElementTree.parse(REPORTS / "TEST-api_failures.xml")
        # The suite's folder has a scenario too, which is not named Fixture.Test.
        cls.cases = {case.get("name"): case for case in report.iter("testcase")
                     if "." in case.get("name")}

    def test_each_fails_where_and_as_it_should(self):
        demands = read_demands()
        self.assertCountEqual(self.cases, demands)
        for name, demand in demands.items():
            with self.subTest(name):
                printed = re.search(rf"RUN +\] {name}\n(.*?)\[  FAILED  \] {name} ", self.output,
                                    re.DOTALL)[1]
                case = self.cases[name]
                self.assertTrue(demand["says"])
                for words in demand["says"]:
                    self.assertIn(words, printed)
                    self.assertIn(words, case.findtext("failure") or case.findtext("error"))
                if demand["line"]:
                    self.assertIn(f"failures.cc:{demand['line']}: Failure", printed)
                    self.assertEqual(case.get("line"), str(demand["line"]))
                self.assertIn("failure.png]]", case.findtext("system-out"))

    def test_what_is_never_said(self):
        files = [path for path in REPORTS.rglob("*") if path.suffix in (".xml", ".json")]
        for text in (self.output, *map(pathlib.Path.read_text, files)):
            for words in NEVER_SAID:
                self.assertNotIn(words, text)


if __name__ == "__main__":
    unittest.main()
