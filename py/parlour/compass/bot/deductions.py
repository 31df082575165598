"""What a player can see of a position without trying a release: counting and order.

Every release left is a slot with a known phase, and winning gives each arrow a slot of its own.
Counting asks only which phases walls and gates leave to each arrow; by Hall's theorem the arrows
can be matched to the slots unless some set of phases has more arrows than slots. Order adds that an
arrow with one usable ray leaves after everything on it, which narrows the slots of both. (Two rays
from one cell share nothing, so only then does another arrow lie on all of them.)

Both are necessary for a win, so neither ever refutes a position that can be won. Positions and sets
of arrows are bit masks, as in the solver. Phases are counted in turns from the board given.
"""

from collections.abc import Iterator
from typing import NamedTuple

from parlour.compass.bot.solver import exits_of
from parlour.compass.engine.level import Board

__all__ = ["Deductions", "Jam", "Shortage", "bits_of"]

_EVERY_FOURTH = 0x11111
_PHASE_SETS = sorted(range(15), key=int.bit_count)  # All four together are never short.


class Shortage(NamedTuple):
    """These arrows can leave only in these phases, which come up fewer `times` than that."""

    arrows: int
    phases: int
    times: int


class Jam(NamedTuple):
    """An arrow must wait for these blockers, and then the arrows cannot all leave in time."""

    arrow: int
    blockers: int


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit


class Deductions:
    """Judges the positions that can follow one board."""

    def __init__(self, board: Board) -> None:
        self.count = len(board.arrows)
        self.start = (1 << self.count) - 1
        self._exits = exits_of(board)
        self._lanes = [dict(exits) for exits in self._exits]
        self._slots = dict.fromkeys(bits_of(self.start), 0)
        confined = [self.start]  # By set of phases: the arrows that can use no other.
        phase_slots = [0]
        for turns, lanes in enumerate(self._lanes):
            slots = _EVERY_FOURTH << turns & self.start
            for bit in lanes:
                self._slots[bit] |= slots
            confined = [arrows & ~sum(lanes) for arrows in confined] + confined
            phase_slots += [others | slots for others in phase_slots]
        self._demands = [(p, confined[p], phase_slots[p]) for p in _PHASE_SETS if confined[p]]

    def legal(self, position: int) -> list[int]:
        exits = self._exits[(self.count - position.bit_count()) % 4]
        return [bit for bit, lane in exits if position & lane == bit]

    def shortage(self, position: int) -> Shortage | None:
        """Refute the position by counting, with as few phases as will do."""
        gone = self.count - position.bit_count()
        for phases, arrows, slots in self._demands:
            if (arrows & position).bit_count() > (times := (slots >> gone).bit_count()):
                return Shortage(arrows & position, phases, times)
        return None

    def jam(self, position: int) -> Jam | None:
        """Refute by order a position that counting allows."""
        gone = self.count - position.bit_count()
        slots = {bit: mask >> gone << gone for bit, mask in self._slots.items() if bit & position}
        waits = list(self._waits(position, slots))
        if not waits:
            return None
        if jam := _narrow(slots, waits):
            return jam
        crowd = _crowd(slots)
        return next((wait for wait in waits if (wait.arrow | wait.blockers) & crowd), None)

    def _waits(self, position: int, slots: dict[int, int]) -> Iterator[Jam]:
        for bit, mask in slots.items():
            turns = (mask.bit_length() - 1) % 4
            one_ray = mask and not mask & ~(_EVERY_FOURTH << turns)
            if one_ray and (blockers := self._lanes[turns][bit] & position ^ bit):
                yield Jam(bit, blockers)


def _narrow(slots: dict[int, int], waits: list[Jam]) -> Jam | None:
    """Strike out slots until each arrow can follow its blockers. Returns a wait that cannot be."""
    before = None
    while before != slots:
        before = dict(slots)
        for wait in waits:
            for blocker in bits_of(wait.blockers):
                earliest = slots[blocker] & -slots[blocker]
                slots[wait.arrow] &= -(earliest << 1)
                if not slots[wait.arrow]:
                    return Jam(wait.arrow, blocker)
                latest = 1 << slots[wait.arrow].bit_length() - 1
                slots[blocker] &= latest - 1
    return None


def _crowd(slots: dict[int, int]) -> int:
    """Arrows that have too few slots between them, or 0 if each can have its own."""
    holders: dict[int, int] = {}
    free = -1
    tried = 0

    def seat(arrow: int) -> bool:
        nonlocal free, tried
        if vacant := slots[arrow] & free:
            holders[vacant & -vacant] = arrow
            free ^= vacant & -vacant
            return True
        while taken := slots[arrow] & ~tried:
            tried |= (slot := taken & -taken)
            if seat(holders[slot]):
                holders[slot] = arrow
                return True
        return False

    for arrow in slots:
        tried = 0
        if not seat(arrow):
            return arrow + sum(holders[slot] for slot in bits_of(tried))
    return 0
