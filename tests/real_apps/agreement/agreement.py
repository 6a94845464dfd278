"""usage: agreement.py VC BUILD_FOLDER

Runs the scenarios of the real applications and of TodoMVC through relay.mjs. Passes if 99% of
the distinct controls have the role and name that Chromium gives them, and lists the rest.
"""

import json
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
TIER = HERE.parent
LEAST_SHARE = 0.99
FEWEST_CONTROLS = 40


def suites(build):
    """Yields each application's name, and the arguments of `vc run` for it."""
    for name in ("qbittorrent", "dokuwiki", "swagger_ui"):
        arguments = [f"--app-arg={word}" for word in (name, "@PORT@", build)]
        tours = HERE.glob(f"tours/{name}.vc")
        yield name, [TIER / name, *tours, "--app", TIER / "apps/start.py", *arguments]
    yield "todomvc", [TIER.parent / "peers/todomvc",
                      "--serve", f"{build}/npm/peers/node_modules/todomvc"]


def read_screens(vc, arguments):
    browser = shutil.which(os.environ.get("VC_BROWSER") or "chromium-headless-shell")
    with tempfile.NamedTemporaryFile("r", encoding="utf-8") as log:
        environment = {**os.environ, "VC_BROWSER": HERE / "relay.mjs",
                       "AGREEMENT_BROWSER": os.path.abspath(browser), "AGREEMENT_LOG": log.name}
        run = subprocess.run([vc, "run", "-j2", "--timeout", "20s", *arguments],
                             env=environment, stdout=subprocess.PIPE, text=True)
        if run.returncode != 0:
            sys.exit(f"{run.stdout}\nThe scenarios must pass, or screens are missed.")
        return [json.loads(line) for line in set(log)]


def report(name, screens):
    """Returns how many controls agree, and of how many. Those that are alike count once."""
    controls = {(control["ours"], control["theirs"]): control["tag"]
                for screen in screens for control in screen}
    differing = sorted(pair for pair in controls if pair[0] != pair[1])
    agreeing = len(controls) - len(differing)
    print(f"{name}: {agreeing} of {len(controls)} controls agree, on {len(screens)} screens")
    for ours, theirs in differing:
        print(f"  {controls[ours, theirs]}\n    ours:     {ours}\n    Chromium: {theirs}")
    if len(controls) < FEWEST_CONTROLS:
        sys.exit(f"The relay has missed the screens of {name}.")
    return agreeing, len(controls)


def main(vc, build):
    counts = [report(name, read_screens(vc, arguments)) for name, arguments in suites(build)]
    agreeing, total = map(sum, zip(*counts))
    print(f"In all: {agreeing} of {total}, {agreeing / total:.2%}")
    if agreeing < LEAST_SHARE * total:
        sys.exit(f"At least {LEAST_SHARE:.0%} must agree.")


if __name__ == "__main__":
    main(*sys.argv[1:])
