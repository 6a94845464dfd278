"""The commands that need no browser, and bad command lines."""

import json
import unittest

import command_line
from scenarios import passing

UNJUDGED = 'scenario Idle { act navigate("/") }'


class FilesTest(command_line.CommandCase):
    def test_check_reports_the_guarantees(self):
        self.given({"a.vc": passing("A")})
        output = self.vc("check", "a.vc", status=0, VC_BROWSER="absent").stdout
        for pattern in ("G1 .* held", "G2 .* unchecked", "G6 .* held", "1 file checked, 0 refused"):
            self.assertRegex(output, pattern)

    def test_check_tells_a_refusal_from_bad_input(self):
        self.given({"good.vc": passing("A"), "idle.vc": UNJUDGED, "broken.vc": "scenario {"})
        refused = self.vc("check", "good.vc", "idle.vc", status=1)
        self.assertRegex(refused.stderr, r"^idle\.vc:1:\d+: .*\(G6\)")
        self.assertRegex(refused.stdout, "G6 .* broken")
        files = self.vc_json("check", "good.vc", "idle.vc", "broken.vc", status=2)
        self.assertEqual([file["status"] for file in files.values()], ["passed", "failed", "error"])
        self.assertEqual(files["idle.vc"]["guarantees"]["G6"], "broken")
        self.assertTrue(files["broken.vc"]["code"] and files["broken.vc"]["message"])

    def test_check_lists_scripts_and_refuses_computed_ones(self):
        self.given({"plain.vc": 'workflow A(x) { act script("go(argument)", x) }',
                    "computed.vc": 'workflow B(x) { act script("go(${x})") }'})
        self.assertIn("plain.vc:1:17: unchecked", self.vc("check", "plain.vc", status=0).stdout)
        (file,) = self.vc_json("check", "computed.vc", status=1).values()
        self.assertEqual((file["code"], file["guarantees"]["G8"]), ("script.computed", "broken"))

    def test_check_of_a_missing_path_is_json_too(self):
        (line,) = self.vc_json("check", "absent.vc", status=2).values()
        self.assertEqual((line["status"], line["code"]), ("error", "input.missing"))

    def test_build_gives_the_same_bytes_from_anywhere(self):
        source = passing("Ä")
        self.given({"one/sub/a.vc": source,
                    "windows/sub/a.vc": "\ufeff" + source.replace("\n", "\r\n")})
        self.vc("build", "one", "-o", "1", status=0)
        self.vc("build", self.folder / "one/", "-o", "2", status=0, LC_ALL="C", TZ="Asia/Tokyo")
        self.vc("build", "..", "-o", "../../3", cwd="one/sub", status=0)
        self.vc("build", "windows", "-o", "4", status=0)
        self.vc("build", "1", "-o", "5", status=0)
        built = {(self.folder / f"{number}/sub/a.vc.json").read_text() for number in range(1, 6)}
        self.assertEqual(len(built), 1)
        self.assertEqual(json.loads(built.pop())["source"]["file"], "sub/a.vc")

    def test_build_writes_nothing_unless_all_is_well(self):
        self.given({"x/a.vc": passing("A"), "y/a.vc": passing("B"), "idle.vc": UNJUDGED})
        self.vc("build", "x", "idle.vc", "-o", "out", status=1)
        self.assertIn("file.duplicate", self.vc("build", "x", "y", "-o", "out", status=2).stderr)
        self.assertFalse((self.folder / "out").exists())
        self.assertIn("file.unwritable", self.vc("build", "x", "-o", "idle.vc", status=2).stderr)

    def test_bad_command_lines(self):
        self.given({"a.vc": passing("A"), "a.txt": "", "empty/.keep": ""})
        for words, complaint in {
            "": "subcommand", "frobnicate": "frobnicate", "run": "PATH", "build a.vc": "--output",
            "run a.vc --serv .": "--serv", "run a.vc -j 0": "--jobs", "run a.vc -j x": "--jobs",
            "run a.vc --timeout 5": "5s", "run a.vc --timeout 0s": "5s",
            "run a.vc --serve . --base-url http://127.0.0.1": "excludes",
            "run a.vc --shared": "--app", "run a.vc --junit-dialect odd": "odd",
            "run a.vc --filter B": "nothing matches", "run absent.vc": "absent.vc",
            "run a.txt": "a.txt", "run empty": "input.empty", "check empty": "input.empty",
        }.items():
            with self.subTest(words):
                done = self.vc(*words.split(), status=2)
                self.assertIn(complaint, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_help_version_and_references(self):
        self.assertIn("--serve", self.vc("run", "--help", status=0).stdout)
        self.assertRegex(self.vc("--version", status=0).stdout, r"^\d+\.\d+\.\d+\n$")
        self.assertIn("$schema", json.loads(self.vc("schema", status=0).stdout))
        self.assertIn("`navigate(url)`", self.vc("vocabulary", status=0).stdout)


if __name__ == "__main__":
    unittest.main()
