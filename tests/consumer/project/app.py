#!/usr/bin/env python3
"""A web app that binds port 0, prints its URL, and logs what happens to it to $APP_LOG.

GET /crash ends it. With APP_MODE=stuck it never listens, and ignores SIGTERM.
"""

import http.server
import json
import os
import signal
import sys


def log(event, **details):
    with open(os.environ["APP_LOG"], "a") as file:
        file.write(json.dumps({"event": event, "pid": os.getpid(), **details}) + "\n")


def stop(*_):
    log("terminated")
    os._exit(0)


class Handler(http.server.BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        log(self.path)
        if self.path == "/crash":
            print("the disk is full", flush=True)
            os._exit(3)
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<h1>hello</h1>")


if os.environ.get("APP_MODE") == "stuck":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    print("waiting for the database", flush=True)
    signal.pause()
signal.signal(signal.SIGTERM, stop)
server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
log("started", port=server.server_port, arguments=sys.argv[1:],
    environment=[os.environ.get(name) for name in ("FIRST", "SECOND", "THIRD")])
print(f"serving http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
