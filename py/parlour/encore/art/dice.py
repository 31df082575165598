"""Choices that follow from a word alone, and are the same on every Python."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_MODULUS = 2**64


class Dice:
    """A linear congruential generator, with Knuth's constants, that is fed its seed bytewise."""

    def __init__(self, seed: str) -> None:
        self._state = 0
        for byte in seed.encode(errors="replace"):
            self._state ^= byte
            self._step()

    def between(self, low: int, high: int) -> int:
        return low + self._step() % (high - low + 1)

    def pick(self, options: Sequence[T]) -> T:
        return options[self._step() % len(options)]

    def scatter(self, count: int, top: int, bottom: int) -> list[tuple[int, int]]:
        """Points across the card, one to a column so that they do not clump."""
        width = 96 // count
        return [
            (2 + column * width + self.between(0, width), self.between(top, bottom))
            for column in range(count)
        ]

    def _step(self) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % _MODULUS
        return self._state >> 33
