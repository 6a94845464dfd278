"""Files and the clipboard, as far as they reach beyond one page: run as `SCRIPT path/to/vc`."""

import json
import os
import pathlib
import subprocess
import sys
import tempfile
import unittest

VC = os.path.abspath(sys.argv.pop(1))
PAGE = """<!doctype html><meta charset="utf-8">
<input type="file" multiple aria-label="Files" onchange="echo(this.files)">
<input aria-label="Text" value="selected">
<button onclick="navigator.clipboard.writeText('written')">Write</button>
<button onclick="save('../../x/escape.txt', 'out')">Escape</button>
<script>
  function save(download, content) {
    const href = URL.createObjectURL(new Blob([content]));
    Object.assign(document.createElement('a'), {download, href}).click();
  }
  function echo(files) {
    for (const file of files) save(file.name, file);
  }
</script>"""
BINARY = bytes(range(256))


def scenario(name, *steps):
    return "\n".join([f"scenario {name} {{", 'act navigate("/")', *steps, "}\n"])


class PrivateFilesTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        (self.folder / "tmp").mkdir()
        self.write("web/index.html", PAGE.encode())

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)

    def vc(self, *words):
        return subprocess.run([VC, *words], cwd=self.folder, text=True, capture_output=True,
                              env={**os.environ, "TMPDIR": str(self.folder / "tmp")})

    def passes(self, *words):
        run = self.vc("run", "--serve", "web", "-j1", "--json", *words)
        self.assertEqual(run.returncode, 0, run.stdout + run.stderr)
        return [json.loads(line) for line in run.stdout.splitlines()]

    def files_in(self, name):
        top = self.folder / name
        return {str(path.relative_to(top)): path.read_bytes()
                for path in top.rglob("*") if path.is_file()}

    def test_paths_count_from_the_scenario_or_its_ir(self):
        self.write("suite/data/ü b.bin", BINARY)
        self.write("suite/deep/a.txt", b"A")
        self.write("suite/deep/up.vc", scenario(
            "Up", 'act upload(ui.field("Files"), "a.txt", "../data/ü b.bin")', "expect {",
            'download.text("a.txt") == "A"', 'download.same_as("../data/ü b.bin", /bin$/)',
            'not download.same_as("a.txt", /bin$/)', "}").encode())
        self.passes("suite")
        self.assertEqual(self.vc("build", "suite", "-o", "suite").returncode, 0)
        (self.folder / "suite/deep/up.vc").unlink()
        self.passes("suite")
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def test_only_saved_files_stay_and_a_name_is_no_path(self):
        self.write("keep.vc", scenario(
            "Keep", 'act tap(ui.button("Escape"))', 'expect { download.text == "out" }',
            'act save_download("../../up.txt")', 'act save_download("../../up.txt")',
            'act save_download("..")', f'act save_download("{"é" * 300}.txt")',
            'act save_download()', 'act print_to_pdf("unsaved.pdf")').encode())
        for _ in range(2):
            self.passes("keep.vc", "--evidence", "evidence")
        saved = self.files_in("evidence/Keep/downloads")
        self.assertEqual(set(saved.values()), {b"out"})
        self.assertEqual(len(saved), 5)
        self.assertLessEqual({"_.._.._up.txt", "_.._.._up (2).txt", "_..", "é" * 48 + ".txt"},
                             set(saved))
        self.assertEqual([name for name, content in self.files_in(".").items()
                          if content == b"out" and "Keep/downloads/" not in name], [])

    def test_the_next_test_has_an_empty_clipboard(self):
        ways = {"set": ['act set_clipboard("set")'],
                "written": ['act tap(ui.button("Write"))'],
                "selected": ['act press(ui.field("Text"), "Control+a")', 'act press("Control+c")']}
        empty = 'expect { clipboard.text == "" }'
        self.write("copy.vc", "".join(
            scenario(f"{text}{n}", empty, *steps, f'expect {{ clipboard.text == "{text}" }}')
            for text, steps in ways.items() for n in range(3)).encode())
        self.assertEqual(len(self.passes("copy.vc")), 9)

    def test_check_refuses_what_can_never_work(self):
        for step in ['act tap(ui.img().at(-1, 0))', 'act fill(ui.img().at(1, 1), "x")',
                     "expect { ui.img().at(1, 1) }", 'act tap(ui.img(), holding = "a")',
                     "act scroll_to(ui.row(), screens = 0)", "act upload(ui.button())",
                     'act upload(ui.button(), "a", 2)']:
            with self.subTest(step):
                self.write("bad.vc", scenario("Bad", step, "expect { ui.img() }").encode())
                run = self.vc("check", "bad.vc")
                self.assertNotEqual(run.returncode, 0)
                self.assertIn("bad.vc:3:", run.stdout + run.stderr)


if __name__ == "__main__":
    unittest.main()
