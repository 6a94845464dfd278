"""What add_vc_scenario() refuses, and the keywords that the main project does not use."""

import functools
import http.server
import threading
import unittest

import projects
import workspace
from scenarios import passing

REFUSED = {
    "x DIRECTORY s FOLDER web": 'unknown keyword "FOLDER"',
    "x DIRECTRY s": 'unknown keyword "DIRECTRY"',
    "x DIRECTORY s timeout 5": 'unknown keyword "timeout"',
    "x DIRECTORY s LABELS a b TIMOUT 5": 'unknown keyword "TIMOUT"',
    "x DIRECTORY s LABELS a RETRIES 5": 'unknown keyword "RETRIES"',
    "x DIRECTORY s LABELS TIMEOTU 5": 'unknown keyword "TIMEOTU"',
    "x DIRECTORY s APP a ARGS --verbose LABEL b": 'unknown keyword "LABEL"',
    "x DIRECTORY s SOURCES a.cc LIBRARY b": 'unknown keyword "LIBRARY"',
    "x DIRECTORY s APP a SHARED yes": 'unknown keyword "yes"',
    "x DIRECTORY s t": 'unknown keyword "t"',
    "x DIRECTORY s DIRECTORY t": "DIRECTORY is given twice",
    "x DIRECTORY SERVE web": "DIRECTORY needs a value",
    'x DIRECTORY s SERVE ""': "SERVE needs a value",
    "x SERVE web": "DIRECTORY is missing",
    "DIRECTORY s": "give the name of the target first",
    "x DIRECTORY s SERVE web APP a": "SERVE and APP exclude one another",
    "x DIRECTORY s ARGS a": "ARGS and SHARED go with APP",
    "x DIRECTORY s TIMEOUT 5s": "TIMEOUT is a number of seconds",
    "x DIRECTORY s TIMEOUT 0": "TIMEOUT is a number of seconds",
    "x DIRECTORY s ENVIRONMENT name": "ENVIRONMENT takes NAME=value",
    "x DIRECTORY s RUNNER vc SOURCES a.cc": "SOURCES and LIBRARIES cannot be used",
    "x DIRECTORY s": "add CXX to the LANGUAGES",
}


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class KeywordsTest(workspace.Case):
    def test_refusals(self):
        (module,) = workspace.prefix().glob("**/AddVcScenario.cmake")
        for arguments, reason in REFUSED.items():
            with self.subTest(arguments):
                script = f'include("{module}")\nadd_vc_scenario({arguments})\n'
                workspace.write(self.folder, {"call.cmake": script})
                output = workspace.run("cmake", "-P", self.folder / "call.cmake", status=1).stdout
                self.assertIn(reason, " ".join(output.split()))

    def serve(self, folder):
        handler = functools.partial(QuietHandler, directory=folder)
        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}"

    def test_a_plain_ctest_of_several_suites(self):
        """The package is found in one directory, and used in another."""
        project = projects.Project(self.folder)
        project.write(f"""
            add_subdirectory(third_party)
            add_vc_scenario(remote DIRECTORY s BASE_URL {self.serve(project.source / "web")}
              LABELS SMOKE $<1:NIGHTLY> CI)
            add_vc_scenario(on_path DIRECTORY s APP python3
              ARGS -m http.server --bind 127.0.0.1 --directory ${{PROJECT_SOURCE_DIR}}/web @PORT@)
            add_vc_scenario(no_folder DIRECTORY s SERVE absent)
            add_vc_scenario(no_program DIRECTORY s APP ./absent)
            add_vc_scenario(no_site DIRECTORY s)""", {
            "third_party/CMakeLists.txt": "find_package(vc_test REQUIRED)",
            "s/a.vc": passing("A")})
        project.configure()
        self.assertEqual(project.ctest("-R", "remote").verdicts, {"remote.NOT_BUILT": "failed"})
        project.build()
        self.assertCountEqual(project.listing()["remote.A"]["LABELS"], ["SMOKE", "NIGHTLY", "CI"])
        run = project.ctest()
        self.assertEqual([name for name, verdict in run.verdicts.items() if verdict == "passed"],
                         ["remote.A", "on_path.A"], run.output)
        self.assertEqual(projects.outcomes(project.report("remote")), {"A": "passed"})
        for suite, cause in dict(no_folder="absent", no_program="absent", no_site="SERVE").items():
            self.assertIn(cause, project.report(suite)["A"].findtext("error"))


if __name__ == "__main__":
    unittest.main()
