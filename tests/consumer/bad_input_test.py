"""Bad input does not stop the build. It is a failing test, and an error in the report."""

import json
import shutil
import unittest

import projects
import workspace
from scenarios import failing, passing


class BadInputTest(projects.SuiteCase):
    def ir_of(self, source):
        workspace.write(self.folder, {"original.vc": source})
        workspace.run(workspace.tool(), "build", "original.vc", "-o", ".", cwd=self.folder,
                      status=0)
        return json.loads((self.folder / "original.vc.json").read_text())

    def test_each_bad_file_fails_beside_the_good_ones(self):
        ir = self.ir_of(passing("Other"))
        bad = {
            "broken.vc": ("}{", "syntax"),
            "empty.vc": ("", "file.empty"),
            "binary.vc": (b"\xff\xfe\x00\x01", "file.encoding"),
            "empty.vc.json": ("", "file.empty"),
            "cut.vc.json": (json.dumps(ir)[:60], "ir.invalid"),
            "newer.vc.json": (json.dumps({**ir, "version": 99}), "ir.version"),
            "unknown.vc.json": (json.dumps({**ir, "surprise": 1}), "ir.invalid"),
        }
        self.given({"good.vc": passing("Good"), **{name: bad[name][0] for name in bad}})
        run = self.ctest("-j2")
        self.assert_verdicts(run, {"shop.Good": "passed", **{f"shop.{n}": "failed" for n in bad}})
        for name, (_, code) in bad.items():
            error = self.report()[name].find("error")
            self.assertTrue(error.get("type").startswith(code), error.text)
            self.assertIn(name, error.text)
            self.assertIn(error.text.splitlines()[0], run.output)
        self.assertIn("surprise", run.output)

    def test_a_refused_scenario_keeps_its_name_and_labels(self):
        misspelt = passing("Typo", 'tags = ["smoke"]').replace("navigate", "navgate")
        self.assertIn("navgate", self.given({"a.vc": misspelt}))
        run = self.ctest("-L", "smoke")
        self.assert_outcomes(run, {"Typo": "error name.unknown"})
        self.assertIn("a.vc:3:", run.output)

    def test_an_empty_or_missing_folder(self):
        self.given({"notes.txt": "not a scenario"})
        self.assert_outcomes(self.ctest(), {"NoScenarios": "error input.empty"})
        self.assertIn(str(self.scenarios), self.run_binary(status=1))
        shutil.rmtree(self.scenarios)
        self.project.build("shop")
        self.assert_outcomes(self.ctest(), {"NoScenarios": "error input.missing"})

    def test_a_folder_with_nothing_to_judge(self):
        self.given({"a.vc": 'workflow Open { act navigate("/") }'})
        self.assert_outcomes(self.ctest(), {"NoScenarios": "error suite.empty"})

    def test_a_duplicate_name_gives_both_places(self):
        self.given({"a.vc": passing("Twice"), "b/c.vc": "\n" + passing("Twice")})
        run = self.ctest()
        self.assert_outcomes(run, dict.fromkeys(["Twice", "b/c.vc"], "error name.duplicate"))
        self.assertRegex(run.output, r"first at .*/a\.vc:1.*\n.*again at .*/b/c\.vc:2")

    def test_ir_alone_runs_and_shows_source_lines(self):
        self.given({"a.vc.json": json.dumps(self.ir_of(failing("Fails") + passing("Passes")))})
        run = self.ctest()
        self.assert_outcomes(run, {"Fails": "failure expect.failed", "Passes": "passed"})
        self.assertRegex(run.output, r'original\.vc:4:.*\n +expect { not ui\.text\("hello"\) }')


if __name__ == "__main__":
    unittest.main()
