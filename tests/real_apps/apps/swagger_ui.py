"""Swagger UI, in front of the small lending library that library.yaml describes."""

import functools
import http.server
import json
import pathlib
import re
import sys
import urllib.parse

DESCRIPTION = pathlib.Path(__file__).with_name("library.yaml")
KEY = "open-sesame"
INITIALIZER = """window.onload = () => {
  window.ui = SwaggerUIBundle({
    url: '/library.yaml',
    validatorUrl: null,
    dom_id: '#swagger-ui',
    deepLinking: true,
    presets: [SwaggerUIBundle.presets.apis, SwaggerUIStandalonePreset],
    layout: 'StandaloneLayout',
  });
};
"""

books = {
    1: {"id": 1, "title": "Salt Roads", "genre": "history"},
    2: {"id": 2, "title": "Night Ferry", "genre": "crime"},
    3: {"id": 3, "title": "Small Hours", "genre": "poetry"},
}


class Library(http.server.SimpleHTTPRequestHandler):
    def do_GET(self):
        url = urllib.parse.urlsplit(self.path)
        if url.path == "/swagger-initializer.js":
            self.send(200, INITIALIZER, "text/javascript")
        elif url.path == "/library.yaml":
            self.send(200, DESCRIPTION.read_text(), "text/yaml")
        elif url.path == "/api/books":
            genre = dict(urllib.parse.parse_qsl(url.query)).get("genre")
            self.answer(200, [book for book in books.values() if genre in (None, book["genre"])])
        elif not url.path.startswith("/api/"):
            super().do_GET()
        elif book := self.book():
            self.answer(200, book)

    def do_POST(self):
        if self.path == "/api/loans":
            loan = dict(urllib.parse.parse_qsl(self.body()))
            book = books[int(loan["book"])]
            book["reader"] = loan["reader"]
            self.answer(201, book)
        else:
            number = max(books) + 1
            books[number] = {**json.loads(self.body()), "id": number}
            self.answer(201, books[number])

    def do_PUT(self):
        if book := self.book():
            book.update(json.loads(self.body()))
            self.answer(200, book)

    def do_DELETE(self):
        if self.headers["X-Library-Key"] != KEY:
            self.answer(401, {"error": "staff only"})
        elif book := self.book():
            self.answer(200, books.pop(book["id"]))

    def book(self):
        """The book that the path names. If there is none, answers so."""
        number = re.fullmatch(r"/api/books/(\d+)", self.path)
        return number and books.get(int(number[1])) or self.answer(404, {"error": "no such book"})

    def body(self):
        return self.rfile.read(int(self.headers["Content-Length"])).decode()

    def answer(self, status, value):
        self.send(status, json.dumps(value), "application/json")

    def send(self, status, text, media_type):
        self.send_response(status)
        self.send_header("Content-Type", media_type)
        self.end_headers()
        self.wfile.write(text.encode())


def prepare(_folder, port, build):
    return [sys.executable, __file__, port, build / "npm/real_apps/node_modules/swagger-ui-dist"]


if __name__ == "__main__":
    handler = functools.partial(Library, directory=sys.argv[2])
    http.server.ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), handler).serve_forever()
