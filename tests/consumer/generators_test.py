"""Kinds of build: configurations, odd paths, cross builds, and a parent with its own GoogleTest."""

import pathlib
import unittest

import projects
import workspace
from scenarios import failing, passing, skipped

SUITE = "include(GetVcTest.cmake)\nadd_vc_scenario(shop DIRECTORY s SERVE web {})"
ONE = {"s/a.vc": passing("A")}
GOOGLETEST = pathlib.Path("/usr/src/googletest")


class GeneratorsTest(workspace.Case):
    def test_each_configuration_runs_its_own_binary(self):
        project = projects.Project(self.folder, "Ninja Multi-Config")
        project.write(SUITE.format("LABELS $<CONFIG>"), ONE)
        project.configure()
        project.build()
        project.config = "Release"
        self.assertEqual(project.ctest().verdicts, {"shop.NOT_BUILT": "failed"})
        project.build()
        for project.config in ("Debug", "Release"):
            self.assertEqual(project.executable("shop"), f"{project.binary}/{project.config}/shop")
            self.assertEqual(project.ctest("-L", project.config).verdicts, {"shop.A": "passed"})

    def test_odd_source_and_build_paths(self):
        """Each has the characters that CMake and its generator can themselves cope with.

        CMake 3.25 refuses every custom target in a build folder that has a # in its path.
        """
        odd = {"Ninja": "a, [b] (c) 'd' $e #f &ü", "Unix Makefiles": "a, [b] (c) 'd' &ü"}
        for generator, name in odd.items():
            with self.subTest(generator):
                project = projects.Project(self.folder, generator, f"s {name}",
                                           f"b {name}".replace("#", ""))
                project.write(SUITE.format(""), ONE)
                project.configure()
                project.build()
                run = project.ctest()
                self.assertEqual((run.status, run.verdicts), (0, {"shop.A": "passed"}), run.output)

    def test_odd_paths_in_keywords(self):
        project = projects.Project(self.folder)
        name = "a; \"b\" [c ${d} #e, 'ü'"
        project.write(f"""include(GetVcTest.cmake)
            add_vc_scenario(shop DIRECTORY [=[{name}]=] SERVE [=[{name}]=] JUNIT_DIR [=[{name}]=])
            """, {f"{name}/a.vc": passing("A"), f"{name}/index.html": "hello"})
        project.configure()
        project.build()
        self.assertEqual(project.ctest().verdicts, {"shop.A": "passed"})
        self.assertEqual(projects.outcomes(project.report("shop", name)), {"A": "passed"})

    def test_a_cross_build_runs_on_the_host(self):
        cross = ("-DCMAKE_SYSTEM_NAME=Generic", "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY")
        for way, url in {"found": "", "fetched": workspace.git_url()}.items():
            with self.subTest(way):
                project = projects.Project(self.folder / way)
                project.write(SUITE.format(""))
                refusal = project.configure(*cross, f"-DVC_GIT_URL={url}", status=1)
                self.assertIn("give RUNNER", " ".join(refusal.split()))
                project.write(SUITE.format(f'RUNNER "{workspace.tool()}"'),
                              {"s/a.vc": passing("A") + failing("B") + skipped("C")})
                project.configure()
                self.assertNotIn("CXX", project.build())
                self.assertEqual(project.ctest().verdicts,
                                 {"shop.A": "passed", "shop.B": "failed", "shop.C": "skipped"})
                self.assertEqual(projects.outcomes(project.report("shop")), {
                    "A": "passed", "B": "failure expect.failed", "C": "skipped test.skipped"})

    @unittest.skipUnless(GOOGLETEST.is_dir(), "the source of GoogleTest is not installed")
    def test_a_subproject_uses_the_googletest_of_its_parent(self):
        project = projects.Project(self.folder)
        project.write(f"add_subdirectory({GOOGLETEST} own)\n" + SUITE.format(""), ONE)
        project.configure(f"-DVC_GIT_URL={workspace.git_url()}")
        commands = workspace.run("ninja", "-C", project.binary, "-t", "commands", "shop", status=0)
        link = commands.stdout.splitlines()[-1].split()
        self.assertEqual({word for word in link if "libgtest" in word or "libgmock" in word},
                         {"lib/libgtest.a", "lib/libgmock.a"})
        self.assertEqual(list(project.listing()), ["shop.NOT_BUILT"])


if __name__ == "__main__":
    unittest.main()
