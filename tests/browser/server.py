"""Serves each test's files below /<its name>/, on two origins, and hears what its pages report."""

import collections
import contextlib
import http.server
import mimetypes
import pathlib
import socket
import sys
import threading
import urllib.parse

from topic import File

HERE = pathlib.Path(__file__).parent
HEAD = ('<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">'
        '<style nonce="test">body { font: 16px/20px "Liberation Sans", sans-serif }</style>'
        f'<script nonce="test">{(HERE / "witness.js").read_text()}</script>\n')


class Site(contextlib.ExitStack):
    def __init__(self, tests):
        super().__init__()
        self.tests = tests
        self.reports = collections.defaultdict(list)
        self.has_reported = threading.Condition()
        self.closing = threading.Event()
        self.origin = f"http://127.0.0.1:{self.listen()}"
        self.other_origin = f"http://localhost:{self.listen()}"
        # A port that is ours, and on which nothing listens.
        silent = self.enter_context(socket.socket())
        silent.bind(("127.0.0.1", 0))
        self.dead_origin = f"http://127.0.0.1:{silent.getsockname()[1]}"
        self.callback(self.closing.set)

    def listen(self):
        server = self.enter_context(Server(("127.0.0.1", 0), Handler))
        server.site = self
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        self.callback(server.shutdown)
        return server.server_address[1]

    def expand(self, text, name):
        return (text.replace("{here}", f"/{name}")
                .replace("{other}", f"{self.other_origin}/{name}")
                .replace("{dead}", self.dead_origin))

    def add_report(self, name, text):
        with self.has_reported:
            self.reports[name].append(text)
            self.has_reported.notify_all()

    def await_report(self, name, text, seconds):
        with self.has_reported:
            self.has_reported.wait_for(lambda: text in self.reports[name], seconds)


class Server(http.server.ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        # A browser hangs up whenever it likes.
        if not isinstance(sys.exc_info()[1], ConnectionError):
            super().handle_error(request, client_address)


class Handler(http.server.BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def do_GET(self):
        site = self.server.site
        url = urllib.parse.urlsplit(self.path)
        name, _, file_name = url.path[1:].partition("/")
        options = dict(urllib.parse.parse_qsl(url.query, keep_blank_values=True))
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if file_name == "report":
            site.add_report(name, sent.decode())
        site.await_report(name, options.get("until"), int(options.get("delay", 0)) / 1000)
        if "hang" in options:
            site.closing.wait()
        elif "drop" not in options:
            headers, body = self.content(name, file_name, options)
            self.answer(options, headers, body.encode())

    do_POST = do_GET

    def content(self, name, file_name, options):
        site = self.server.site
        file = site.tests[name].files.get(file_name) if name in site.tests else None
        if "echo" in options:
            return {"Content-Type": "text/plain"}, self.headers.get(options["echo"], "")
        if file is None:
            file = File({"Content-Type": options.get("type", "text/plain")}, "ok")
        headers = {"Content-Type": mimetypes.guess_type(file_name)[0] or "text/html",
                   **file.headers}
        head = HEAD if headers["Content-Type"] == "text/html" else ""
        return headers, head + site.expand(file.body, name)

    def answer(self, options, headers, body):
        status = int(options.get("status", 303 if "redirect" in options else 200))
        self.send_response(status)
        headers["Access-Control-Allow-Origin"] = "*"
        headers["Cache-Control"] = "max-age=3600" if "cache" in options else "no-store"
        if "redirect" in options:
            headers["Location"] = options["redirect"]
        if "download" in options:
            headers["Content-Disposition"] = "attachment"
        if "stream" not in options and status != 204:
            headers["Content-Length"] = len(body)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()
        closing = self.server.site.closing
        closing.wait(int(options.get("pause", 0)) / 1000)
        if "stream" in options:
            while not closing.wait(0.03):
                self.wfile.write(b"data: tick\n\n")
        elif status != 204:
            self.wfile.write(body)
