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


def right_click(target):
    return Twin(f"act right_click({target.vc})",
                f"await {target.playwright}.click({{button: 'right'}});")


def tap_at(target, x, y):
    return Twin(f"act tap({target.vc}.at({x}, {y}))",
                f"await {target.playwright}.click({{position: {{x: {x}, y: {y}}}}});")


def drag(source, destination):
    return Twin(f"act drag({source.vc}, {destination.vc})",
                f"await {source.playwright}.dragTo({destination.playwright});")


def wheel(target, down):
    return Twin(f"act wheel({target.vc}, {down})",
                f"await {target.playwright}.hover(); await page.mouse.wheel(0, {down});")


def scroll_to(target):
    return Twin(f"act scroll_to({target.vc})",
                f"await {target.playwright}.scrollIntoViewIfNeeded();")


def scroll_through(scroller, target):
    """Playwright has no such act. This is the loop that its users write, a frame a screenful."""
    step = ("(list) => { list.scrollBy(0, list.clientHeight * 0.9); "
            "return new Promise(requestAnimationFrame); }")
    return Twin(f"act scroll_to({target.vc}, list = {scroller.vc})",
                f"while (!await {target.playwright}.count()) "
                f"await {scroller.playwright}.evaluate({step}); "
                f"await {target.playwright}.scrollIntoViewIfNeeded();")


def slide(target, value):
    return Twin(f"act slide({target.vc}, {value})", f"await {target.playwright}.fill('{value}');")


def select(target, *labels):
    return Twin(f"act select({target.vc}, {', '.join(map(quote, labels))})",
                f"await {target.playwright}.selectOption({quote(labels)});")


def upload(target, path):
    return Twin(f"act upload({target.vc}, {quote(path)})",
                f"await {target.playwright}.setInputFiles({quote(path)});")


def download(target, name):
    return Twin(f"act tap({target.vc})\n  expect {{ download.name == {quote(name)} }}",
                "{ const [file] = await Promise.all([page.waitForEvent('download'), "
                f"{target.playwright}.click()]); await file.path(); "
                f"expect(file.suggestedFilename()).toBe({quote(name)}); }}")


def allow_clipboard():
    return Twin("", "await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);")


def clipboard_round_trip(content):
    literal = quote(content)
    return Twin(f"act set_clipboard({literal})\n  expect {{ clipboard.text == {literal} }}",
                f"await page.evaluate(() => navigator.clipboard.writeText({literal})); "
                "expect(await page.evaluate(() => navigator.clipboard.readText()))"
                f".toBe({literal});")


def print_to_pdf():
    return Twin("act print_to_pdf()", "await page.pdf({printBackground: true});")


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
