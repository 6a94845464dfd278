"""Times a command beside a fresh DokuWiki, both in a network namespace of their own."""

import json
import os
import pathlib
import re
import subprocess
import sys
import time
import urllib.request

from command import BenchError, run

ROOT = pathlib.Path(__file__).resolve().parents[2]
TIER = ROOT / "tests/real_apps"
SCENARIOS = TIER / "dokuwiki"
TESTS = [name for file in SCENARIOS.glob("*.vc")
         for name in re.findall(r"^scenario (\w+)", file.read_text(), re.MULTILINE)]
PORT = "8080"  # Nothing else listens in the namespace.
URL = f"http://127.0.0.1:{PORT}"


def run_beside(command, directory):
    """As command.run(). The wiki's start is not counted."""
    return json.loads(run([TIER / "isolated.sh", sys.executable, __file__, *command], directory)[1])


def warm_up(server):
    """Waits for the wiki, and has it compile its styles and scripts."""
    without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    while server.poll() is None:
        try:
            page = without_proxy.open(f"{URL}/doku.php").read().decode()
        except OSError as error:
            if not isinstance(getattr(error, "reason", None), ConnectionRefusedError):
                raise
            time.sleep(0.05)
            continue
        for path in re.findall(r'"(/lib/exe/(?:css|js|jquery)\.php[^"]*)"', page):
            without_proxy.open(URL + path.replace("&amp;", "&")).read()
        return
    raise BenchError("DokuWiki did not start: see ./dev test --real-apps -R dokuwiki")


def main(command):
    os.environ["BENCH_URL"] = URL
    with subprocess.Popen([TIER / "apps/start.py", "dokuwiki", PORT, ROOT / "build"],
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            warm_up(server)
            print(json.dumps(run(command)))
        finally:
            server.terminate()


if __name__ == "__main__":
    main(sys.argv[1:])
