"""Colours, heights and units, and the byte that a unit is on the board."""

from functools import cache
from typing import NamedTuple

from parlour.kit.errors import InputError

BLACK, WHITE = 0, 1
COLOUR_NAMES = ("black", "white")
HEIGHTS = (1, 2, 3, 4, 6, 8)

SLAVE_BITS = 0x38
COLOUR_BIT = 0x40
TRIBUN_BIT = 0x80

_BY_INDEX = (0, *HEIGHTS)


def slave_property(p: int, s: int) -> bool:
    """Whether a primary of height `p` can hold a slave of height `s`."""
    return s == 0 or (p <= 4 and 2 * p >= s)


def round_down(height: int) -> int:
    return height - 1 if height in (5, 7) else height


def is_clean_remainder(q: int, s: int) -> bool:
    """Whether a unit that gives height away may be left with `q`."""
    return q == 0 or (q in HEIGHTS and slave_property(q, s))


class Unit(NamedTuple):
    """A primary of height `p`, standing on a slave of height `s` unless that is 0.

    Any heights can be held, as a preview needs, but only a valid unit has a byte.
    """

    colour: int
    p: int
    s: int = 0
    tribun: bool = False

    @property
    def fault(self) -> str | None:
        """Why no such unit can stand on the board, or None if it can."""
        if self.colour not in (BLACK, WHITE):
            return f"{self.colour} is not a colour"
        if self.p not in HEIGHTS:
            return f"{self.p} is not a valid height"
        if self.s not in _BY_INDEX:
            return f"{self.s} is not a valid height"
        if self.tribun and self.s:
            return "a tribun cannot have a slave"
        if not slave_property(self.p, self.s):
            return f"a primary of {self.p} cannot hold a slave of {self.s}"
        return None

    @property
    def byte(self) -> int:
        if self.fault:
            raise InputError(self.fault)
        heights = _BY_INDEX.index(self.p) | _BY_INDEX.index(self.s) << 3
        return heights | self.colour << 6 | self.tribun << 7

    def lowered_to(self, q: int) -> "Unit | None":
        """Normalisation: what the tile holds once the primary is `q`. A slave may go free."""
        q = round_down(q)
        if q > 0 and slave_property(q, self.s):
            return self._replace(p=q)
        return Unit(1 - self.colour, self.s) if self.s else None

    def __str__(self) -> str:
        """`3`, `4/8` for a 4 on an enslaved 8, or `1*` for a tribun."""
        return f"{self.p}{f'/{self.s}' if self.s else ''}{'*' if self.tribun else ''}"


@cache
def unit_of(byte: int) -> Unit:
    """The unit that a byte stands for. Any other byte, 0 included, raises InputError."""
    primary, secondary = byte & 7, byte >> 3 & 7
    if 7 in (primary, secondary):
        raise InputError("height index 7 is unused")
    if not primary:
        raise InputError("a unit needs a primary height")
    unit = Unit(byte >> 6 & 1, _BY_INDEX[primary], _BY_INDEX[secondary], byte >= TRIBUN_BIT)
    if unit.fault:
        raise InputError(unit.fault)
    return unit


def check_colour(colour: object, role: str = "colour") -> int:
    if not isinstance(colour, int) or isinstance(colour, bool):
        raise InputError(f"the {role} is 0 (black) or 1 (white), not {type(colour).__name__}")
    if colour not in (BLACK, WHITE):
        raise InputError(f"the {role} is 0 (black) or 1 (white), and no other number")
    return int(colour)
