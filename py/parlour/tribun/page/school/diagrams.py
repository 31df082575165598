"""Every height's moves and attacks on one sheet, drawn from the tables that the rules use."""

from itertools import chain

from htpy import Element, b, circle, div, figcaption, figure, p, path, span, svg

from parlour.kit.parts import remembered, sheet_dialog
from parlour.tribun.engine.hexes import BOARD_SIZE, CENTRE, TILES, coordinates, shade
from parlour.tribun.engine.patterns import jumps, patterns_of
from parlour.tribun.engine.units import BLACK, Unit
from parlour.tribun.page.views.board import token

_REACH = 4  # Far enough to show two steps of a slide.
_UNITS = (
    (Unit(BLACK, 1, tribun=True), "Tribun", "At height 1, one step any way."),
    (Unit(BLACK, 1), "One", "Moves ahead; attacks ahead and aside."),
    (Unit(BLACK, 2), "Two", "One diagonal step."),
    (Unit(BLACK, 3), "Three", "Leaps over anything."),
    (Unit(BLACK, 4), "Four", "Slides diagonally until blocked."),
    (Unit(BLACK, 6), "Six", "Slides as a four; attacks in straight lines."),
    (Unit(BLACK, 8), "Eight", "Steps, or jumps all but an enemy."),
)


@remembered
def patterns_sheet() -> Element:
    legend = div(".legend")[
        [
            p[svg(viewBox="-10 -10 20 20", aria_hidden="true")[_sign(kind, 0, 0)], meaning]
            for kind, meaning in (("moves", "Moves there"), ("attacks", "Attacks there"))
        ],
        p["A unit on a slave may also use the slave’s pattern."],
    ]
    figures = [_figure(*entry) for entry in _UNITS]
    gallery = div(".patterns", tabindex=0, role="group", aria_label="Diagrams")[figures, legend]
    return sheet_dialog("patterns", "Patterns", gallery)


def reach(unit: Unit) -> dict[str, set[int]]:
    """The tiles that a unit moves to and attacks from the centre of an empty board."""
    pattern = patterns_of(unit.byte)[0]
    landings = jumps(bytes(BOARD_SIZE), CENTRE, unit.colour) if unit.p == 8 else []
    return {
        "moves": set(chain(landings, *pattern.moves[CENTRE])),
        "attacks": set(chain(landings, *pattern.attacks[CENTRE])),
    }


def _figure(unit: Unit, name: str, meaning: str) -> Element:
    signs = [
        _sign(kind, *_centre(cid))
        for kind, tiles in reach(unit).items()
        for cid in sorted(filter(_shown, tiles))
    ]
    drawing = svg(viewBox="-85 -91 170 182")[_floor(), signs]
    return figure[
        div(aria_hidden="true")[drawing, token(unit)], figcaption[b[name], " ", span[meaning]]
    ]


@remembered
def _floor() -> list[Element]:
    outlines = ["", "", ""]
    for cid in filter(_shown, TILES):
        x, y = _centre(cid)
        outlines[shade(cid)] += f"M{x - 6} {y - 10}h12l6 10-6 10h-12l-6-10z"
    return [path(f".shade-{number}", d=outline) for number, outline in enumerate(outlines)]


def _sign(kind: str, x: int, y: int) -> Element:
    return circle(f".{kind}", cx=str(x), cy=str(y), r=4 if kind == "moves" else 8)


def _shown(cid: int) -> bool:
    x, y = coordinates(cid)
    return max(abs(x), abs(y), abs(y - x)) <= _REACH


def _centre(cid: int) -> tuple[int, int]:
    """As Black sees the board."""
    x, y = coordinates(cid)
    return 18 * (x - y), -10 * (x + y)
