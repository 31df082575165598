"""A position's legal actions, arranged by the tile that a player clicks to begin them.

Nearly all the actions of a crowded position are splits, and all that the machine asks of them is
who can split. So no Python loop visits them: sorting puts them side by side, and their actors are
the low bytes of that run, taken as one slice.
"""

import struct
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from parlour.tribun.engine.actions import SYM_DIRECTIONS, Opcode
from parlour.tribun.engine.position import Position

__all__ = ["MoveIndex", "index_of"]

_TILE_BITS = 0x7F
_PART_BIT = 1 << 14


class MoveIndex:
    """Built once for a position, then only read."""

    def __init__(self, position: Position) -> None:
        self.legal = position.legal_actions()
        self.units = position.units()
        words = sorted(self.legal)

        def of(opcode: Opcode) -> list[int]:
            return words[bisect_left(words, opcode << 28) : bisect_left(words, opcode + 1 << 28)]

        self.attacks = _by_tile(of(Opcode.DAMAGE) + of(Opcode.LIBERATE))
        self.targets = _by_origin_and_target(
            _secondary_first(of(Opcode.MOVE) + of(Opcode.KILL))
            + of(Opcode.ENSLAVE)
            + of(Opcode.ATTACK_TRIBUN)
        )
        self.donor_groups = _donor_groups(of(Opcode.COMBINE), of(Opcode.SYM_COMBINE))
        self.dividers = _actors(of(Opcode.SPLIT) + of(Opcode.BACKSTABB))
        self.starts = self.dividers.union(self.attacks, self.targets, self.donor_groups)


@lru_cache(maxsize=8)
def index_of(position: Position) -> MoveIndex:
    return MoveIndex(position)


def _secondary_first(words: list[int]) -> list[int]:
    return sorted(words, key=lambda word: not word & _PART_BIT)


def _by_tile(words: list[int]) -> dict[int, Sequence[int]]:
    found = defaultdict(list)
    for word in words:
        found[word & _TILE_BITS].append(word)
    return dict(found)


def _by_origin_and_target(words: list[int]) -> dict[int, dict[int, list[int]]]:
    found: dict[int, dict[int, list[int]]] = {}
    for word in words:
        targets = found.setdefault(word & _TILE_BITS, {})
        targets.setdefault(word >> 7 & _TILE_BITS, []).append(word)
    return found


def _donor_groups(pairs: list[int], symmetric: list[int]) -> dict[int, set[frozenset[int]]]:
    """For each centre, the sets of directions that can give together, whatever the amounts."""
    found = defaultdict(set)
    for word in {word & 0x1FFF for word in pairs}:
        found[word & _TILE_BITS].add(frozenset((word >> 7 & 7, word >> 10)))
    for word in symmetric:
        found[word & _TILE_BITS].add(frozenset(SYM_DIRECTIONS[word >> 7 & 3]))
    return dict(found)


def _actors(words: list[int]) -> frozenset[int]:
    low_bytes = struct.pack(f"<{len(words)}I", *words)[::4]
    return frozenset(byte & _TILE_BITS for byte in set(low_bytes))
