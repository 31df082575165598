"""Searches for a level that fits a recipe. The same recipe and seed give the same level.

Random boards are mostly impossible or solve themselves, so the search starts from one that is
solvable by construction and climbs: it makes one small change and keeps it unless the level is
now further from the recipe. Now and then it keeps a slightly worse one, to get off a foothill, and
when it has stopped gaining it starts afresh.

Budgets are in steps, and the arithmetic is only what floating point rounds alike everywhere (no
logarithms), so a seed means the same on every machine.
"""

from dataclasses import replace
from itertools import count
from math import sqrt

from parlour.compass.bot.solver import T, Work, finish, solving
from parlour.compass.engine.level import Level
from parlour.compass.making.dice import Dice
from parlour.compass.making.layouts import Orbit, changed, dealing, orbits_of
from parlour.compass.making.recipe import Recipe, Symmetry, measuring
from parlour.compass.making.tiers import TIER_BANDS, tier_recipe, title
from parlour.kit.errors import InputError

__all__ = ["Recipe", "Symmetry", "climbing", "endless", "generate", "generating"]

STEPS = 20_000

_PATIENCE = 500
_COST_OF_A_DEAL = 5
_HALFWAY = 2_000
_SPARE_POSITIONS = 150


def generate(recipe: Recipe, seed: int | str, *, steps: int = STEPS) -> Level:
    """A level that fits the recipe. If `steps` changes find none, this raises InputError."""
    return finish(generating(recipe, seed, steps=steps))


def generating(recipe: Recipe, seed: int | str, *, steps: int = STEPS) -> Work[Level]:
    dice, orbits = Dice(seed), orbits_of(recipe)
    spent, dealt = 0, False
    while spent < steps:
        start = yield from _at(spent / steps, dealing(recipe, orbits, dice))
        spent += _COST_OF_A_DEAL
        if start:
            dealt = True
            level, taken = yield from _at(spent / steps, climbing(start, recipe, orbits, dice))
            if level:
                return level
            spent += taken
    if not dealt:
        raise InputError("found no solvable board with these pieces and this symmetry")
    raise InputError("found no such level; try another seed or grade, or more walls and gates")


def endless(tier: int, seed_text: str) -> Work[Level]:
    """A titled level within a tier's band. Case and spacing in the seed make no difference."""
    if tier not in TIER_BANDS:
        raise InputError(f"the tier is a number from 1 to {len(TIER_BANDS)}, not {tier!r}")
    dice = Dice(f"{tier} {' '.join(seed_text.lower().split())}")
    name, pauses = title(dice), count()
    search = _searching(tier, dice)
    try:
        while True:
            next(search)
            yield 1 - _HALFWAY / (_HALFWAY + next(pauses))
    except StopIteration as found:
        level: Level = found.value
        return replace(level, title=name, tier=tier)


def climbing(
    level: Level, recipe: Recipe, orbits: list[Orbit], dice: Dice, patience: int = _PATIENCE
) -> Work[tuple[Level | None, int]]:
    """Climb from a solvable level. Returns one that fits, if it gets there, and the steps taken."""
    evidence = yield from solving(level)
    least = current = yield from measuring(level, evidence, recipe)
    step = last_gain = 0
    while current > 1:
        if step - last_gain > patience:
            return None, step
        yield 0
        step += 1
        candidate = changed(level, orbits, dice)
        allowed = current / sqrt(sqrt(sqrt(1 - dice.fraction())))
        found = yield from solving(candidate, limit=evidence.positions * 1.5 + _SPARE_POSITIONS)
        if not found.solvable:
            continue
        yield 0
        if (distance := (yield from measuring(candidate, found, recipe, allowed))) < allowed:
            level, evidence, current = candidate, found, distance
        if current < least:
            least, last_gain = current, step
    return level, step


def _searching(tier: int, dice: Dice) -> Work[Level]:
    """Each fresh start takes a fresh recipe, so that no unlucky one can hold the search up."""
    while True:
        recipe = tier_recipe(tier, dice)
        orbits = orbits_of(recipe)
        if start := (yield from dealing(recipe, orbits, dice)):
            level, _ = yield from climbing(start, recipe, orbits, dice, _PATIENCE // 2)
            if level:
                return level


def _at(progress: float, work: Work[T]) -> Work[T]:
    """Do a part of a job, reporting the progress of the whole."""
    try:
        while True:
            next(work)
            yield progress
    except StopIteration as stop:
        result: T = stop.value
        return result
