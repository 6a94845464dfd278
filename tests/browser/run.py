"""Runs the tests of one topic file through one `vc run`, and compares what happened."""

import argparse
import json
import os
import pathlib
import re
import subprocess
import sys
import tempfile

from server import Site
from topic import read_topic

# Tests read it as secret("TEST_PASSWORD"). No result may hold any of its words.
PASSWORD = 'Zanzibar  "Quokka" & Émeu/42'
PASSWORD_WORDS = re.compile("Zanz|Quokka", re.IGNORECASE)


def environment():
    # With a small heap, a page can crash without taking the machine's memory.
    flags = os.environ.get("VC_BROWSER_FLAGS", "") + " --js-flags=--max-old-space-size=128"
    return {**os.environ, "TEST_PASSWORD": PASSWORD, "VC_BROWSER_FLAGS": flags}


def run_vc(vc, source, site):
    """The JSON results, by the name of their scenario."""
    with tempfile.TemporaryDirectory() as folder:
        pathlib.Path(folder, "topic.vc").write_text(source, encoding="utf-8")
        output = subprocess.run(
            [vc, "run", "topic.vc", "-j2", "--json", "--timeout", "10s", "--base-url", site.origin],
            cwd=folder, env=environment(), stdout=subprocess.PIPE, text=True).stdout
    results = {}
    for result in map(json.loads, output.splitlines()):
        results.setdefault(re.match(r"\w*", result["name"])[0], []).append(result)
    return results


def explanation_of(result):
    fix = [f"fix: {result['fix']}"] if "fix" in result else []
    return [result.get("message", ""), *result.get("notes", []), *fix]


def faults_in_result(test, result, source_lines):
    if result.get("code", "") != test.fails or (result["status"] == "passed") == bool(test.fails):
        yield f"it should {'fail with ' + test.fails if test.fails else 'pass'}"
        return
    explanation = explanation_of(result)
    for fragment in test.says:
        if fragment not in "\n".join(explanation):
            yield f"it should say: {fragment}"
    if test.explanation and test.explanation != explanation:
        yield "it should say exactly:\n    " + "\n    ".join(test.explanation)
    if test.at not in source_lines[result["line"] - 1]:
        yield f"it should point at: {test.at}"
    if PASSWORD_WORDS.search(json.dumps(result)):
        yield "it shows the secret"


def faults_in_test(test, results, reports, source_lines):
    if not results:
        yield "it did not run"
    # The rows of `examples` run side by side, and report to one list.
    arrange = sorted if len(results) > 1 else list
    if arrange(reports) != arrange(test.operated * len(results)):
        yield f"it should operate {test.operated}, not {reports}"
    for result in results:
        for fault in faults_in_result(test, result, source_lines):
            yield f"{result['name']}: {fault}\n{result.get('text', '')}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("vc", type=os.path.abspath)
    parser.add_argument("topic", type=pathlib.Path)
    parser.add_argument("names", nargs="*", help="only these tests")
    arguments = parser.parse_args()

    topic = read_topic(arguments.topic)
    tests = [topic.tests[name] for name in arguments.names or topic.tests]
    with Site(topic.tests) as site:
        source = topic.source + "".join(site.expand(test.scenario(), test.name) for test in tests)
        results = run_vc(arguments.vc, source, site)

    wrong = 0
    for test in tests:
        own = results.get(test.name, [])
        faults = list(faults_in_test(test, own, site.reports[test.name], source.split("\n")))
        if faults:
            wrong += 1
            print(f"{arguments.topic}:{test.line}: {test.name}", *faults, sep="\n  ")
    print(f"{arguments.topic.stem}: {len(tests) - wrong} of {len(tests)} right")
    return 1 if wrong or not tests else 0


if __name__ == "__main__":
    sys.exit(main())
