"""Deals boards that are solvable by construction, and makes small changes to them.

Pieces are placed and moved an orbit of the symmetry at a time, so that boards look composed.
"""

from dataclasses import replace
from itertools import combinations

from parlour.compass.bot.solver import Work
from parlour.compass.engine.level import DIRECTIONS, Aperture, Arrow, Cell, Level
from parlour.compass.making.dice import Dice
from parlour.compass.making.recipe import Recipe

__all__ = ["Orbit", "changed", "dealing", "furnishing", "orbits_of"]

Orbit = tuple[Cell, ...]


def orbits_of(recipe: Recipe) -> list[Orbit]:
    """The cells, grouped with their images under the symmetry."""

    def orbit(cell: Cell) -> Orbit:
        row, column = recipe.rows + 1 - cell.row, recipe.columns + 1 - cell.column
        across, opposite, below = Cell(cell.row, column), Cell(row, column), Cell(row, cell.column)
        images = {"mirror": [across], "half-turn": [opposite], "both": [across, opposite, below]}
        return tuple(sorted({cell, *images.get(recipe.symmetry, ())}))

    return sorted(set(map(orbit, Level(recipe.rows, recipe.columns, ()).cells)))


def dealing(recipe: Recipe, orbits: list[Orbit], dice: Dice) -> Work[Level | None]:
    """One try at a solvable level with the recipe's pieces."""
    yield 0
    free = dice.shuffled(orbits)
    cells, walls = _take(free, recipe.arrows), _take(free, recipe.walls)
    if (len(cells), len(walls)) != (recipe.arrows, recipe.walls):
        return None
    return (yield from furnishing(recipe, cells, walls, dice))


def furnishing(
    recipe: Recipe, cells: list[Cell], walls: list[Cell], dice: Dice
) -> Work[Level | None]:
    """One try at a solvable level with arrows in these cells, these walls, and any gates."""
    level = Level(recipe.rows, recipe.columns, (), frozenset(walls))
    for phases in [1] * recipe.windows + [2] * recipe.ports:
        level = _with_new_gate(level, phases, dice)
    return (yield from _aiming(level, cells, dice))


def _take(free: list[Orbit], count: int) -> list[Cell]:
    cells: list[Cell] = []
    for orbit in tuple(free):
        if len(cells) + len(orbit) <= count:
            cells += orbit
            free.remove(orbit)
    return cells


def _aiming(level: Level, cells: list[Cell], dice: Dice) -> Work[Level | None]:
    """Play the cells off the board by any open way, and point each arrow as that requires."""
    rays = {}
    for cell in cells:
        yield 0
        rays[cell] = [(direction, *level.ray(cell, direction)) for direction in DIRECTIONS]
    remaining, arrows = sorted(cells), []
    for turns in range(len(cells)):
        yield 0
        blockers, phase = level.walls.union(remaining), level.phase.turned(turns)
        ways = [
            (cell, direction)
            for cell in remaining
            for direction, ray, aperture in rays[cell]
            if blockers.isdisjoint(ray) and aperture.is_open(phase)
        ]
        if not ways:
            return None
        cell, direction = dice.pick(ways)
        arrows.append(Arrow(cell, direction.turned(-turns)))
        remaining.remove(cell)
    return replace(level, arrows=tuple(sorted(arrows)))


def changed(level: Level, orbits: list[Orbit], dice: Dice) -> Level:
    """The level after one small change. With no orbits, the arrows and walls stay in place."""
    roll = dice.fraction()
    if roll < 0.3 and level.gates:
        return _with_moved_gate(level, dice)
    if roll > 0.8 and orbits:
        return _with_swapped_orbits(level, orbits, dice)
    level = _with_turned_arrow(level, dice)
    return _with_turned_arrow(level, dice) if dice.fraction() < 0.4 else level


def _with_turned_arrow(level: Level, dice: Dice) -> Level:
    old = dice.pick(level.arrows)
    new = Arrow(old.cell, old.direction.turned(dice.pick((1, 2, 3))))
    return replace(level, arrows=tuple(new if arrow == old else arrow for arrow in level.arrows))


def _with_swapped_orbits(level: Level, orbits: list[Orbit], dice: Dice) -> Level:
    pieces = level.walls.union(arrow.cell for arrow in level.arrows)
    here = dice.pick([orbit for orbit in orbits if orbit[0] in pieces])
    there = dice.pick([orbit for orbit in orbits if len(orbit) == len(here)])
    moves = dict(zip(here + there, there + here, strict=True))
    arrows = sorted(Arrow(moves.get(cell, cell), direction) for cell, direction in level.arrows)
    walls = frozenset(moves.get(wall, wall) for wall in level.walls)
    return replace(level, arrows=tuple(arrows), walls=walls)


def _with_moved_gate(level: Level, dice: Dice) -> Level:
    gate = dice.pick(sorted(level.gates))
    return _with_new_gate(replace(level, gates=level.gates - {gate}), len(gate.open_phases), dice)


def _with_new_gate(level: Level, phases: int, dice: Dice) -> Level:
    taken = {(gate.side, gate.index) for gate in level.gates}
    sides = zip(DIRECTIONS, (level.columns, level.rows) * 2, strict=True)
    places = [(side, index + 1) for side, length in sides for index in range(length)]
    side, index = dice.pick([place for place in places if place not in taken])
    gate = Aperture(side, index, dice.pick(list(combinations(DIRECTIONS, phases))))
    return replace(level, gates=level.gates | {gate})
