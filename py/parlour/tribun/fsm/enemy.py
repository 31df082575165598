"""Enemy: cycle through what an attack can do to one unit, without choosing the attackers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from parlour.tribun.fsm.index import MoveIndex

__all__ = ["Enemy"]


@dataclass(frozen=True)
class Enemy:
    name: ClassVar[str] = "Enemy"
    target: int
    i: int = 0

    @property
    def selected(self) -> frozenset[int]:
        return frozenset({self.target})

    def options(self, moves: MoveIndex) -> Sequence[int]:
        """DAMAGE from least to most, then LIBERATE."""
        return moves.attacks[self.target]

    def clickable(self, moves: MoveIndex) -> frozenset[int]:
        return self.selected

    def click(self, moves: MoveIndex, cid: int, d: int) -> "Enemy":
        return Enemy(self.target, (self.i + d) % len(self.options(moves)))

    def word(self, moves: MoveIndex) -> int:
        return self.options(moves)[self.i]
