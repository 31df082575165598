"""The New game sheet. The common choices come first, and the rarer ones unfold below them."""

from collections.abc import Mapping
from typing import NamedTuple

from htpy import Element, Node, b, button, div, h3, label, p, small, span
from htpy import input as field
from markupsafe import Markup

from parlour.kit.parts import on, remembered, segments, sheet_dialog, text_box
from parlour.tribun.bot import LEVELS
from parlour.tribun.engine.hexes import TILES, coordinates, shade
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import COLOUR_NAMES, Unit
from parlour.tribun.page.views.board import token
from parlour.tribun.page.words import SIDES

_COLOURS = {"black": "Black", "white": "White", "random": "Random"}
_SWITCH = {"on": "On", "off": "Off"}

OPTIONS = {
    "opponent": {"computer": "Computer", "person": "Two people", "remote": "Two screens"},
    "level": {str(number): level.name for number, level in LEVELS.items()},
    "side": _COLOURS,
    "first": _COLOURS,
    "clocks": {
        "none": "None",
        "blitz": "3 min",
        "standard": "5 min",
        "long": "15 min",
        "custom": "Custom",
    },
    "armies": {"traditional": "Traditional", "codes": "Setup codes", "position": "Position"},
    "shared": _SWITCH,
    "black-flip": _SWITCH,
    "white-flip": _SWITCH,
}
TIMES = {
    "initial": ("Main time", "minutes"),
    "buffer": ("Buffer", "seconds"),
    "increment": ("Increment", "seconds"),
}
_CLOCK_NOTES = {
    "blitz": "3 minutes each, and 2 seconds more for every move.",
    "standard": "5 minutes each. The first 20 seconds of a turn are free.",
    "long": "15 minutes each. The first 30 seconds of a turn are free.",
}


class Form(NamedTuple):
    """Values, faults and army sizes, each by the name of its field."""

    values: Mapping[str, str]
    problems: Mapping[str, str]
    sizes: Mapping[str, int]
    preview: Position | None


def sheet(form: Form, *, remote: bool) -> Element:
    values = form.values
    opponent = "remote" if remote else values["opponent"]

    def choice(name: str, title: str) -> Markup:
        return _choice(name, title, values[name])

    return sheet_dialog(
        "new-game",
        "New game",
        div(".choices")[
            not remote and choice("opponent", "Opponent"),
            opponent == "computer" and _level(values["level"]),
            opponent != "person" and choice("side", "You play"),
            values["armies"] != "position" and choice("first", "First move"),
            div(".stack", id="setup-time")[choice("clocks", "Clocks"), _clocks(form)],
            div(".stack", id="setup-forces")[choice("armies", "Armies"), _armies(form)],
        ],
        div(".start", id="setup-footer")[button(".primary", on("click", "setup_start"))["Start"]],
    )


@remembered
def _choice(name: str, title: str, chosen: str) -> Element:
    row = segments(title, f"setup_choose {name}", OPTIONS[name], chosen)
    return div(id=f"setup-{name}")[h3(".eyebrow")[title], row]


@remembered
def _level(chosen: str) -> Element:
    manner = p(".note")[LEVELS[int(chosen)].description]
    return div(".stack", id="setup-strength")[_choice("level", "Level", chosen), manner]


def _clocks(form: Form) -> Node:
    if form.values["clocks"] != "custom":
        note = _CLOCK_NOTES.get(form.values["clocks"])
        return note and p(".note")[note]
    headings = [span[title, small[unit]] for title, unit in TIMES.values()]
    names = [f"{side}-{part}" for side in COLOUR_NAMES for part in TIMES]
    limit = _entry(
        form, "game-time", "Draw after minutes in all", inputmode="decimal", placeholder="never"
    )
    return [
        div(".times")[span, headings, _times(form, 0), _times(form, 1)],
        label(".limit")["Draw after", limit, "minutes in all"],
        [_problem(form, name) for name in (*names, "game-time")],
        p(".note")["The buffer is free on every turn. The increment is added after each move."],
    ]


def _times(form: Form, colour: int) -> Node:
    side = SIDES[colour]
    return b[side], [
        _entry(form, f"{side.lower()}-{part}", f"{side}: {title} in {unit}", inputmode="decimal")
        for part, (title, unit) in TIMES.items()
    ]


def _armies(form: Form) -> Node:
    values = form.values
    if values["armies"] == "traditional":
        return None
    if values["armies"] == "position":
        box = text_box("setup-position", "Position", values["position"], "setup_type position", 4)
        example = p(".note")["Paste one, like: black f11:1* f8:2; white f1:1*; black to move"]
        hint = _problem(form, "position") if values["position"].strip() else example
        return [box, hint, _preview(form.preview)]
    if values["shared"] == "on":
        codes = [_code(form, "black-code", "Setup code")]
    else:
        codes = [_code(form, f"{side.lower()}-code", f"{side}’s code") for side in SIDES]
    flips = [_switch(form, f"{side.lower()}-flip", f"Flip {side}") for side in SIDES]
    switches = div(".switches")[_switch(form, "shared", "Same code"), flips]
    return [codes, div(".armies", id="setup-layout")[switches, _preview(form.preview)]]


def _code(form: Form, name: str, title: str) -> Element:
    size = form.sizes.get(name)
    return div(".code")[
        label(for_=f"setup-{name}")[title, size is not None and small[f" army size {size}"]],
        _entry(form, name, title, autocapitalize="characters"),
        button(on("click", "setup_random", name), aria_label=f"Random army: {title}")["Random"],
        _problem(form, name),
    ]


def _entry(form: Form, name: str, title: str, **attributes: str) -> Node:
    if name in form.problems:
        attributes |= {"aria-invalid": "true", "aria-describedby": f"setup-{name}-problem"}
    return field(
        ".line-box",
        on("input", "setup_type", name) | attributes,
        id=f"setup-{name}",
        value=form.values[name],
        aria_label=title,
        autocomplete="off",
        spellcheck="false",
    )


def _problem(form: Form, name: str) -> Node:
    problem = form.problems.get(name)
    return problem and p(".problem", id=f"setup-{name}-problem")[problem]


def _switch(form: Form, name: str, title: str) -> Element:
    checked = form.values[name] == "on"
    box = field(on("change", "setup_choose", name), type="checkbox", checked=checked)
    return label(".switch")[box, title]


def _preview(position: Position | None) -> Element:
    """The board from Black's side. It stays, empty, while what is typed names no position."""
    units = position.units() if position else {}
    cells = Markup("".join(_cell(cid, units.get(cid)) for cid in TILES))
    return div(".miniature", role="img", aria_label=f"Preview: {len(units)} units")[cells]


@remembered
def _cell(cid: int, unit: Unit | None) -> Element:
    x, y = coordinates(cid)
    return span(class_=f"shade-{shade(cid)}", style=f"--x:{x - y};--y:{-x - y}")[
        unit and token(unit)
    ]
