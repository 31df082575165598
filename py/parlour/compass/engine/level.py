"""The values of the game: directions, cells, apertures, a level, and a position on it.

All are immutable and hashable. A level and a board print in the format of a level file.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from parlour.kit.errors import InputError

SMALLEST_SIDE = 2
LARGEST_SIDE = 6
MOST_ARROWS = 20
TIERS = range(1, 6)


class Direction(StrEnum):
    """Where an arrow points, a side of the board, or the phase that the compass shows."""

    N = "N"
    E = "E"
    S = "S"
    W = "W"

    @property
    def quarters(self) -> int:
        """Quarter-turns clockwise from north."""
        return "NESW".index(self)

    @property
    def word(self) -> str:
        return ("north", "east", "south", "west")[self.quarters]

    @property
    def token(self) -> str:
        return "^>v<"[self.quarters]

    @property
    def step(self) -> tuple[int, int]:
        """One cell this way, as rows and columns."""
        return ((-1, 0), (0, 1), (1, 0), (0, -1))[self.quarters]

    def turned(self, quarters: int = 1) -> "Direction":
        return DIRECTIONS[(self.quarters + quarters) % 4]

    def __repr__(self) -> str:
        return repr(self.value)


DIRECTIONS = tuple(Direction)


class Cell(NamedTuple):
    """A square, counted from 1 at the top left. Cells sort in reading order."""

    row: int
    column: int

    @property
    def id(self) -> str:
        return f"r{self.row}c{self.column}"

    def __repr__(self) -> str:
        return self.id


class Arrow(NamedTuple):
    """An arrow as it points at one moment. Its cell is its identity."""

    cell: Cell
    direction: Direction

    @property
    def id(self) -> str:
        return self.cell.id


@dataclass(frozen=True, order=True)
class Aperture:
    """The end of a row or column. `index` is that row's or column's number."""

    side: Direction
    index: int
    open_phases: tuple[Direction, ...] = DIRECTIONS

    @property
    def kind(self) -> Literal["exit", "window", "port"]:
        if len(self.open_phases) == len(DIRECTIONS):
            return "exit"
        return "window" if len(self.open_phases) == 1 else "port"

    @property
    def token(self) -> str:
        return "-" if self.kind == "exit" else "".join(self.open_phases)

    def is_open(self, phase: Direction) -> bool:
        return phase in self.open_phases

    def __repr__(self) -> str:
        line = "column" if self.side in "NS" else "row"
        kind = self.kind if self.kind == "exit" else f"{self.token} {self.kind}"
        return f"the {kind} at the {self.side.word} end of {line} {self.index}"


@dataclass(frozen=True)
class Level:
    """A puzzle as authored. Its arrows are in reading order and point as in the starting phase."""

    rows: int
    columns: int
    arrows: tuple[Arrow, ...]
    walls: frozenset[Cell] = frozenset()
    gates: frozenset[Aperture] = frozenset()
    phase: Direction = Direction.N
    title: str | None = None
    tier: int | None = None
    lesson: str | None = None

    @property
    def start(self) -> "Board":
        return Board(self, self.arrows, self.phase)

    @property
    def cells(self) -> tuple[Cell, ...]:
        rows, columns = range(1, self.rows + 1), range(1, self.columns + 1)
        return tuple(Cell(row, column) for row in rows for column in columns)

    @property
    def apertures(self) -> tuple[Aperture, ...]:
        """The whole rim, plain exits included, side by side from the north."""
        return tuple(aperture for side in DIRECTIONS for aperture in self.rim(side))

    def rim(self, side: Direction) -> tuple[Aperture, ...]:
        length = self.columns if side in "NS" else self.rows
        return tuple(self.aperture(side, index) for index in range(1, length + 1))

    def aperture(self, side: Direction, index: int) -> Aperture:
        for gate in self.gates:
            if gate.side == side and gate.index == index:
                return gate
        return Aperture(side, index)

    def ray(self, cell: Cell, direction: Direction) -> tuple[tuple[Cell, ...], Aperture]:
        """The cells that lie this way from `cell`, nearest first, and the aperture beyond them."""
        down, right = direction.step
        row, column = cell.row + down, cell.column + right
        cells = []
        while 1 <= row <= self.rows and 1 <= column <= self.columns:
            cells.append(Cell(row, column))
            row, column = row + down, column + right
        return tuple(cells), self.aperture(direction, cell.column if down else cell.row)

    def __repr__(self) -> str:
        header = {"title": self.title, "tier": self.tier, "lesson": self.lesson}
        lines = [f"{key}: {value}" for key, value in header.items() if value]
        return "\n".join([*lines, repr(self.start)])


@dataclass(frozen=True)
class Board:
    """A position: the arrows that remain, in reading order and as they point now, and the phase."""

    level: Level
    arrows: tuple[Arrow, ...]
    phase: Direction

    @property
    def remaining(self) -> tuple[str, ...]:
        return tuple(arrow.id for arrow in self.arrows)

    @property
    def turns(self) -> int:
        """Quarter-turns since the start, which is how many arrows have left."""
        return len(self.level.arrows) - len(self.arrows)

    @property
    def won(self) -> bool:
        return not self.arrows

    def arrow(self, arrow_id: str) -> Arrow:
        """The remaining arrow with this ID. Any other ID raises InputError."""
        for arrow in self.arrows:
            if arrow.id == arrow_id:
                return arrow
        if any(arrow.id == arrow_id for arrow in self.level.arrows):
            raise InputError(f"arrow {arrow_id} has already been released")
        choices = ", ".join(self.remaining) or "none"
        raise InputError(f"there is no arrow {arrow_id!r:.40}; remaining: {choices}")

    def without(self, gone: Arrow) -> "Board":
        """The board once this arrow has left and everything has turned."""
        stay = (arrow for arrow in self.arrows if arrow.cell != gone.cell)
        turned = tuple(Arrow(cell, direction.turned()) for cell, direction in stay)
        return Board(self.level, turned, self.phase.turned())

    def __repr__(self) -> str:
        grid = list(self._token_rows())
        widths = [max(map(len, column)) for column in zip(*grid, strict=True)]
        lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in grid)
        return "\n".join([f"phase: {self.phase}", "", *lines])

    def _token_rows(self) -> Iterator[list[str]]:
        level = self.level
        north, east, south, west = ([end.token for end in level.rim(side)] for side in DIRECTIONS)
        tokens = dict.fromkeys(level.walls, "#") | {cell: way.token for cell, way in self.arrows}
        yield ["+", *north, "+"]
        for row, (left, right) in enumerate(zip(west, east, strict=True), start=1):
            cells = (Cell(row, column) for column in range(1, level.columns + 1))
            yield [left, *(tokens.get(cell, ".") for cell in cells), right]
        yield ["+", *south, "+"]
