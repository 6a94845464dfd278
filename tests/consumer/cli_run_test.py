"""vc run."""

import json
import subprocess
import unittest

import command_line
import projects
import workspace
from scenarios import failing, passing, scenario, skipped

SERVE = ("--serve", projects.TEMPLATE / "web")
APP = projects.TEMPLATE / "app.py"
MIXED = {"s/a.vc": passing("Passes") + failing("Fails") + skipped("Later")}


class RunTest(command_line.CommandCase):
    def test_the_console_and_the_exit_status(self):
        self.given(MIXED)
        output = self.vc("run", "s", *SERVE, status=1).stdout
        self.assertRegex(output, r"PASS +Passes .*\nFAIL +Fails .*\ns/a\.vc:9:\d+: expect\.failed")
        self.assertTrue(output.endswith("1 passed, 1 failed, 1 skipped\n"), output)
        self.vc("run", "s", *SERVE, "--filter", "[PL]*", status=0)
        self.vc("run", "s", *SERVE, status=2, VC_BROWSER="./absent")

    def test_json_junit_and_evidence(self):
        self.given(MIXED)
        lines = self.vc_json("run", "s", *SERVE, "-j", "2", "--junit", "out/junit.xml",
                             "--evidence", "kept", status=1, VC_LOG="debug")
        self.assertEqual({name: (line["status"], line.get("code")) for name, line in lines.items()},
                         {"Passes": ("passed", None), "Fails": ("failed", "expect.failed"),
                          "Later": ("skipped", "test.skipped")})
        self.assertEqual(lines["Fails"]["attachments"], [f"{self.folder}/kept/Fails/failure.png"])
        report = projects.read_junit(self.folder / "out/junit.xml")
        self.assertEqual(list(report), ["Passes", "Fails", "Later"])
        self.assertEqual(report["Fails"].find("failure").get("message"), lines["Fails"]["message"])
        evidence = json.loads((self.folder / "kept/Passes/evidence.json").read_text())
        self.assertIn('navigate("/")', [record["text"] for record in evidence["records"]])

    def test_one_bad_file_stops_the_run(self):
        self.given({"s/a.vc": passing("A"), "s/b.vc.json": "{"})
        lines = self.vc_json("run", "s", *SERVE, "--junit", "junit.xml", status=2)
        self.assertEqual([line["status"] for line in lines.values()], ["error"])
        self.assertEqual(projects.outcomes(projects.read_junit(self.folder / "junit.xml")),
                         {"s/b.vc.json": "error ir.invalid"})

    def test_a_name_selects_all_its_rows(self):
        self.given({"a.vc": passing("Rows", "examples = [{n = 1}, {n = 2}]") + failing("Other")})
        for pattern, names in {"Rows": ["Rows/1", "Rows/2"], "*/2": ["Rows/2"]}.items():
            lines = self.vc_json("run", "a.vc", *SERVE, "--filter", pattern, status=0)
            self.assertEqual(list(lines), names)

    def test_a_plain_workflow_runs_alone(self):
        job = 'workflow {} {{ act navigate("/") act tap(ui.button("{}")) }}\n'
        self.given({"jobs.vc": job.format("Save", "Save") + job.format("Miss", "Absent"),
                    "test.vc": passing("Test")})
        lines = self.vc_json("run", "jobs.vc", *SERVE, "--timeout", "1s", status=1)
        self.assertEqual([line.get("code") for line in lines.values()], [None, "target.not-found"])
        self.assertEqual(list(self.vc_json("run", ".", *SERVE, status=0)), ["Test"])
        self.assertEqual(list(self.vc_json("run", ".", *SERVE, "--filter=Save", status=0)),
                         ["Save"])

    def test_timeout_is_the_default_wait(self):
        self.given({"a.vc": scenario("Late", 'ui.text("Late")'), "web/index.html": """
            <script>setTimeout(() => document.body.append('Late'), 2500)</script><body>"""})
        self.vc("run", "a.vc", "--serve", "web", "--timeout", "300ms", status=1)
        self.vc("run", "a.vc", "--serve", "web", "--timeout", "30s", status=0)

    def test_an_app_with_arguments(self):
        self.given({"a.vc": passing("A") + passing("B")})
        for flags, runs in {(): 2, ("--shared",): 1}.items():
            log = self.folder / f"{runs}.log"
            self.vc("run", "--app", f"'{APP}' one 'two words'", "--app-arg=--three", *flags, "a.vc",
                    status=0, APP_LOG=log)
            events = map(json.loads, log.read_text().splitlines())
            self.assertEqual([event["arguments"] for event in events if "arguments" in event],
                             [["one", "two words", "--three"]] * runs)

    def test_an_app_that_does_not_start(self):
        self.given({"a.vc": passing("A")})
        for command in ("./absent", "false"):
            line = self.vc_json("run", "a.vc", "--app", command, status=2)["A"]
            self.assertEqual((line["status"], line["code"]), ("error", "app.not-started"))
            self.assertIn(command, line["message"])

    def test_base_url(self):
        self.given({"a.vc": passing("A")})
        env = workspace.environment({"APP_LOG": self.folder / "app.log"})
        with subprocess.Popen([APP], env=env, stdout=subprocess.PIPE, text=True) as app:
            try:
                url = app.stdout.readline().split()[1]
                self.vc("run", "a.vc", "--base-url", url, status=0)
            finally:
                app.terminate()
        self.assertIn("http", self.vc_json("run", "a.vc", "--base-url", "no scheme", status=2)
                      ["A"]["text"])


if __name__ == "__main__":
    unittest.main()
