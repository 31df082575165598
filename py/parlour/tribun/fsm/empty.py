"""Empty: the neighbours of an empty tile give height to a new unit there.

Two donors cycle their gifts one by one. A third starts a symmetry, in which all give alike. The
two gifts lie untouched beneath it, which is how they come back when the symmetry ends.
"""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from parlour.tribun.engine import actions
from parlour.tribun.engine.actions import SYM_DIRECTIONS
from parlour.tribun.engine.hexes import NEIGHBOURS, direction_to
from parlour.tribun.engine.units import HEIGHTS, Unit
from parlour.tribun.fsm.index import MoveIndex
from parlour.tribun.fsm.state import NOTHING, cycle, with_amount

__all__ = ["Empty", "Symmetry", "possible_gifts"]

SYM6 = 0


def possible_gifts(donor: Unit) -> tuple[int, ...]:
    """From nothing to all: whatever leaves a valid height. A tribun gives all or nothing."""
    kept = () if donor.tribun else reversed(HEIGHTS)
    return (0, *(donor.p - height for height in kept if height < donor.p), donor.p)


class Symmetry(NamedTuple):
    config: int
    each: int

    @property
    def amounts(self) -> tuple[int, ...]:
        return (0, 1) if self.config == SYM6 else (0, 1, 2)


@dataclass(frozen=True)
class Empty:
    name: ClassVar[str] = "Empty"
    centre: int
    gifts: tuple[int, ...] = NOTHING
    symmetry: Symmetry | None = None

    @property
    def selected(self) -> frozenset[int]:
        return frozenset({self.centre})

    @property
    def giving(self) -> dict[int, int]:
        """What each donor gives now, by direction."""
        if self.symmetry:
            return dict.fromkeys(SYM_DIRECTIONS[self.symmetry.config], self.symmetry.each)
        return {direction: gift for direction, gift in enumerate(self.gifts) if gift}

    @property
    def shares(self) -> dict[int, int]:
        """The same, by tile."""
        giving, ring = self.giving, enumerate(NEIGHBOURS[self.centre])
        return {cid: giving[way] for way, cid in ring if way in giving and cid is not None}

    def clickable(self, moves: MoveIndex) -> frozenset[int]:
        ways = set(self.giving)
        if not self.symmetry:
            ways = ways.union(*(g for g in moves.donor_groups[self.centre] if g >= ways))
        ring = enumerate(NEIGHBOURS[self.centre])
        return self.selected | {cid for way, cid in ring if way in ways and cid is not None}

    def click(self, moves: MoveIndex, cid: int, d: int) -> "Empty":
        if cid == self.centre:
            return Empty(self.centre)
        if self.symmetry:
            each = cycle(self.symmetry.amounts, self.symmetry.each, d)
            symmetry = self.symmetry._replace(each=each) if each else None
            return Empty(self.centre, self.gifts, symmetry)
        direction, giving = direction_to(self.centre, cid), self.giving
        if len(giving) == 2 and direction not in giving:
            return self._enter_symmetry(moves, tuple(sorted([*giving, direction])), d)
        gift = cycle(possible_gifts(moves.units[cid]), self.gifts[direction], d)
        return Empty(self.centre, with_amount(self.gifts, direction, gift))

    def word(self, moves: MoveIndex) -> int | None:
        if self.symmetry:
            return actions.sym_combine(self.centre, *self.symmetry)
        if len(giving := self.giving) != 2:
            return None
        (dir_a, a), (dir_b, b) = giving.items()
        return actions.combine(self.centre, dir_a, dir_b, a, b)

    def _enter_symmetry(self, moves: MoveIndex, three: tuple[int, ...], d: int) -> "Empty":
        config = SYM_DIRECTIONS.index(three) if three in SYM_DIRECTIONS else SYM6
        # The third donor was clickable, so one of the two amounts is legal.
        each = next(
            each
            for each in (1, 2)[::d]
            if actions.sym_combine(self.centre, config, each) in moves.legal
        )
        return Empty(self.centre, self.gifts, Symmetry(config, each))
