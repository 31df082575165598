"""What is asked of a level, and how far a level is from it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import inf, sqrt
from typing import Literal, get_args

from parlour.compass.bot.deductions import Deductions
from parlour.compass.bot.grader import BEYOND, Reasoner, grading
from parlour.compass.bot.solver import Evidence, Work, solving
from parlour.compass.engine.level import LARGEST_SIDE, MOST_ARROWS, SMALLEST_SIDE, Aperture, Level
from parlour.kit.errors import InputError

__all__ = ["SYMMETRIES", "Recipe", "Symmetry", "measuring"]

Symmetry = Literal["none", "mirror", "half-turn", "both"]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)

_FLAW = 1.3


@dataclass(frozen=True)
class Recipe:
    """The size, pieces and difficulty that a level must have. A pair is a least and a most."""

    rows: int
    columns: int
    arrows: int
    walls: int = 0
    windows: int = 0
    ports: int = 0
    grade: int | tuple[int, int] = (0, 5)
    odds: tuple[float, float] = (0, 1)
    max_solutions: float = inf
    symmetry: Symmetry = "none"
    tidy: bool = False
    """Every wall and gate must matter, and half the gates must let an arrow out."""

    def __post_init__(self) -> None:
        if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in (self.rows, self.columns)):
            raise InputError(f"a board has {SMALLEST_SIDE} to {LARGEST_SIDE} rows and columns")
        if not 1 <= self.arrows <= MOST_ARROWS:
            raise InputError(f"a level has 1 to {MOST_ARROWS} arrows")
        if min(self.walls, self.windows, self.ports) < 0:
            raise InputError("there cannot be fewer than 0 walls, windows or ports")
        if self.arrows + self.walls > self.rows * self.columns:
            raise InputError("the arrows and walls do not fit on the board")
        if self.windows + self.ports > 2 * (self.rows + self.columns):
            raise InputError("the windows and ports do not fit in the rim")
        if not 0 <= self.grades[0] <= self.grades[1] < BEYOND:
            raise InputError(f"grades run from 0 to {BEYOND - 1}")
        if not 0 <= self.odds[0] <= self.odds[1] <= 1 or not self.odds[1]:
            raise InputError("ask for odds above 0 and at most 1, the lower bound first")
        if self.max_solutions < 1:
            raise InputError("allow one winning order or more")
        if self.symmetry not in SYMMETRIES:
            raise InputError(f"the symmetry is one of {', '.join(SYMMETRIES)}")

    @property
    def grades(self) -> tuple[int, int]:
        return (self.grade, self.grade) if isinstance(self.grade, int) else self.grade


def measuring(level: Level, evidence: Evidence, recipe: Recipe, enough: float = inf) -> Work[float]:
    """How far a solvable level is from the recipe, as a factor: 1 if it fits.

    The cheapest faults are judged first, and judging stops once the factor is `enough`.
    """
    odds, (least, most) = evidence.random_odds, recipe.grades
    distance = max(1, recipe.odds[0] / odds, odds / recipe.odds[1])
    distance *= sqrt(max(1, evidence.solutions / recipe.max_solutions))
    if distance < enough and recipe.odds[1] < 0.5 and reading_order_wins(level):
        distance *= _FLAW * _FLAW
    if distance < enough:
        grade = (yield from grading(level)) or 0
        for _ in range(max(least - grade, grade - most)):
            distance *= _FLAW
    if recipe.tidy and distance < enough:
        for _ in range((len(level.gates) + 1) // 2 - len((yield from finding_doors(level)))):
            distance *= _FLAW
        for simpler in with_one_piece_fewer(level):
            if distance >= enough:
                break
            yield 0
            other = yield from solving(simpler)
            if (other.solutions, other.random_odds) == (evidence.solutions, odds):
                distance *= _FLAW
    return distance


def reading_order_wins(level: Level) -> bool:
    """Whether always taking the first legal arrow clears the board."""
    reasoner = Deductions(level.start)
    position = reasoner.start
    while legal := reasoner.legal(position):
        position ^= legal[0]
    return not position


def finding_doors(level: Level) -> Work[set[Aperture]]:
    """The gates that let an arrow out in some winning order."""
    reasoner, doors = Reasoner(level.start), set[Aperture]()
    seen, stack = {reasoner.start}, [reasoner.start]
    while stack and doors != level.gates:
        position = stack.pop()
        for bit in (yield from reasoner.sorting(position))[0]:
            cell, direction = level.arrows[bit.bit_length() - 1]
            _, end = level.ray(cell, direction.turned(reasoner.count - position.bit_count()))
            doors |= {end} & level.gates
            if position ^ bit not in seen:
                seen.add(position ^ bit)
                stack.append(position ^ bit)
    return doors


def with_one_piece_fewer(level: Level) -> Iterator[Level]:
    for wall in sorted(level.walls):
        yield replace(level, walls=level.walls - {wall})
    for gate in sorted(level.gates):
        yield replace(level, gates=level.gates - {gate})
