"""The examples in the README and in docs/ work as printed."""

import os
import re
import shutil
import unittest

import workspace

SAMPLE = workspace.CHECKOUT / "samples/review-queue"
TUTORIAL = workspace.CHECKOUT / "docs/tutorial.md"
PAGES = [workspace.CHECKOUT / "README.md", *sorted((workspace.CHECKOUT / "docs").glob("*.md"))]
# A block, with the name of its file if that stands before it.
BLOCK = re.compile(r"(?:^`([^`\n]+)`:\n\n)?^```(\w+)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
PREAMBLE = "cmake_minimum_required(VERSION 3.25)\nproject(example LANGUAGES CXX)\n"


def blocks(page, language):
    return [text for _, kind, text in BLOCK.findall(page.read_text()) if kind == language]


class Docs(workspace.Case):
    def shell(self, script, status=0, cwd="."):
        env = {"PATH": f"{workspace.tool().parent}:{os.environ['PATH']}",
               "CMAKE_PREFIX_PATH": workspace.prefix(), "CMAKE_GENERATOR": "Ninja",
               "CMAKE_CXX_COMPILER_LAUNCHER": "ccache", "CTEST_OUTPUT_ON_FAILURE": 1}
        return workspace.run("sh", "-ec", script, cwd=self.folder / cwd, env=env, status=status)

    def assert_passes_on_sample(self, files, test):
        shutil.copytree(SAMPLE, self.folder, dirs_exist_ok=True)
        workspace.write(self.folder, files)
        self.shell("cmake -S . -B build; cmake --build build")
        self.assertRegex(self.shell(f"ctest --test-dir build -R '{test}'").stdout,
                         rf"{test} \.* +Passed")

    def test_every_scenario_is_valid(self):
        examples = [(page, text) for page in PAGES if page != TUTORIAL
                    for text in blocks(page, "vc")]
        self.assertTrue(examples)
        for page, text in examples:
            with self.subTest(page=page.name, example=text):
                workspace.write(self.folder, {"example.vc": text})
                self.shell("vc check example.vc")

    def test_readme(self):
        (lines,), (scenario,) = (blocks(PAGES[0], language) for language in ("cmake", "vc"))
        self.assert_passes_on_sample(
            {"CMakeLists.txt": PREAMBLE + lines, "scenarios/readme.vc": scenario}, "shop.SignOff")
        self.assertTrue((self.folder / "build/vc-reports/TEST-shop.xml").exists())

    def test_cmake_page(self):
        project = blocks(workspace.CHECKOUT / "docs/cmake.md", "cmake")[0]
        self.assert_passes_on_sample({"CMakeLists.txt": project}, "review_queue.ReadTableCells")

    def test_cpp_page(self):
        source = blocks(workspace.CHECKOUT / "docs/cpp.md", "cpp")[0]
        self.assert_passes_on_sample({"queue_test.cc": source}, "review_queue.Review.Approves")

    def test_command_line_page(self):
        shutil.copytree(SAMPLE, self.folder / "samples/review-queue")
        self.shell(blocks(workspace.CHECKOUT / "docs/cli.md", "sh")[0])
        self.assertTrue((self.folder / "report.xml").exists())

    def test_tutorial(self):
        """Follows it from top to bottom. A command that is followed by its output must fail so."""
        steps = BLOCK.findall(TUTORIAL.read_text())
        for (name, kind, text), (_, next_kind, output) in zip(steps, [*steps[1:], ("", "", "")]):
            if name:
                workspace.write(self.folder, {name: text})
            elif kind == "sh" and next_kind == "text":
                self.assertIn(output, self.shell(text, status=1).stdout)
            elif kind == "sh":
                printed = self.shell(text).stdout
        self.assertRegex(printed, r"pantry.Pantry.KeepsManyItems \.* +Passed")

    def test_vocabulary_page_is_current(self):
        self.assertEqual((workspace.CHECKOUT / "docs/vocabulary.md").read_text(),
                         self.shell("vc vocabulary").stdout)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for path in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / path).exists(), f"{page.name} links to {path}")


if __name__ == "__main__":
    unittest.main()
