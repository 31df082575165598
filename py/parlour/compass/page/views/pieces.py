"""What stands on the board and in its rim. Positions are in cells; drawings use 100 to a cell."""

from htpy import Element, button, path, rect, span, svg

from parlour.compass import Aperture, Arrow, Cell, Direction, Level
from parlour.compass.page import words
from parlour.kit.parts import on, remembered

Point = tuple[float, float]

RIM = 44
_POST = 13
"""Half the length of the rim that stands between two apertures."""


def centre(thing: Cell | Aperture, rows: int, columns: int) -> Point:
    if isinstance(thing, Cell):
        return thing.column - 0.5, thing.row - 0.5
    along, out = thing.index - 0.5, RIM / 200
    sides = ((along, -out), (columns + out, along), (along, rows + out), (-out, along))
    return sides[thing.side.quarters]


def at(point: Point) -> str:
    return f"--x:{point[0]:g};--y:{point[1]:g}"


def aimed(arrow: Arrow) -> str:
    point = (arrow.cell.column - 0.5, arrow.cell.row - 0.5)
    return f"{at(point)};--bearing:{arrow.direction.quarters}"


@remembered
def arrow_button(arrow: Arrow, state: str = "", motion: str = "") -> Element:
    return button(
        on("click", "release", arrow.id),
        id=f"arrow-{arrow.id}",
        class_=["piece arrow", state],
        style=aimed(arrow) + motion,
        type="button",
        aria_label=words.arrow_label(arrow),
        data_arrow=arrow.id,
        data_refuge=True,
    )


def arrow_picture(arrow: Arrow, state: str = "") -> Element:
    return span(class_=["piece arrow", state], style=aimed(arrow))


@remembered
def wall(cell: Cell) -> Element:
    label = f"Wall at {words.place(cell)}"
    return span(".piece.wall", style=at(centre(cell, 0, 0)), role="img", aria_label=label)


@remembered
def gate(aperture: Aperture, phase: Direction, point: Point) -> Element:
    """A solid shutter while closed and an outline while open, bearing its schedule either way."""
    upright, closed = aperture.side in "EW", not aperture.is_open(phase)
    return svg(
        class_=["piece gate", upright and "upright", closed and "closed"],
        style=at(point),
        viewBox="-46 -20 92 40",
        role="img",
        aria_label=words.gate_label(aperture, phase),
    )[
        rect(x=-45, y=-19, width=90, height=38, rx=7),
        _ticks(aperture) if aperture.kind == "window" else _dots_and_dashes(aperture, phase),
    ]


def _ticks(window: Aperture) -> Element:
    last = window.open_phases[0].quarters
    return path(d="".join(f"M{15 * (tick - last / 2):g}-12v24" for tick in range(last + 1)))


def _dots_and_dashes(port: Aperture, now: Direction) -> list[Element]:
    """A small cursor stands under the mark that applies now."""
    slots = {phase: 20 * phase.quarters - 30 for phase in Direction}
    dashes = "".join(f"M{x - 8} -1h16" for phase, x in slots.items() if port.is_open(phase))
    dots = "".join(f"M{x} -1h.1" for phase, x in slots.items() if not port.is_open(phase))
    return [path(d=dashes), path(".dots", d=dots), path(".cursor", d=f"M{slots[now]} 8l7 11h-14z")]


@remembered
def ground(rows: int, columns: int) -> Element:
    """The floor, its grid, and the rim, which is a ring of posts with a gap at every line's end."""
    width, height = 100 * columns, 100 * rows
    outline = {"x": -RIM, "y": -RIM, "width": width + 2 * RIM, "height": height + 2 * RIM}
    grid = [f"M{x} 0v{height}" for x in range(100, width, 100)]
    grid += [f"M0 {y}h{width}" for y in range(100, height, 100)]
    return svg(".ground", viewBox=" ".join(map(str, outline.values())), aria_hidden="true")[
        rect(".floor", outline),
        path(".grid", d="".join(grid)),
        path(".posts", d=_posts(width, height)),
    ]


def _posts(width: int, height: int) -> str:
    def spans(length: int) -> list[tuple[int, int]]:
        inner = [(line - _POST, line + _POST) for line in range(100, length, 100)]
        return [(-RIM, _POST), *inner, (length - _POST, length + RIM)]

    across = (f"M{a} {y}H{b}v{RIM}H{a}z" for a, b in spans(width) for y in (-RIM, height))
    down = (f"M{x} {a}h{RIM}V{b}H{x}z" for a, b in spans(height) for x in (-RIM, width))
    return "".join((*across, *down))


@remembered
def fixtures(level: Level, phase: Direction) -> list[Element | str]:
    """Everything that never moves."""
    size = level.rows, level.columns
    return [
        ground(*size),
        *map(wall, sorted(level.walls)),
        *(gate(aperture, phase, centre(aperture, *size)) for aperture in sorted(level.gates)),
    ]
