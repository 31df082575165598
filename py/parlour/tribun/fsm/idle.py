"""Idle: nothing is selected, and a click chooses the state to enter."""

from dataclasses import dataclass
from typing import ClassVar

from parlour.tribun.fsm.empty import Empty
from parlour.tribun.fsm.enemy import Enemy
from parlour.tribun.fsm.index import MoveIndex
from parlour.tribun.fsm.own import OwnPrimary, OwnSecondary
from parlour.tribun.fsm.state import State

__all__ = ["Idle"]


@dataclass(frozen=True)
class Idle:
    name: ClassVar[str] = "Idle"

    @property
    def selected(self) -> frozenset[int]:
        return frozenset()

    def clickable(self, moves: MoveIndex) -> frozenset[int]:
        return moves.starts

    def click(self, moves: MoveIndex, cid: int, d: int) -> State:
        if cid in moves.attacks:
            return Enemy(cid)
        if cid in moves.donor_groups:
            return Empty(cid)
        return OwnPrimary(cid) if cid in moves.targets else OwnSecondary(cid)

    def word(self, moves: MoveIndex) -> None:
        return None
