"""Own: one of the mover's units. A click on the unit toggles between two submodes.

Primary picks a tile to move to or attack. Secondary shares the unit's height among its empty
neighbours, and knows the amounts by arithmetic alone: it never lists the splits.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from parlour.tribun.engine import actions
from parlour.tribun.engine.hexes import NEIGHBOURS, direction_to
from parlour.tribun.engine.units import HEIGHTS, Unit
from parlour.tribun.fsm.index import MoveIndex
from parlour.tribun.fsm.state import NOTHING, State, cycle, with_amount

__all__ = ["OwnPrimary", "OwnSecondary"]


@dataclass(frozen=True)
class OwnPrimary:
    name: ClassVar[str] = "Own.Primary"
    origin: int
    target: int | None = None
    i: int = 0

    @property
    def selected(self) -> frozenset[int]:
        return frozenset({self.origin} if self.target is None else {self.origin, self.target})

    def options(self, moves: MoveIndex) -> Sequence[int]:
        """By the secondary's pattern, then by the primary's, then ENSLAVE."""
        return () if self.target is None else moves.targets[self.origin][self.target]

    def clickable(self, moves: MoveIndex) -> frozenset[int]:
        return frozenset({self.origin, *moves.targets.get(self.origin, ())})

    def click(self, moves: MoveIndex, cid: int, d: int) -> State:
        if cid == self.origin:
            toggles = self.target is None and cid in moves.dividers
            return OwnSecondary(cid) if toggles else OwnPrimary(cid)
        count = len(moves.targets[self.origin][cid])
        if cid == self.target:
            return OwnPrimary(self.origin, cid, (self.i + d) % count)
        return OwnPrimary(self.origin, cid, 0 if d > 0 else count - 1)

    def word(self, moves: MoveIndex) -> int | None:
        return None if self.target is None else self.options(moves)[self.i]


@dataclass(frozen=True)
class OwnSecondary:
    name: ClassVar[str] = "Own.Secondary"
    origin: int
    alloc: tuple[int, ...] = NOTHING

    @property
    def selected(self) -> frozenset[int]:
        return frozenset({self.origin})

    @property
    def shares(self) -> dict[int, int]:
        """What each neighbour gets, by tile."""
        pairs = zip(NEIGHBOURS[self.origin], self.alloc, strict=True)
        return {cid: height for cid, height in pairs if height and cid is not None}

    def allowed(self, unit: Unit, direction: int) -> tuple[int, ...]:
        left_by_others = unit.p - sum(self.alloc) + self.alloc[direction]
        return (0, *(height for height in HEIGHTS if height <= left_by_others))

    def is_backstabb(self, unit: Unit) -> bool:
        return unit.s > 0 and unit.p in self.alloc

    def clickable(self, moves: MoveIndex) -> frozenset[int]:
        ring = NEIGHBOURS[self.origin]
        return self.selected | {cid for cid in ring if cid is not None and cid not in moves.units}

    def click(self, moves: MoveIndex, cid: int, d: int) -> State:
        if cid == self.origin:
            return OwnSecondary(cid) if any(self.alloc) else OwnPrimary(cid)
        direction = direction_to(self.origin, cid)
        height = cycle(self.allowed(moves.units[self.origin], direction), self.alloc[direction], d)
        return OwnSecondary(self.origin, with_amount(self.alloc, direction, height))

    def word(self, moves: MoveIndex) -> int | None:
        unit = moves.units[self.origin]
        if self.is_backstabb(unit):
            return actions.backstabb(self.origin, self.alloc.index(unit.p))
        if 8 in self.alloc:  # It would not fit in a split's three bits.
            return None
        return actions.split(self.origin, self.alloc)
