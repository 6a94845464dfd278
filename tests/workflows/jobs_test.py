"""`if`, values that leave a workflow, and what `vc run` takes and shows."""

import json
import os
import pty
import subprocess
import time
import unittest

from command import VC, WEB, CommandTest

ECHO = """
workflow Helper { act navigate("/list.html") }
workflow Echo(name, count: number, loud = false, pause: duration = 1s) {
  act Helper()
  return { name = name, count = count, loud = loud }
}"""


class Conditions(CommandTest):
    def test_takes_one_branch(self):
        source = """workflow Size(count: number) {
          act navigate("/list.html?count=${count}")
          if not ui.button("Do") { yield { size = "none" } }
          else if ui.button("Do").count == 1 { yield { size = "one" } }
          else { yield { size = "many" } }
        }"""
        for count, size in enumerate(["none", "one", "many"]):
            output = self.job(source, "--param", f"count={count}")
            self.assertEqual(output["tables"]["rows"], [{"size": size}])

    def test_waits_for_the_run_to_settle(self):
        output = self.job("""workflow Late {
          act navigate("/list.html?count=2&size=1&delay=300")
          act tap(ui.button("Next"))
          if ui.link("P2") { yield { seen = true } }
        }""")
        self.assertEqual(output["tables"]["rows"], [{"seen": True}])

    def test_if_and_for_wait_for_a_declared_ready_condition(self):
        for step in 'if ui.link("P2")', 'for r in ui.link("P2") key r.text limit 1':
            output = self.job("""workflow Late {
              act navigate("/list.html?count=2&size=1&delay=700")
              act tap(ui.button("Next"))
              act ready_when(ui.text("Page 2"))
              %s { yield { seen = true } }
            }""" % step)
            self.assertEqual(output["tables"]["rows"], [{"seen": True}])

    def test_no_answer_is_a_failure(self):
        output = self.job("""workflow Missing {
          act navigate("/list.html")
          if ui.checkbox().is_checked { yield { branch = 1 } } else { yield { branch = 2 } }
        }""", status=1)
        self.assertEqual((output["code"], output["tables"]), ("condition.unanswered", {"rows": []}))


class Values(CommandTest):
    def test_a_caller_takes_values_from_source_and_from_ir(self):
        output = self.job("""workflow Count(n) {
          act navigate("/list.html?count=${n}")
          yield visits { n = n }
          return { rows = ui.button("Do").count, title = page.title }
        }
        scenario Caller {
          let { rows, name = title } = act Count(2)
          let { more = rows } = act Count(3)
          expect { more > rows  name == "Patients" }
          return { total = "${rows} and ${more}" }
        }""")
        self.assertEqual(output, {
            "name": "Caller", "complete": True, "status": "passed",
            "values": {"total": "2 and 3"}, "tables": {"visits": [{"n": 2}, {"n": 3}]}})
        self.vc("build", "job.vc", "-o", "ir")
        line = json.loads(self.vc("run", "ir", "--serve", WEB, "--json"))
        self.assertEqual((line["values"], line["tables"]), (output["values"], output["tables"]))

    def test_parameters_have_their_declared_types(self):
        output = self.job(ECHO, "--param", "name=7=x", "--param", "count=7", "--param", "loud=true",
                          "--param", "pause=2s")
        self.assertEqual(json.dumps(output["values"]), '{"name": "7=x", "count": 7, "loud": true}')

    def test_bad_parameters(self):
        for code, parameters in [
                ("param.missing", ["name=a"]), ("param.unknown", ["nmae=a"]),
                ("param.invalid", ["name"]), ("param.invalid", ["name=a", "name=b"]),
                ("param.invalid", ["count=7x"]), ("param.invalid", ["count=nan"]),
                ("param.invalid", ["loud=yes"]), ("param.invalid", ["pause=5"])]:
            self.write("out.json", '{"complete": true}')
            output = self.job(ECHO, *[f"--param={given}" for given in parameters], status=2)
            self.assertEqual((output["code"], output["complete"]), (code, False))
        self.assertIn("param.missing", self.vc("run", "job.vc", "--serve", WEB, status=2))
        output = self.job("workflow A(n) { expect ui.row().count > n }", "--param=n=1", status=2)
        self.assertEqual(output["code"], "type.mismatch")

    def test_one_workflow_must_be_chosen(self):
        source = "workflow A { return { a = 1 } }\nworkflow B { return { b = 0.5 } }"
        self.assertEqual(self.job(source, status=2)["code"], "job.ambiguous")
        self.assertEqual(self.job(source, "--filter", "B")["values"], {"b": 0.5})
        self.assertIn("file.unwritable", self.vc("run", "job.vc", "--out", ".", status=2))

    def test_secrets_stay_out(self):
        source = """workflow Leak(word: secret) {
          act navigate("/list.html?count=1")
          act fill(ui.textbox(), word)
          yield { typed = ui.textbox().value }
          return { typed = "it is ${ui.textbox().value}" }
        }"""
        output = self.job(source, "--param", "word=WORD", WORD="tangerine")
        self.assertEqual(output["tables"]["rows"], [{"typed": "[secret]"}])
        self.assertEqual(output["values"], {"typed": "it is [secret]"})
        output = self.job(source, "--param", "word=tangerine", status=2)
        self.assertNotIn("tangerine", json.dumps(output) + self.printed)

    def test_rows_outlive_a_killed_run(self):
        self.write("job.vc", """workflow Stall {
          act navigate("/list.html")
          yield { a = 1 }
          expect eventually ui.text("never") within 60s
        }""")
        self.write("out.json", '{"tables": {}}')
        command = [VC, "run", "job.vc", "--serve", WEB, "--out", "out.json"]
        with subprocess.Popen(command, cwd=self.folder) as run:
            while run.poll() is None and not self.output()["tables"]:
                time.sleep(0.02)
            run.kill()
        self.assertEqual(self.output()["tables"], {"rows": [{"a": 1}]})
        self.assertEqual((self.output()["complete"], self.output()["status"]), (False, "error"))


class Watching(CommandTest):
    SOURCE = """scenario Watched {
      act navigate("/list.html?count=1")
      act tap(ui.button("Do"))
      expect ui.node("done").text == "1"
    }"""

    def on_terminal(self, *arguments):
        ours, theirs = pty.openpty()
        command = [VC, "run", self.write("a.vc", self.SOURCE), "--serve", WEB, *arguments]
        shown = b""
        with subprocess.Popen(command, stdout=theirs, env={**os.environ, "TERM": "xterm"}):
            os.close(theirs)
            try:
                while chunk := os.read(ours, 4096):
                    shown += chunk
            except OSError:
                pass  # How a terminal says that its other end has closed.
        os.close(ours)
        return shown.decode()

    def test_a_terminal_shows_the_current_step_and_then_takes_it_away(self):
        live, _, rest = self.on_terminal().rpartition("\x1b[J")
        self.assertIn('Watched line 3: act tap(ui.button("Do"))', " ".join(live.split()))
        self.assertIn("Watched", rest)
        self.assertNotIn("running", rest)

    def test_a_pipe_and_json_get_nothing_extra(self):
        self.assertEqual(json.loads(self.on_terminal("--json"))["status"], "passed")
        self.assertNotRegex(self.vc("run", "a.vc", "--serve", WEB), "running|\x1b")

    def test_slow_motion_pauses_before_an_act(self):
        self.write("a.vc", self.SOURCE)
        self.vc("run", "a.vc", "--serve", WEB, "--slow-mo", "700ms", "--evidence", "evidence")
        evidence = json.loads(next(self.folder.glob("evidence/*/*.json")).read_text())
        times = [record["time_ms"] for record in evidence["records"] if record["kind"] == "act"]
        self.assertGreaterEqual(times[1] - times[0], 700)
        self.assertIn("unit", self.vc("run", "a.vc", "--slow-mo", "300", status=2))


if __name__ == "__main__":
    unittest.main()
