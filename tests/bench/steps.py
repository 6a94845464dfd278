"""The steps of a benchmark test, each spelled once for vc_test and once for Playwright Test."""

import dataclasses
import json


@dataclasses.dataclass(frozen=True)
class Twin:
    """One target or step in both languages."""

    vc: str
    playwright: str


def quote(value):
    return json.dumps(value)


def text(content):
    return Twin(f"ui.text({quote(content)})", f"page.getByText({quote(content)}, {{exact: true}})")


def field(placeholder):
    return Twin(f"ui.field({quote(placeholder)})", f"page.getByPlaceholder({quote(placeholder)})")


def named(role, name):
    return Twin(f"ui.{role}({quote(name)})",
                f"page.getByRole({quote(role)}, {{name: {quote(name)}, exact: true}})")


def in_item(role, title):
    """The unnamed control in the list item that says `title`."""
    return Twin(f"ui.{role}().same_row({quote(title)})",
                f"page.getByRole('listitem').filter({{hasText: {quote(title)}}})"
                f".getByRole({quote(role)})")


def button_in_row(name, row):
    return Twin(f"ui.button({quote(name)}).same_row({quote(row)})",
                f"page.getByRole('row').filter({{hasText: {quote(row)}}})"
                f".getByRole('button', {{name: {quote(name)}, exact: true}})")


def in_any_item(role):
    return Twin(f"ui.{role}().within(ui.listitem())",
                f"page.getByRole('listitem').getByRole({quote(role)})")


def first(role):
    return Twin(f"ui.{role}().first()", f"page.getByRole({quote(role)}).first()")


def navigate(url):
    return Twin(f"act navigate({quote(url)})", f"await page.goto({quote(url)});")


def press(key):
    return Twin(f"act press({quote(key)})", f"await page.keyboard.press({quote(key)});")


def fill(target, content):
    return Twin(f"act fill({target.vc}, {quote(content)})",
                f"await {target.playwright}.fill({quote(content)});")


def act(verb, target):
    method = {"tap": "click", "double_tap": "dblclick"}.get(verb, verb)
    return Twin(f"act {verb}({target.vc})", f"await {target.playwright}.{method}();")


def expectation(line, target, assertion):
    return Twin(f"expect {{ {line} }}", f"await expect({target.playwright}).{assertion};")


def visible(target):
    return expectation(target.vc, target, "toBeVisible()")


def absent(target):
    return expectation(f"not {target.vc}", target, "toBeHidden()")


def checked(target):
    return expectation(f"{target.vc}.is_checked", target, "toBeChecked()")


def has_count(target, count):
    return expectation(f"{target.vc}.count == {count}", target, f"toHaveCount({count})")


def has_value(target, value):
    return expectation(f"{target.vc}.value == {quote(value)}", target,
                       f"toHaveValue({quote(value)})")


def as_vc(tests):
    """`tests` maps names to lists of steps."""
    lines = []
    for name, steps in tests.items():
        lines += [f"scenario {name} {{", *(f"  {step.vc}" for step in steps), "}", ""]
    return "\n".join(lines)


def as_playwright(tests):
    lines = ["import {expect, test} from '@playwright/test';", ""]
    for name, steps in tests.items():
        lines += [f"test({quote(name)}, async ({{page}}) => {{",
                  *(f"  {step.playwright}" for step in steps), "});", ""]
    return "\n".join(lines)
