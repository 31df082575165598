"""The exact solver.

The phase follows from how many arrows have left, so a position is only the set of arrows that
remain: a bit mask. All positions at one depth share a phase, and the search sweeps them a depth at
a time, merging lines of play that meet. Each position is therefore opened once, nothing recurses,
and only two depths are held at a time. A position carries how many orders reach it, the chance
that random play does, and one way there; whatever reaches the empty board is the answer.
"""

from dataclasses import dataclass
from math import lcm

from parlour.compass.level import Board, Level
from parlour.kit.errors import InputError

# An arrow's bit and its lane: that bit with those on its ray. It can leave when alone in the lane.
_Exit = tuple[int, int]
# Orders that reach a position, their chance as a numerator, and the bits of one such order.
_Arrivals = tuple[int, int, tuple[int, ...]]


@dataclass(frozen=True)
class Evidence:
    """What the search found."""

    order: tuple[str, ...] | None
    """The winning order that comes first in reading order, or None if there is none."""
    solutions: int
    """How many orders win."""
    random_odds: float
    """The chance of winning by picking uniformly among the legal releases."""
    positions: int
    """How many positions can be reached, this one included."""

    @property
    def solvable(self) -> bool:
        return self.order is not None


def solve(puzzle: Level | Board) -> Evidence:
    """Search every line of play from a level's start, or from a board as it stands."""
    board = puzzle.start if isinstance(puzzle, Level) else puzzle
    if not isinstance(board, Board):
        raise InputError(f"expected a level or a board, not {type(puzzle).__name__}")
    count = len(board.arrows)
    exits = [_exits(board, turns) for turns in range(4)]
    whole = lcm(*range(1, count + 1))  # Any number of choices divides it: chances stay exact.
    frontier: dict[int, _Arrivals] = {(1 << count) - 1: (1, 1, ())}
    positions = 1
    for depth in range(count):
        frontier = _advance(frontier, exits[depth % 4], whole)
        positions += len(frontier)
    if not frontier:
        return Evidence(None, 0, 0.0, positions)
    solutions, chance, bits = frontier[0]
    order = tuple(board.arrows[bit.bit_length() - 1].id for bit in bits)
    return Evidence(order, solutions, chance / whole**count, positions)


def _exits(board: Board, turns: int) -> list[_Exit]:
    """The arrows that no wall or closed gate would stop, so many turns from now."""
    level, phase = board.level, board.phase.turned(turns)
    bits = {arrow.cell: 1 << index for index, arrow in enumerate(board.arrows)}
    exits = []
    for cell, direction in board.arrows:
        ray, aperture = level.ray(cell, direction.turned(turns))
        if aperture.is_open(phase) and level.walls.isdisjoint(ray):
            exits.append((bits[cell], bits[cell] + sum(bits.get(other, 0) for other in ray)))
    return exits


def _advance(
    frontier: dict[int, _Arrivals], exits: list[_Exit], whole: int
) -> dict[int, _Arrivals]:
    """Every position one release deeper."""
    deeper: dict[int, _Arrivals] = {}
    for position, (orders, chance, way) in frontier.items():
        legal = [bit for bit, lane in exits if position & lane == bit]
        if not legal:
            continue
        share = chance * (whole // len(legal))
        for bit in legal:
            after = position ^ bit
            if known := deeper.get(after):
                deeper[after] = (known[0] + orders, known[1] + share, known[2])
            else:
                deeper[after] = (orders, share, (*way, bit))
    return deeper
