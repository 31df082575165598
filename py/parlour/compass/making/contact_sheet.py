"""Draws many levels on one SVG sheet, ten to a row, so that they can be judged side by side."""

from collections.abc import Iterator, Sequence
from html import escape
from math import ceil

from parlour.compass.engine.level import Aperture, Level

__all__ = ["draw_sheet"]

_ACROSS, _CELL, _WIDTH, _HEIGHT = 10, 18, 150, 170
_INK, _TILE, _WALL, _GATE, _PAPER = "#1f2a33", "#e9e4d6", "#7d8790", "#b0541b", "#fbf9f3"


def draw_sheet(levels: Sequence[Level]) -> str:
    width, height = _ACROSS * _WIDTH, ceil(len(levels) / _ACROSS) * _HEIGHT + 10
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        f'font-family="system-ui, sans-serif" text-anchor="middle" fill="{_INK}">',
        "<title>The levels, as each begins</title>",
        '<defs><path id="arrow" d="M0-7 6 0H2V7H-2V0H-6Z"/></defs>',
        f'<rect width="{width}" height="{height}" fill="{_PAPER}"/>',
    ]
    for index, level in enumerate(levels):
        row, column = divmod(index, _ACROSS)
        centre = f"{(column + 0.5) * _WIDTH:g} {row * _HEIGHT + 80}"
        caption = f'<text y="82" font-size="13">{index + 1} {escape(level.title or "")}</text>'
        lines.append(f'<g transform="translate({centre})">{"".join(_board(level))}{caption}</g>')
    return "\n".join([*lines, "</svg>\n"])


def _board(level: Level) -> Iterator[str]:
    yield _block(0, 0, level.columns * _CELL + 2, level.rows * _CELL + 2, _TILE)
    for wall in sorted(level.walls):
        yield _block(*_place(level, *wall), _CELL - 2, _CELL - 2, _WALL)
    for cell, direction in level.arrows:
        x, y = _place(level, *cell)
        turn = 90 * direction.quarters
        yield f'<use href="#arrow" transform="translate({x:g} {y:g}) rotate({turn})"/>'
    for gate in sorted(level.gates):
        x, y = _place(level, *_beyond_the_edge(level, gate))
        yield f'<text x="{x:g}" y="{y + 3:g}" font-size="9" fill="{_GATE}">{gate.token}</text>'


def _block(x: float, y: float, width: int, height: int, colour: str) -> str:
    return (
        f'<rect x="{x - width / 2:g}" y="{y - height / 2:g}" width="{width}" height="{height}" '
        f'rx="2" fill="{colour}"/>'
    )


def _place(level: Level, row: int, column: int) -> tuple[float, float]:
    """A cell's centre, measured from the board's."""
    return (column - (level.columns + 1) / 2) * _CELL, (row - (level.rows + 1) / 2) * _CELL


def _beyond_the_edge(level: Level, gate: Aperture) -> tuple[int, int]:
    row = {"N": 0, "S": level.rows + 1}.get(gate.side, gate.index)
    return row, {"W": 0, "E": level.columns + 1}.get(gate.side, gate.index)
