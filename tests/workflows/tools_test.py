"""vc fmt, vc init and vc doctor."""

import unittest

from command import CommandTest

UNTIDY = "workflow A{act back( )}"
TIDY = "workflow A { act back() }\n"


class Format(CommandTest):
    def test_check_reports_and_changes_nothing(self):
        path = self.write("s/a.vc", UNTIDY)
        self.assertEqual(self.vc("fmt", "--check", "s", status=1), "not formatted: s/a.vc\n")
        self.assertEqual(path.read_text(), UNTIDY)
        self.vc("fmt", "s")
        self.assertEqual(path.read_text(), TIDY)
        self.assertEqual(self.vc("fmt", "--check", "s"), "")

    def test_leaves_a_broken_file_alone_and_does_the_others(self):
        broken = self.write("a.vc", "workflow A{act back(")
        sound = self.write("b.vc", UNTIDY)
        self.assertIn("a.vc:1:", self.vc("fmt", ".", status=2))
        self.assertEqual((broken.read_text(), sound.read_text()), ("workflow A{act back(", TIDY))

    def test_keeps_links_and_permissions(self):
        real = self.write("real.txt", UNTIDY)
        real.chmod(0o640)
        (self.folder / "a.vc").symlink_to(real)
        self.vc("fmt", "a.vc")
        self.assertEqual((real.read_text(), real.stat().st_mode & 0o777), (TIDY, 0o640))

    def test_nothing_to_format_is_an_error(self):
        self.write("a.vc.json", "{}")
        self.assertIn("input.empty", self.vc("fmt", ".", status=2))


class Init(CommandTest):
    def test_the_project_passes_at_once(self):
        self.vc("init", "new/project")
        self.folder /= "new/project"
        self.assertIn("GreetsByName", self.vc("run", "scenarios", "--serve", "web"))
        self.vc("fmt", "--check", "scenarios")
        self.assertIn("add_vc_scenario(", (self.folder / "CMakeLists.txt").read_text())

    def test_never_overwrites(self):
        paths = [self.write(name, "mine") for name in ("CMakeLists.txt", "web/hello.html")]
        self.assertIn("  add_vc_scenario(", self.vc("init"))
        self.assertEqual([path.read_text() for path in paths], ["mine", "mine"])
        self.assertIn("file.unwritable", self.vc("init", "CMakeLists.txt", status=2))


class Doctor(CommandTest):
    def test_a_working_machine(self):
        self.assertRegex(self.vc("doctor"), r"ok +start: \w*Chrome/\d+.* started")

    def test_no_browser(self):
        self.assertRegex(self.vc("doctor", status=2, VC_BROWSER="./none"),
                         "PROBLEM +browser: .*\n.*fix: install one")

    def test_a_browser_that_does_not_start(self):
        browser = self.write("browser", "#!/bin/sh\necho 'No usable sandbox!' >&2\nexit 1\n")
        browser.chmod(0o755)
        self.assertRegex(self.vc("doctor", status=2, VC_BROWSER=str(browser)),
                         "(?s)PROBLEM +start: .*No usable sandbox!.*fix: .*chromium-sandbox")

    def test_no_temporary_folder(self):
        self.assertRegex(self.vc("doctor", status=2, TMPDIR=str(self.folder / "none")),
                         "PROBLEM +temporary folder: .*\n.*fix: .*TMPDIR")

    def test_no_fonts(self):
        fonts = self.write("fonts.conf", "<fontconfig></fontconfig>")
        self.assertRegex(self.vc("doctor", status=2, FONTCONFIG_FILE=str(fonts)),
                         "(?s)PROBLEM .*fix: .*font")


if __name__ == "__main__":
    unittest.main()
