"""Searches for a level that fits a recipe. The same recipe and seed give the same level.

Random boards are mostly impossible or solve themselves, so the search starts from one that is
solvable by construction and climbs: it makes one small change and keeps it unless the level is
now further from the recipe. Now and then it keeps a slightly worse one, to get off a foothill.
Pieces are placed and moved an orbit of the symmetry at a time, so that boards look composed.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations
from math import inf, log
from random import Random
from typing import Literal

from parlour.compass.level import (
    DIRECTIONS,
    MAX_ARROWS,
    MAX_SIDE,
    MIN_SIDE,
    Aperture,
    Arrow,
    Cell,
    Level,
)
from parlour.compass.resolver import ReleaseResolver
from parlour.compass.solver import Evidence, solve
from parlour.kit.errors import InputError

__all__ = ["Recipe", "Symmetry", "distance", "generate"]

Symmetry = Literal["none", "mirror", "half-turn"]
_Orbit = tuple[Cell, ...]

_ODDS_TOLERANCE = log(1.15)
_MEAN_SETBACK = 0.12
_DEALS = 2000


@dataclass(frozen=True)
class Recipe:
    """The size and pieces that a level must have, and the difficulty to aim at."""

    rows: int
    columns: int
    arrows: int
    walls: int = 0
    windows: int = 0
    ports: int = 0
    odds: float = 0.1
    max_solutions: int = 50
    symmetry: Symmetry = "none"

    def __post_init__(self) -> None:
        if not all(MIN_SIDE <= side <= MAX_SIDE for side in (self.rows, self.columns)):
            raise InputError(f"a board has {MIN_SIDE} to {MAX_SIDE} rows and columns")
        if not 1 <= self.arrows <= MAX_ARROWS:
            raise InputError(f"a level has 1 to {MAX_ARROWS} arrows")
        if not 0 <= self.walls <= self.rows * self.columns - self.arrows:
            raise InputError("the arrows and walls do not fit on the board")
        if not 0 <= self.windows <= self.windows + self.ports <= 2 * (self.rows + self.columns):
            raise InputError("the windows and ports do not fit in the rim")
        if not 0 < self.odds <= 1 or self.max_solutions < 1:
            raise InputError("aim at odds above 0 and at most 1, and at one solution or more")


def generate(recipe: Recipe, seed: int, *, steps: int = 5000) -> Level:
    """A solvable level with the recipe's pieces: the nearest to its aims after `steps` changes."""
    random = Random(seed)
    orbits = _orbits(recipe)
    best = level = _first_solvable(recipe, orbits, random)
    least = current = distance(level, recipe)
    for _ in range(steps):
        if least == 0:
            break
        candidate = _changed(level, orbits, random)
        allowed = current + random.expovariate(1 / _MEAN_SETBACK)
        if (score := distance(candidate, recipe, give_up_at=allowed)) < allowed:
            level, current = candidate, score
        if current < least:
            best, least = level, current
    return best


def distance(level: Level, recipe: Recipe, *, give_up_at: float = inf) -> float:
    """How far a level is from the recipe's aims: 0 if it meets them, infinite if unsolvable."""
    total = 0.0
    for fault in _faults(level, recipe):
        total += fault
        if total >= give_up_at:
            break
    return total


def _faults(level: Level, recipe: Recipe) -> Iterator[float]:
    """The cheapest to judge come first, since most candidates never need the rest."""
    evidence = solve(level)
    if not evidence.solvable:
        yield inf
    yield max(0, abs(log(evidence.random_odds / recipe.odds)) - _ODDS_TOLERANCE)
    yield max(0, log(evidence.solutions / recipe.max_solutions)) / 2
    exits, unchosen = _walk(level, evidence)
    yield 0.3 * max(0, len(level.gates) / 2 - len(level.gates & exits))
    yield 0.5 * (unchosen and recipe.odds < 0.5)
    for simpler in _with_one_piece_fewer(level):
        other = solve(simpler)
        is_clutter = (other.solutions, other.random_odds) == (
            evidence.solutions,
            evidence.random_odds,
        )
        yield 0.3 * is_clutter


def _walk(level: Level, evidence: Evidence) -> tuple[set[Aperture], bool]:
    """The apertures that the winning order uses, and whether it always takes the first choice."""
    board, exits, unchosen = level.start, set(), True
    for arrow in evidence.order or ():
        unchosen = unchosen and arrow == ReleaseResolver.legal(board)[0]
        release = ReleaseResolver.resolve(board, arrow)
        exits.add(release.aperture)
        board = release.board
    return exits, unchosen


def _with_one_piece_fewer(level: Level) -> Iterator[Level]:
    for wall in sorted(level.walls):
        yield replace(level, walls=level.walls - {wall})
    for gate in sorted(level.gates):
        yield replace(level, gates=level.gates - {gate})


def _orbits(recipe: Recipe) -> list[_Orbit]:
    """The cells, grouped with their images under the symmetry."""

    def orbit(cell: Cell) -> _Orbit:
        row = recipe.rows + 1 - cell.row if recipe.symmetry == "half-turn" else cell.row
        image = cell if recipe.symmetry == "none" else Cell(row, recipe.columns + 1 - cell.column)
        return tuple(sorted({cell, image}))

    return sorted(set(map(orbit, Level(recipe.rows, recipe.columns, ()).cells)))


def _first_solvable(recipe: Recipe, orbits: list[_Orbit], random: Random) -> Level:
    for _ in range(_DEALS):
        free = random.sample(orbits, len(orbits))
        cells, walls = _take(free, recipe.arrows), _take(free, recipe.walls)
        if (len(cells), len(walls)) != (recipe.arrows, recipe.walls):
            continue
        level = Level(recipe.rows, recipe.columns, (), frozenset(walls))
        for phases in [1] * recipe.windows + [2] * recipe.ports:
            level = _with_new_gate(level, phases, random)
        if arrows := _aimed_to_win(level, cells, random):
            return replace(level, arrows=arrows)
    raise InputError("found no solvable board with these pieces and this symmetry")


def _take(free: list[_Orbit], count: int) -> list[Cell]:
    cells: list[Cell] = []
    for orbit in tuple(free):
        if len(cells) + len(orbit) <= count:
            cells += orbit
            free.remove(orbit)
    return cells


def _aimed_to_win(level: Level, cells: list[Cell], random: Random) -> tuple[Arrow, ...] | None:
    """Play the cells off the board by any open way, and point each arrow as that requires."""
    remaining, arrows = sorted(cells), []
    for turns in range(len(cells)):
        blockers, ways = level.walls.union(remaining), []
        for cell in remaining:
            for direction in DIRECTIONS:
                ray, aperture = level.ray(cell, direction)
                if blockers.isdisjoint(ray) and aperture.is_open(level.phase.turned(turns)):
                    ways.append(Arrow(cell, direction.turned(-turns)))
        if not ways:
            return None
        arrows.append(random.choice(ways))
        remaining.remove(arrows[-1].cell)
    return tuple(sorted(arrows))


def _changed(level: Level, orbits: list[_Orbit], random: Random) -> Level:
    changes: list[Callable[[], Level]] = [
        lambda: _with_turned_arrow(level, random),
        lambda: _with_turned_arrow(_with_turned_arrow(level, random), random),
        lambda: _with_swapped_orbits(level, orbits, random),
    ]
    if level.gates:
        changes.append(lambda: _with_moved_gate(level, random))
    return random.choice(changes)()


def _with_turned_arrow(level: Level, random: Random) -> Level:
    old = random.choice(level.arrows)
    new = Arrow(old.cell, old.direction.turned(random.randint(1, 3)))
    return replace(level, arrows=tuple(new if arrow == old else arrow for arrow in level.arrows))


def _with_swapped_orbits(level: Level, orbits: list[_Orbit], random: Random) -> Level:
    pieces = level.walls.union(arrow.cell for arrow in level.arrows)
    here = random.choice([orbit for orbit in orbits if orbit[0] in pieces])
    there = random.choice([orbit for orbit in orbits if len(orbit) == len(here)])
    moves = dict(zip(here + there, there + here, strict=True))
    arrows = sorted(Arrow(moves.get(cell, cell), direction) for cell, direction in level.arrows)
    walls = frozenset(moves.get(wall, wall) for wall in level.walls)
    return replace(level, arrows=tuple(arrows), walls=walls)


def _with_moved_gate(level: Level, random: Random) -> Level:
    gate = random.choice(sorted(level.gates))
    return _with_new_gate(replace(level, gates=level.gates - {gate}), len(gate.open_phases), random)


def _with_new_gate(level: Level, phases: int, random: Random) -> Level:
    place = random.choice([end for end in level.apertures if end.kind == "exit"])
    gate = replace(place, open_phases=random.choice(list(combinations(DIRECTIONS, phases))))
    return replace(level, gates=level.gates | {gate})
