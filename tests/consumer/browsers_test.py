"""How the browser is found, started and kept."""

import os
import shutil
import unittest

import family
import workspace
from scenarios import endless, passing, scenario

ONE = {"a.vc": passing("One")}
NOBODY = 65534


class BrowsersTest(family.FamilyCase):
    def fake_browser(self, body):
        return workspace.write_script(self.folder / "browser", body)

    def test_a_missing_browser_fails_and_says_how_to_get_one(self):
        self.given(ONE)
        run = self.ctest(VC_BROWSER=self.folder / "absent")
        self.assert_outcomes(run, {"One": "error browser.missing"})
        self.assertIn("apt install chromium-headless-shell", run.output)
        output = self.run_binary(status=1, VC_BROWSER="", PATH=self.folder)
        self.assertIn("no Chromium or Chrome is on PATH", output)

    def test_listing_starts_no_browser(self):
        self.given(ONE)
        trace = self.folder / "started"
        listed = self.run_binary("--gtest_list_tests", status=0,
                                 VC_BROWSER=self.fake_browser(f"touch '{trace}'"))
        self.assertRegex(listed, r"shop\..*\n  One ")
        self.assertFalse(trace.exists())

    def test_the_browser_is_kept_warm_and_clean(self):
        names = [f"Test{number}" for number in range(6)]
        self.given({"a.vc": "".join(
            scenario(name, 'ui.text("first visit")', page="/visits.html") for name in names)})
        starts = self.folder / "starts"
        counting = self.fake_browser(f"echo >> '{starts}'\nexec '{workspace.browser()}' \"$@\"")
        self.assert_outcomes(self.ctest(VC_BROWSER=counting), dict.fromkeys(names, "passed"))
        self.assertLessEqual(len(starts.read_text()), 2)

    def test_the_browser_listens_on_no_port(self):
        self.given({"a.vc": endless("Waits")}, "own_app")
        ctest = self.start_ctest()
        self.find("--remote-debugging-pipe")
        ports = set().union(*map(family.listening_ports, family.descendants()))
        self.assertEqual(ports, {self.app_events("started")[0]["port"]})
        ctest.terminate()
        self.assert_nothing_is_left()

    def run_with_long_temporary_folder(self, browser):
        self.given(ONE)
        self.env["TMPDIR"] = self.folder / ("long " * 40) / ("longer" * 30)
        self.env["TMPDIR"].mkdir(parents=True)
        self.assert_outcomes(self.ctest(VC_BROWSER=browser), {"One": "passed"})
        self.assert_nothing_is_left()

    def test_a_long_temporary_folder(self):
        self.run_with_long_temporary_folder(workspace.browser())

    @unittest.skipUnless(shutil.which("chromium"), "the full Chromium is not installed")
    def test_a_long_temporary_folder_with_the_full_chromium(self):
        self.run_with_long_temporary_folder("chromium")

    def test_no_usable_sandbox_comes_with_its_remedy(self):
        self.given(ONE)
        words = "[1:1:FATAL:zygote_host_impl_linux.cc(127)] No usable sandbox!"
        run = self.ctest(VC_BROWSER=self.fake_browser(f"echo '{words}' >&2\nexit 1"))
        self.assert_outcomes(run, {"One": "error browser.lost"})
        for text in (run.output, self.report()["One"].findtext("error")):
            self.assertIn(words, text)
            self.assertIn("apt install chromium-sandbox", text)

    def browser_flags(self, user=None, **env):
        self.folder.chmod(0o755)
        self.env["TMPDIR"].chmod(0o777)
        workspace.write(self.folder, ONE)
        echo = self.fake_browser("printf '%s\\n' \"$@\" | grep -e sandbox -e remote-debugging")
        output = workspace.run(workspace.tool(), "run", "a.vc", cwd=self.folder, user=user,
                               env={**self.env, "VC_BROWSER": echo, "VC_BROWSER_FLAGS": "", **env},
                               status=2).stdout
        return [line[4:] for line in output.splitlines() if line.startswith("  | ")]

    def test_the_sandbox_is_off_only_as_root_or_on_request(self):
        is_root = os.geteuid() == 0
        user = NOBODY if is_root else None
        off = ["--remote-debugging-pipe", "--no-sandbox"]
        self.assertEqual(self.browser_flags(user), off[:1])
        self.assertEqual(self.browser_flags(user, VC_BROWSER_FLAGS="--no-sandbox"), off)
        self.assertEqual(self.browser_flags(), off if is_root else off[:1])


if __name__ == "__main__":
    unittest.main()
