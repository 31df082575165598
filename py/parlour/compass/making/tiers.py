"""The five tiers: how hard each is, and the recipes and titles of its endless levels."""

from math import inf
from typing import NamedTuple

from parlour.compass.making.dice import Dice
from parlour.compass.making.recipe import Recipe, Symmetry

__all__ = ["TIER_BANDS", "Band", "tier_recipe", "title"]


class Band(NamedTuple):
    """What a tier brings, and the least and most of each measure."""

    brings: str
    arrows: tuple[int, int]
    grades: tuple[int, int]
    odds: tuple[float, float]
    max_solutions: float = inf


TIER_BANDS = {
    1: Band("the turn", (2, 6), (0, 3), (0.5, 1)),
    2: Band("walls", (5, 8), (1, 3), (0.05, 0.25)),
    3: Band("windows", (6, 10), (1, 3), (0.01, 0.05)),
    4: Band("ports", (8, 12), (2, 4), (0.002, 0.01), 50),
    5: Band("everything", (10, 16), (3, 5), (0, 0.001), 50),
}

# The choices of side, arrows, walls, windows and ports.
_PIECES = {
    1: ((3, 4), (4, 5, 6), (1, 2), (0,), (0,)),
    2: ((4, 5), (6, 7, 8), (2, 3, 4), (0,), (0,)),
    3: ((4, 5), (7, 8, 9), (2, 3, 4), (2, 3), (0,)),
    4: ((4, 5, 6), (9, 10, 11), (2, 3, 4), (0, 1), (3, 4)),
    5: ((5, 6), (11, 12, 13), (4, 5, 6), (2, 3), (2, 3)),
}
_SYMMETRIES: tuple[Symmetry, ...] = ("mirror", "half-turn", "both")
_MOODS = ("Amber", "Distant", "Drifting", "Hidden", "Misty", "Moonlit", "Quiet", "Restless")
_PLACES = ("bay", "cape", "channel", "cove", "haven", "inlet", "lagoon", "reef", "shoal", "strait")


def tier_recipe(tier: int, dice: Dice) -> Recipe:
    band, (sides, *pieces) = TIER_BANDS[tier], _PIECES[tier]
    arrows, walls, windows, ports = map(dice.pick, pieces)
    return Recipe(
        dice.pick(sides),
        dice.pick(sides),
        arrows,
        walls,
        windows,
        ports,
        grade=(max(1, band.grades[0]), band.grades[1]),  # Grade 0 is for lessons.
        odds=band.odds,
        max_solutions=band.max_solutions,
        symmetry=dice.pick(_SYMMETRIES),
    )


def title(dice: Dice) -> str:
    return f"{dice.pick(_MOODS)} {dice.pick(_PLACES)}"
