"""The 32-bit action words: one function to build each kind, and `decode` to take one apart.

Nothing here knows a board, so a word may be well formed and still illegal. A value that does not
fit its field raises InputError, and never spills into the next one.
"""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from parlour.kit.errors import InputError
from parlour.tribun.engine.hexes import NEIGHBOURS, check_tile, tile_name


class Opcode(IntEnum):
    MOVE = 0
    KILL = 1
    LIBERATE = 2
    DAMAGE = 3
    ENSLAVE = 4
    COMBINE = 5
    SYM_COMBINE = 6
    SPLIT = 7
    BACKSTABB = 8
    ATTACK_TRIBUN = 9
    DRAW = 10
    END = 11


class DrawKind(IntEnum):
    OFFER = 0
    RETRACT = 1
    ACCEPT = 2
    DECLINE = 3


class EndReason(IntEnum):
    RESIGN = 0
    NO_LEGAL_ACTION = 1
    OUT_OF_TIME = 2
    GAME_TIME = 3


# The donors' directions, by SYM_COMBINE's config: sym6, 3+ and 3-.
SYM_DIRECTIONS = ((0, 1, 2, 3, 4, 5), (0, 4, 5), (1, 2, 3))

# The widths of each opcode's fields, from bit 0 up.
_WIDTHS = {
    Opcode.MOVE: (7, 7, 1),
    Opcode.KILL: (7, 7, 1),
    Opcode.LIBERATE: (7,),
    Opcode.DAMAGE: (7, 3),
    Opcode.ENSLAVE: (7, 7),
    Opcode.COMBINE: (7, 3, 3, 3, 3),
    Opcode.SYM_COMBINE: (7, 2, 2),
    Opcode.SPLIT: (7, 3, 3, 3, 3, 3, 3),
    Opcode.BACKSTABB: (7, 3),
    Opcode.ATTACK_TRIBUN: (7, 7, 1),
    Opcode.DRAW: (2, 1),
    Opcode.END: (2, 1),
}


class Action(NamedTuple):
    """A word's meaning, with directions turned into tiles. Unused fields keep their defaults."""

    opcode: Opcode
    origin: int = -1  # the unit that goes, attacks or splits
    target: int = -1  # where it goes, the enemy that is attacked, or a combination's centre
    part: int = 0
    amount: int = 0  # the height that DAMAGE takes
    shares: tuple[tuple[int, int], ...] = ()  # (tile, height) given by donors, or got in a split
    kind: int = 0  # SYM_COMBINE's config, a DrawKind or an EndReason
    colour: int = 0  # ATTACK_TRIBUN's winner, DRAW's actor or END's loser


def move(origin: int, target: int, part: int = 0) -> int:
    return _pack(Opcode.MOVE, origin, target, part)


def kill(attacker: int, target: int, part: int = 0) -> int:
    return _pack(Opcode.KILL, attacker, target, part)


def liberate(target: int) -> int:
    return _pack(Opcode.LIBERATE, target)


def damage(target: int, amount: int) -> int:
    return _pack(Opcode.DAMAGE, target, amount - 1)


def enslave(attacker: int, target: int) -> int:
    return _pack(Opcode.ENSLAVE, attacker, target)


def combine(centre: int, dir_a: int, dir_b: int, a: int, b: int) -> int:
    """The donors may come in either order: the word has the lower direction first."""
    if dir_a > dir_b:
        dir_a, dir_b, a, b = dir_b, dir_a, b, a
    return _pack(Opcode.COMBINE, centre, dir_a, dir_b, a - 1, b - 1)


def sym_combine(centre: int, config: int, each: int) -> int:
    return _pack(Opcode.SYM_COMBINE, centre, config, each - 1)


def split(actor: int, heights: Sequence[int]) -> int:
    """`heights` has a height from 0 to 7 for each of the six directions."""
    return _pack(Opcode.SPLIT, actor, *heights)


def backstabb(actor: int, direction: int) -> int:
    return _pack(Opcode.BACKSTABB, actor, direction)


def attack_tribun(attacker: int, tribun: int, winner: int) -> int:
    return _pack(Opcode.ATTACK_TRIBUN, attacker, tribun, winner)


def draw(kind: int, colour: int) -> int:
    return _pack(Opcode.DRAW, kind, colour)


def end(reason: int, loser: int = 0) -> int:
    return _pack(Opcode.END, reason, loser)


def opcode_of(word: int) -> Opcode:
    return Opcode(word >> 28)


def check_word(word: object) -> int:
    if not isinstance(word, int) or isinstance(word, bool):
        raise InputError(f"an action word is an int, not {type(word).__name__}")
    if word < 0:
        raise InputError("an action word cannot be negative")
    if word >> 32:
        raise InputError(f"an action word has 32 bits, not {word.bit_length()}")
    return word


def decode(word: int) -> Action:
    """What a word says. One that could mean nothing on any board raises InputError."""
    check_word(word)
    try:
        return _interpret(*_unpack(word))
    except InputError as error:
        raise error.within(f"word {word:#010x}") from None


def _pack(opcode: Opcode, *fields: int) -> int:
    word, shift = opcode << 28, 0
    for value, width in zip(fields, _WIDTHS[opcode], strict=True):
        if value >> width:
            raise InputError(f"a number is out of range for {opcode.name}")
        word |= value << shift
        shift += width
    return word


def _unpack(word: int) -> tuple[Opcode, list[int]]:
    if word >> 28 > Opcode.END:
        raise InputError(f"opcode {word >> 28} is unused")
    opcode, rest, fields = opcode_of(word), word & 0x0FFF_FFFF, []
    for width in _WIDTHS[opcode]:
        rest, value = divmod(rest, 1 << width)
        fields.append(value)
    if rest:
        raise InputError(f"bits {sum(_WIDTHS[opcode])} to 27 of {opcode.name} must be 0")
    return opcode, fields


def _interpret(opcode: Opcode, fields: list[int]) -> Action:
    if opcode >= Opcode.DRAW:
        kind, colour = fields
        if opcode is Opcode.END and kind == EndReason.GAME_TIME and colour:
            raise InputError("nobody loses when the game's time is up, so bit 2 must be 0")
        return Action(opcode, kind=kind, colour=colour)
    tile = check_tile(fields[0])
    match opcode, fields[1:]:
        case Opcode.MOVE | Opcode.KILL, [target, part]:
            return Action(opcode, tile, check_tile(target), part)
        case Opcode.ENSLAVE, [target]:
            return Action(opcode, tile, check_tile(target))
        case Opcode.ATTACK_TRIBUN, [target, winner]:
            return Action(opcode, tile, check_tile(target), colour=winner)
        case Opcode.DAMAGE, [amount]:
            return Action(opcode, target=tile, amount=amount + 1)
        case Opcode.BACKSTABB, [direction]:
            return Action(opcode, tile, _neighbour(tile, direction))
        case Opcode.COMBINE, [dir_a, dir_b, a, b]:
            if dir_a >= dir_b:
                raise InputError("the donors must be in two directions, the lower first")
            donors = _shares(tile, [(dir_a, a + 1), (dir_b, b + 1)])
            return Action(opcode, target=tile, shares=donors)
        case Opcode.SYM_COMBINE, [config, each]:
            if config >= len(SYM_DIRECTIONS):
                raise InputError(f"config {config} is unused")
            donors = _shares(tile, [(direction, each + 1) for direction in SYM_DIRECTIONS[config]])
            return Action(opcode, target=tile, shares=donors, kind=config)
        case Opcode.SPLIT, heights:
            if not any(heights):
                raise InputError("a split must give height to a neighbour")
            return Action(opcode, tile, shares=_shares(tile, enumerate(heights)))
        case _:
            return Action(Opcode.LIBERATE, target=tile)


def _shares(tile: int, heights: Iterable[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    return tuple((_neighbour(tile, direction), height) for direction, height in heights if height)


def _neighbour(tile: int, direction: int) -> int:
    neighbour = NEIGHBOURS[tile][direction] if direction < 6 else None
    if neighbour is None:
        raise InputError(f"{tile_name(tile)} has no neighbour in direction {direction}")
    return neighbour
