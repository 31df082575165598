"""Chance that repeats on every Python, which promises that of `Random.random` alone."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

__all__ = ["Dice"]

T = TypeVar("T")


class Dice:
    def __init__(self, seed: int | str) -> None:
        self.fraction = Random(str(seed).encode(errors="replace")).random

    def pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.fraction() * len(choices))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())
