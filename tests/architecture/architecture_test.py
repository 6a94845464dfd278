"""The layout of the source, the direction of its includes, and the weight of installed headers."""

import graphlib
import os
import pathlib
import re
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]
CODE_FOLDERS = ("vc_test", "matchers", "fixtures", "reporters")
REQUIRED = {*CODE_FOLDERS, "CMakeLists.txt", "cmake-modules", "samples", "tests", "docs"}
ALLOWED = {"README.md", "LICENSE", "CHANGELOG.md", "dev", "CMakePresets.json"}
HEAVY = re.compile("websocketpp|asio|curl|spdlog|fmt/|pugixml|httplib|nlohmann|re2|utf8proc|CLI/")
UMBRELLA = ROOT / "vc_test/vc_test.h"


def includes(file, opening='"'):
    return re.findall(rf'^\s*#\s*include\s*[{opening}]([^">]+)', file.read_text(), re.MULTILINE)


def read_rooms():
    """The folder and the USES of each vc_room()."""
    folders, uses = {}, {}
    for top in CODE_FOLDERS:
        for script in (ROOT / top).rglob("CMakeLists.txt"):
            for name, arguments in re.findall(r"vc_room\((\w+)([^)]*)\)", script.read_text()):
                listed = re.search(r"\bUSES((\s+[a-z_]+)*)", arguments)
                folders[name] = script.parent
                uses[name] = set(listed[1].split() if listed else ())
    return folders, uses


FOLDERS, USES = read_rooms()


def room_of(path):
    return next((name for name, folder in FOLDERS.items() if path.is_relative_to(folder)), None)


def sources():
    return [file for top in CODE_FOLDERS for file in (ROOT / top).rglob("*")
            if file.suffix in (".cc", ".h") and file != UMBRELLA]


class RoomsTest(unittest.TestCase):
    def test_every_source_is_in_a_room(self):
        self.assertTrue(sources())
        self.assertEqual([file for file in sources() if not room_of(file)], [])

    def test_includes_stay_within_uses(self):
        for file in sources():
            room = room_of(file)
            own = [name for name in includes(file, "<") if (ROOT / name).is_file()]
            for name in includes(file) + own:
                with self.subTest(file=file, include=name):
                    self.assertTrue((ROOT / name).is_file(), "name it from the top level")
                    self.assertIn(room_of((ROOT / name).resolve()), {room, *USES[room]})

    def test_uses_point_one_way(self):
        self.assertCountEqual(graphlib.TopologicalSorter(USES).static_order(), FOLDERS)

    def test_the_core_knows_no_browser(self):
        for room in ("ir", "language", "admission", "locator", "runtime"):
            self.assertEqual(USES[room] & {"browser", "cdp", "harness"}, set(), room)


class InstalledHeadersTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        prefix = tempfile.TemporaryDirectory()
        cls.addClassCleanup(prefix.cleanup)
        subprocess.run(["cmake", "--install", os.environ["VC_BUILD"], "--prefix", prefix.name],
                       check=True, stdout=subprocess.DEVNULL)
        cls.folder = pathlib.Path(prefix.name) / "include/vc_test"
        cls.headers = list(cls.folder.rglob("*.h"))

    def test_the_umbrella_is_there(self):
        self.assertIn(self.folder / UMBRELLA.relative_to(ROOT), self.headers)

    def test_they_are_light(self):
        for header in self.headers:
            self.assertEqual(list(filter(HEAVY.search, includes(header, '"<'))), [], header)

    def test_what_they_include_is_installed(self):
        for header in self.headers:
            for name in includes(header):
                self.assertIn(self.folder / name, self.headers, header)


class TopLevelTest(unittest.TestCase):
    @unittest.skipUnless((ROOT / ".git").exists(), "only git tells the project's files from others")
    def test_it_is_as_fixed(self):
        tracked = subprocess.check_output(["git", "-C", ROOT, "ls-files", "-z"], text=True)
        names = {path.split("/")[0] for path in tracked.split("\0") if path[:1] not in ("", ".")}
        self.assertEqual(names - ALLOWED, REQUIRED)


if __name__ == "__main__":
    unittest.main()
