"""The exact solver.

Every release turns the compass once, so the arrows that remain tell the phase too, and a bit mask
is a whole position. All positions at one depth share a phase, and the search sweeps them a depth at
a time, merging lines of play that meet. Each position is therefore opened once, nothing recurses,
and only two depths are held at a time. A position carries how many orders reach it, the chance that
random play does, and one way there; whatever reaches the empty board is the answer.

A depth can hold 184,756 positions. It is kept in many small tables, each dropped once read, so that
growing or freeing one never holds up the page. They hold only numbers, which the garbage collector
need not visit.
"""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cache
from math import factorial, inf, lcm
from typing import TypeVar

from parlour.compass.engine.level import DIRECTIONS, MOST_ARROWS, Board, Cell, Direction, Level
from parlour.kit.errors import InputError

__all__ = ["Evidence", "Exits", "Work", "board_of", "exits_of", "finish", "solve", "solving"]

T = TypeVar("T")
Work = Generator[float, None, T]
"""A long job. It yields its progress, from 0 to 1, every millisecond or so, and returns a T."""

Exits = list[list[tuple[int, int]]]
"""For 0 to 3 turns from now, the bit and lane of each arrow that no wall or gate would stop.

A lane is the arrow's bit with those on its ray. The arrow can leave when it is alone there.
"""

# For each position, one number. From its high bits to its low: the chance of reaching the position
# as a numerator, how many orders do, and the first of them.
_Table = dict[int, int]

_TABLE_BITS = 12
_DIGIT_BITS = 5  # An order is a number with one digit for each arrow.
_ORDERS_AT = _DIGIT_BITS * MOST_ARROWS
_CHANCE_AT = _ORDERS_AT + factorial(MOST_ARROWS).bit_length()
_WAY = (1 << _ORDERS_AT) - 1
_ORDERS = (1 << _CHANCE_AT) - 1 - _WAY
_STRIDE = 32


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


def finish(work: Work[T]) -> T:
    """Do a job in one go."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        result: T = stop.value
        return result


def solve(puzzle: Level | Board) -> Evidence:
    """Search every line of play from a level's start, or from a board as it stands."""
    return finish(solving(puzzle))


def solving(puzzle: Level | Board, *, limit: float = inf) -> Work[Evidence]:
    """`solve`, a little at a time. Past `limit` positions it gives up, and reports no order."""
    board = board_of(puzzle)
    count, exits = len(board.arrows), exits_of(board)
    whole = lcm(*range(1, count + 1))  # Any number of choices divides it: chances stay exact.
    start, positions = (1 << count) - 1, 0
    frontier: list[_Table] = [{} for _ in range((start >> _TABLE_BITS) + 1)]
    frontier[-1][start] = 1 << _CHANCE_AT | 1 << _ORDERS_AT
    for depth in range(count):
        lanes = exits[depth % 4]
        deeper: list[_Table] = [{} for _ in frontier]
        while frontier:
            for position, arrivals in frontier.pop().items():
                positions += 1
                if not positions % _STRIDE:
                    yield max(depth / count / 2, positions / (start + 1))
                if legal := [bit for bit, lane in lanes if position & lane == bit]:
                    _open(position, legal, arrivals, whole // len(legal), deeper)
        if positions > limit or not any(frontier := deeper):
            return Evidence(None, 0, 0.0, positions)
    wins = frontier[0][0]
    solutions, odds = (wins & _ORDERS) >> _ORDERS_AT, (wins >> _CHANCE_AT) / whole**count
    return Evidence(_order(board, wins & _WAY), solutions, odds, positions + 1)


def board_of(puzzle: Level | Board) -> Board:
    board = puzzle.start if isinstance(puzzle, Level) else puzzle
    if not isinstance(board, Board):
        raise InputError(f"expected a level or a board, not {type(puzzle).__name__}")
    return board


def exits_of(board: Board) -> Exits:
    level, phases = board.level, DIRECTIONS[board.phase.quarters :] + DIRECTIONS
    bits = {arrow.cell: 1 << index for index, arrow in enumerate(board.arrows)}
    gates = {(gate.side, gate.index): gate.open_phases for gate in level.gates}
    exits: Exits = [[], [], [], []]
    for cell, direction in board.arrows:
        for turns, (ray, end) in enumerate(_rays(level.rows, level.columns, cell, direction)):
            if level.walls.isdisjoint(ray) and phases[turns] in gates.get(end, phases):
                lane = bit = bits[cell]
                for other in ray:
                    lane |= bits.get(other, 0)
                exits[turns].append((bit, lane))
    return exits


@cache
def _rays(
    rows: int, columns: int, cell: Cell, direction: Direction
) -> list[tuple[tuple[Cell, ...], tuple[Direction, int]]]:
    """An arrow's ray, and the place where it meets the rim, after 0 to 3 turns."""
    rays = (Level(rows, columns, ()).ray(cell, direction.turned(turns)) for turns in range(4))
    return [(cells, (end.side, end.index)) for cells, end in rays]


def _open(position: int, legal: list[int], arrivals: int, share: int, deeper: list[_Table]) -> None:
    """Pass what has reached a position on to those one release deeper."""
    flow = (arrivals >> _CHANCE_AT) * share << _CHANCE_AT | arrivals & _ORDERS
    way = (arrivals & _WAY) << _DIGIT_BITS
    for bit in legal:
        after, onward = position ^ bit, way | bit.bit_length()
        table = deeper[after >> _TABLE_BITS]
        if (known := table.get(after)) is None:
            table[after] = flow | onward
        elif (rival := known & _WAY) < onward:
            table[after] = known + flow
        else:
            table[after] = known + flow - rival + onward


def _order(board: Board, way: int) -> tuple[str, ...]:
    order = []
    while way:
        way, digit = divmod(way, 1 << _DIGIT_BITS)
        order.append(board.arrows[digit - 1].id)
    return tuple(reversed(order))
