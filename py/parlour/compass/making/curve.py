"""Draws the difficulty curve of a run of levels as an SVG: odds on a log scale, and grades."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, log10
from typing import NamedTuple

from parlour.compass.making.tiers import TIER_BANDS

__all__ = ["Point", "draw_curve"]

_WIDTH, _HEIGHT = 900, 440
_LEFT, _RIGHT, _TOP, _BOTTOM = 100, 884, 64, 384
_INK, _FAINT, _BAND, _PAPER = "#1f2a33", "#d9d4c7", "#dbe8ea", "#fbf9f3"
_GRADE_COLOURS = ("#6b7780", "#2e7d5b", "#1f6f9c", "#6a4fa3", "#b0541b", "#a8233b", "#000000")


class Point(NamedTuple):
    tier: int
    odds: float
    grade: int
    teaches: bool


def draw_curve(points: Sequence[Point]) -> str:
    chart = _Chart(points)
    caption = "The number in a dot is the grade. Hollow dots teach. Shading is the tier's band."
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" '
            'font-family="system-ui, sans-serif" font-size="13" role="img">',
            "<title>Random odds and grade of each level</title>",
            f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="{_PAPER}"/>',
            *chart.bands(),
            *chart.scale(),
            *chart.dots(),
            _text(_LEFT - 10, 34, "Random odds", anchor="end"),
            _text((_LEFT + _RIGHT) / 2, _HEIGHT - 12, caption),
            "</svg>\n",
        ]
    )


class _Chart:
    def __init__(self, points: Sequence[Point]) -> None:
        self._points = dict(enumerate(points, start=1))
        self._decades = max(1, ceil(-log10(min(point.odds for point in points))))

    def bands(self) -> Iterator[str]:
        for tier, run in groupby(self._points, lambda number: self._points[number].tier):
            numbers, band = list(run), TIER_BANDS[tier]
            left, right = self._x(numbers[0] - 0.5), self._x(numbers[-1] + 0.5)
            bottom, top = map(self._y, band.odds)
            yield (
                f'<rect x="{left:.1f}" y="{top:.1f}" width="{right - left:.1f}" '
                f'height="{bottom - top:.1f}" fill="{_BAND}"/>'
            )
            yield _text((left + right) / 2, 34, f"Tier {tier}: {band.brings}")
            yield _text((left + right) / 2, _BOTTOM + 20, f"levels {numbers[0]} to {numbers[-1]}")

    def scale(self) -> Iterator[str]:
        for decade in range(self._decades + 1):
            y = self._y(10**-decade)
            yield f'<path d="M{_LEFT} {y:.1f}H{_RIGHT}" stroke="{_FAINT}"/>'
            yield _text(_LEFT - 10, y + 4, f"1 in {10**decade:,}", anchor="end")

    def dots(self) -> Iterator[str]:
        for number, point in self._points.items():
            x, y, colour = self._x(number), self._y(point.odds), _GRADE_COLOURS[point.grade]
            fill, ink = (_PAPER, colour) if point.teaches else (colour, _PAPER)
            yield f'<circle cx="{x:.1f}" cy="{y:.1f}" r="7.3" fill="{fill}" stroke="{colour}"/>'
            yield _text(x, y + 4, str(point.grade), colour=ink, size=11)

    def _x(self, number: float) -> float:
        return _LEFT + (_RIGHT - _LEFT) * (number - 0.5) / len(self._points)

    def _y(self, odds: float) -> float:
        depth = -log10(odds) / self._decades if odds else 1
        return _TOP + (_BOTTOM - _TOP) * min(depth, 1)


def _text(
    x: float, y: float, words: str, *, anchor: str = "middle", colour: str = _INK, size: int = 13
) -> str:
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" fill="{colour}" '
        f'font-size="{size}">{words}</text>'
    )
