"""Reads a topic file: pages, and the tests that run on them. README.md describes the format."""

import dataclasses
import re

DIRECTIVE = re.compile(r"^<!-- (page|file|test|source)\b *([^\n]*?)(?:\n(.*?))?\s*-->\n",
                       re.MULTILINE | re.DOTALL)
SETTING = re.compile(r"(tags|wait|device|allow_errors|background|examples) =")
# A refusal comes only when the wait is over.
REFUSAL_WAIT = "wait = 150ms"


@dataclasses.dataclass
class File:
    headers: dict
    body: str


@dataclasses.dataclass
class Test:
    name: str
    line: int
    files: dict
    settings: list = dataclasses.field(default_factory=list)
    steps: list = dataclasses.field(default_factory=list)
    operated: list = dataclasses.field(default_factory=list)
    fails: str = ""
    at: str = ""
    says: list = dataclasses.field(default_factory=list)
    explanation: list = dataclasses.field(default_factory=list)

    def add_line(self, line):
        if line.startswith("|"):
            self.explanation.append(line[2:])
        elif not line.startswith(">"):
            is_setting = SETTING.match(line) or line.startswith("{")
            (self.settings if is_setting else self.steps).append(line)
        else:
            key, value = line[2:].split(" ", 1)
            if key == "operated":
                self.operated += value.split(", ")
            elif key == "says":
                self.says.append(value)
            elif key in ("fails", "at"):
                setattr(self, key, value)
            else:
                raise ValueError(f"{self.name}: there is no outcome {key!r}")

    def scenario(self):
        settings = list(self.settings)
        if self.fails.startswith("target.") and not has_line(settings, "wait"):
            settings.append(REFUSAL_WAIT)
        steps = list(self.steps)
        if not steps[0].startswith("act navigate"):
            steps.insert(0, 'act navigate("{here}/")')
        if has_line(settings, "wait"):
            # On a busy machine, a page takes longer to open than a short wait allows.
            steps.insert(1, 'expect { eventually page.title == "loaded" within 30s }')
        if not has_line(self.steps, "expect"):
            steps.append('expect { page.url contains ":" }')
        return "\n  ".join([f"scenario {self.name} {{", *settings, *steps]) + "\n}\n"


@dataclasses.dataclass
class Topic:
    tests: dict = dataclasses.field(default_factory=dict)
    source: str = ""


def has_line(lines, start):
    return any(line.startswith(start) for line in lines)


def read_topic(path):
    text = path.read_text(encoding="utf-8")
    directives = list(DIRECTIVE.finditer(text))
    ends = [directive.start() for directive in directives[1:]] + [len(text)]
    topic = Topic()
    files = {}
    for directive, end in zip(directives, ends):
        kind, name, inside = directive.groups("")
        lines = [line.strip() for line in inside.splitlines() if line.strip()]
        markup = text[directive.end():end]
        number = text.count("\n", 0, directive.start()) + 1
        if kind == "page":
            files, name = {}, ""
        if kind in ("page", "file"):
            files[name] = File(dict(line.split(": ", 1) for line in lines), markup)
        elif markup.strip() or name in topic.tests:
            raise ValueError(f"{path}:{number}: a name is used twice, or markup follows a test")
        elif kind == "source":
            topic.source += inside + "\n"
        else:
            topic.tests[name] = Test(name, number, files)
            for line in lines:
                topic.tests[name].add_line(line)
    return topic
