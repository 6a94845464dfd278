"""Scenario source for the pages in project/web, and for its apps."""

import json


def scenario(name, expectation, settings="", page="/"):
    """The expectation is on line 4."""
    return (f"scenario {json.dumps(name, ensure_ascii=False)} {{\n"
            f"  {settings}\n"
            f'  act navigate("{page}")\n'
            f"  expect {{ {expectation} }}\n"
            "}\n")


def passing(name, settings="", page="/"):
    return scenario(name, 'ui.text("hello")', settings, page)


def failing(name, settings=""):
    return scenario(name, 'not ui.text("hello")', settings)


def endless(name):
    """It asks for /waiting, and then waits for longer than any test may."""
    return scenario(name, 'eventually ui.text("never") within 10m', page="/waiting")


def skipped(name):
    return passing(name, 'skip = "not this week"')
