#!/usr/bin/env python3
"""usage: start.py APPLICATION PORT BUILD_FOLDER

Serves one application on 127.0.0.1, with fresh data in a private folder, until SIGTERM.
"""

import pathlib
import signal
import socket
import subprocess
import sys
import tempfile

import dokuwiki
import qbittorrent
import swagger_ui

APPLICATIONS = {"dokuwiki": dokuwiki, "qbittorrent": qbittorrent, "swagger_ui": swagger_ui}


def main(name, port, build):
    if [interface for _, interface in socket.if_nameindex()] != ["lo"]:
        sys.exit(f"{name} starts only where it can reach no network. "
                 "Use ./dev test --real-apps, or tests/real_apps/isolated.sh.")
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with tempfile.TemporaryDirectory(prefix=f"vc-{name}-") as folder:
        command = APPLICATIONS[name].prepare(pathlib.Path(folder), port, pathlib.Path(build))
        with subprocess.Popen(command) as server:
            try:
                sys.exit(server.wait())
            finally:
                # Its data is thrown away, so an orderly end would only cost time.
                server.kill()


if __name__ == "__main__":
    if len(sys.argv) != 4 or sys.argv[1] not in APPLICATIONS:
        sys.exit(__doc__)
    main(*sys.argv[1:])
