"""What the five states have in common, and the cycle function."""

from collections.abc import Sequence
from typing import ClassVar, Protocol

from parlour.tribun.fsm.index import MoveIndex

__all__ = ["NOTHING", "State", "cycle", "with_amount"]

NOTHING = (0,) * 6  # An amount for each direction.


class State(Protocol):
    name: ClassVar[str]

    @property
    def selected(self) -> frozenset[int]: ...

    def clickable(self, moves: MoveIndex) -> frozenset[int]:
        """The tiles on which a click has a meaning."""

    def click(self, moves: MoveIndex, cid: int, d: int) -> "State":
        """The state after a click on one of those tiles."""

    def word(self, moves: MoveIndex) -> int | None:
        """The word that the selection spells, legal or not."""


def cycle(values: Sequence[int], value: int, d: int) -> int:
    return values[(values.index(value) + d) % len(values)]


def with_amount(amounts: tuple[int, ...], direction: int, amount: int) -> tuple[int, ...]:
    return (*amounts[:direction], amount, *amounts[direction + 1 :])
