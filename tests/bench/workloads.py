"""What both tools are asked to do. Their test files are generated from this one description."""

import pathlib

import steps as gestures
from steps import (absent, act, button_in_row, checked, field, fill, first, has_count, has_value,
                   in_any_item, in_item, named, navigate, press, text, visible)

FILES = [str(pathlib.Path(__file__).resolve().with_name(name)) for name in ("bench.py", "steps.py")]
NEW_TODO = field("What needs to be done?")
TODOS = in_any_item("checkbox")
CHORES = ["buy milk", "walk the dog", "pay the rent", "water the plants", "call the bank",
          "book a table", "fix the bike", "wash the car", "post the parcel", "bake bread"]


def start(titles):
    steps = [navigate("/examples/react/")]
    for title in titles:
        steps += [fill(NEW_TODO, title), press("Enter")]
    return steps


def complete(a, b, c):
    return [
        *start([a, b, c]),
        has_value(NEW_TODO, ""),
        visible(text("3 items left")),
        act("check", in_item("checkbox", a)),
        act("check", in_item("checkbox", c)),
        visible(text("1 item left")),
        act("uncheck", in_item("checkbox", a)),
        visible(text("2 items left")),
        checked(in_item("checkbox", c)),
    ]


def filter_todos(a, b, c):
    return [
        *start([a, b, c]),
        act("check", in_item("checkbox", b)),
        act("tap", named("link", "Active")),
        absent(text(b)),
        act("tap", named("link", "Completed")),
        visible(text(b)),
        has_count(TODOS, 1),
        act("tap", named("link", "All")),
        has_count(TODOS, 3),
    ]


def edit(a, b, c):
    return [
        *start([a, b, c]),
        act("double_tap", text(b)),
        has_value(in_any_item("textbox"), b),
        fill(in_any_item("textbox"), "take a rest"),
        press("Enter"),
        visible(text("take a rest")),
        absent(text(b)),
        act("check", in_item("checkbox", "take a rest")),
        visible(text("2 items left")),
    ]


def delete(a, b, c):
    return [
        *start([a, b, c]),
        act("hover", text(b)),
        act("tap", in_item("button", b)),
        absent(text(b)),
        visible(text("2 items left")),
        act("hover", text(a)),
        act("tap", in_item("button", a)),
        has_count(TODOS, 1),
        visible(text(c)),
    ]


def clear(a, b, c):
    return [
        *start([a, b, c]),
        act("check", first("checkbox")),
        visible(text("0 items left")),
        act("uncheck", in_item("checkbox", b)),
        visible(text("1 item left")),
        act("tap", named("button", "Clear completed (2)")),
        has_count(TODOS, 1),
        visible(text(b)),
        absent(text(a)),
    ]


# 40 tests of 15 steps on React TodoMVC.
SUITE = {
    f"{name}{n + 1}": flow(*CHORES[n:n + 3])
    for n in range(8)
    for name, flow in [("Complete", complete), ("Filter", filter_todos), ("Edit", edit),
                       ("Delete", delete), ("Clear", clear)]
}


def timed_by_page(page, steps):
    """The page times the steps, and "Report" sends its figure to the server: see measure.js."""
    return [navigate(page), *steps, act("tap", named("button", "Report")),
            visible(text("Reported"))]


def clicks(count):
    steps = [act("tap", named("button", "Add one"))] * count
    return timed_by_page("/counter.html", [*steps, visible(text(f"Count: {count}"))])


def row_clicks(numbers):
    orders = [f"{number:04}" for number in numbers]
    steps = [act("tap", button_in_row("Open", f"Order {order}")) for order in orders]
    return timed_by_page("/table.html", [*steps, visible(text("Opened " + " ".join(orders)))])


def late_changes(count):
    steps = []
    for n in range(1, count + 1):
        steps += [act("tap", named("button", "Start")), visible(text(f"Done {n}")), press("Enter")]
    return timed_by_page("/late.html", steps)


def repeated(count, make_step, outcome, before=()):
    """The page divides the time between two clicks on "Mark" by `count`."""
    mark = act("tap", named("button", "Mark"))
    return timed_by_page(f"/gestures.html?{count}",
                         [*before, mark, *map(make_step, range(count)), mark, *outcome])


def counted(count, make_step, event):
    return repeated(count, make_step, [visible(text(f"{event}: {count}"))])


def zone(n):
    return text(f"Zone {n % 2}")


# By name: what the row of the table says, and the steps.
GESTURES = {
    "RightClick": ("A right click", counted(
        40, lambda n: gestures.right_click(zone(n)), "contextmenu")),
    "Position": ("A click at a position in a canvas", counted(
        40, lambda n: gestures.tap_at(named("img", "Map"), n + 1, 9), "painted")),
    "NativeDrag": ("A native drag and drop", counted(
        20, lambda n: gestures.drag(text("Card"), zone(n)), "drop")),
    "PointerDrag": ("A drag of the pointer", counted(
        20, lambda n: gestures.drag(text("Knob"), zone(n)), "released")),
    "Wheel": ("A turn of the wheel", counted(
        20, lambda n: gestures.wheel(named("list", "Orders"), 40), "wheel")),
    "ScrollTo": ("Scrolling to an element", repeated(
        20, lambda n: gestures.scroll_to(text(["Bottom", "Card"][n % 2])), [])),
    "VirtualList": ("Scrolling through 20 screens of a virtual list", repeated(
        3, lambda n: gestures.scroll_through(named("list", "Orders"),
                                             text(f"Order {180 * (n + 1)}")), [])),
    "Slide": ("Setting a range input", counted(
        40, lambda n: gestures.slide(named("slider", "Volume"), n + 1), "change")),
    "MultiSelect": ("Selecting two options", counted(
        40, lambda n: gestures.select(named("listbox", "Grains"), "Rye", ["Oats", "Spelt"][n % 2]),
        "change")),
    "Upload": ("An upload", counted(
        40, lambda n: gestures.upload(named("button", "Attachment"), FILES[n % 2]), "change")),
    "Download": ("A download, and its name", repeated(
        10, lambda n: gestures.download(named("link", "Export"), "orders.js"), [])),
    "Clipboard": ("Writing and reading the clipboard", repeated(
        40, lambda n: gestures.clipboard_round_trip(f"text {n}"), [],
        before=[gestures.allow_clipboard()])),
    "Pdf": ("Printing to PDF", repeated(10, lambda n: gestures.print_to_pdf(), [])),
}

SINGLE_STEPS = {
    **{name: steps for name, (_, steps) in GESTURES.items()},
    "Click": clicks(100),
    "Row": row_clicks(range(50, 2000, 97)),
    "Late": late_changes(5),
}
