"""Every legal board action, in four stages over plain bytes: attacks, moves, combinations, splits.

A stage takes a valid board and the mover's `army`, and gives a list of words without repeats, so
a search can stop after any of them. Speed comes from asking each question once: what two units can
give, or how one can split, depends only on their bytes and on which neighbours are free. Those
answers are cached as the high bits of words, and a position only adds the tile. For the same
reason words are put together here with shifts; `actions` has their layout.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations as pairs

from parlour.tribun.engine.actions import SYM_DIRECTIONS, Opcode
from parlour.tribun.engine.hexes import NEIGHBOURS, TILES, opposite
from parlour.tribun.engine.patterns import jumps, patterns_of
from parlour.tribun.engine.units import (
    COLOUR_BIT,
    HEIGHTS,
    SLAVE_BITS,
    is_clean_remainder,
    round_down,
    slave_property,
    unit_of,
)

__all__ = [
    "Attackers",
    "army",
    "attackers",
    "attacks",
    "can_act",
    "combinations",
    "is_legal",
    "legal_words",
    "moves",
    "splits",
]

# Of one enemy tile: by attacker's tile, the (part, height) of each part that reaches it.
Attackers = dict[int, list[tuple[int, int]]]

_KILL = Opcode.KILL << 28
_LIBERATE = Opcode.LIBERATE << 28
_DAMAGE = Opcode.DAMAGE << 28
_ENSLAVE = Opcode.ENSLAVE << 28
_COMBINE = Opcode.COMBINE << 28
_SYM_COMBINE = Opcode.SYM_COMBINE << 28
_SPLIT = Opcode.SPLIT << 28
_BACKSTABB = Opcode.BACKSTABB << 28
_ATTACK_TRIBUN = Opcode.ATTACK_TRIBUN << 28

# By cid: each neighbour, its direction, and the direction that leads back.
_AROUND = {
    cid: tuple((tile, way, opposite(way)) for way, tile in enumerate(tiles) if tile is not None)
    for cid, tiles in NEIGHBOURS.items()
}


def legal_words(board: bytes, turn: int) -> list[int]:
    own = army(board, turn)
    return attacks(board, own) + moves(board, own) + combinations(board, own) + splits(board, own)


def is_legal(board: bytes, turn: int, word: int) -> bool:
    """By the one stage that could give this word. A few 8s have thousands of splits."""
    own, tile = army(board, turn), word & 0x7F
    actor = [tile] if tile in own else []
    match word >> 28:
        case Opcode.MOVE:
            return word in moves(board, actor)
        case Opcode.SPLIT | Opcode.BACKSTABB:
            return word in splits(board, actor)
        case Opcode.COMBINE | Opcode.SYM_COMBINE:
            donors = [cid for cid in own if tile in NEIGHBOURS[cid]]
            return word in combinations(board, donors)
        case _:
            return word in attacks(board, own)


def can_act(board: bytes, turn: int) -> bool:
    return any(moves(board, [cid]) for cid in army(board, turn)) or bool(legal_words(board, turn))


def army(board: bytes, colour: int) -> list[int]:
    """The tiles of the units that a colour commands."""
    side = colour << 6
    return [cid for cid in TILES if board[cid] and board[cid] & COLOUR_BIT == side]


def attackers(board: bytes, own: list[int]) -> dict[int, Attackers]:
    """Each enemy tile that is under attack, and by what."""
    found: dict[int, Attackers] = {}
    for cid in own:
        byte = board[cid]
        for part, height, _, rays in patterns_of(byte):
            met = []
            for ray in rays[cid]:
                for tile in ray:
                    if board[tile]:
                        met.append(tile)
                        break
            if height == 8:
                met += [tile for tile in jumps(board, cid, byte >> 6 & 1) if board[tile]]
            for tile in met:
                if (board[tile] ^ byte) & COLOUR_BIT:
                    found.setdefault(tile, {}).setdefault(cid, []).append((part, height))
    return found


def attacks(board: bytes, own: list[int]) -> list[int]:
    """KILL, LIBERATE, DAMAGE, ENSLAVE and ATTACK_TRIBUN."""
    words: list[int] = []
    for target, force in attackers(board, own).items():
        colour, p, s, tribun = unit_of(board[target])
        if tribun:
            words += [_ATTACK_TRIBUN | cid | target << 7 | (1 - colour) << 14 for cid in force]
            continue
        words += [wound | target for wound in _wounds(p, s, _strengths(force))]
        if not s:
            words += _captures(board, target, p, force)
    return words


def moves(board: bytes, own: list[int]) -> list[int]:
    """MOVE."""
    words = []
    for cid in own:
        byte = board[cid]
        for part, height, rays, _ in patterns_of(byte):
            start = cid | part << 14
            for ray in rays[cid]:
                for tile in ray:
                    if board[tile]:
                        break
                    words.append(start | tile << 7)
            if height == 8:
                landings = jumps(board, cid, byte >> 6 & 1)
                words += [start | tile << 7 for tile in landings if not board[tile]]
    return words


def combinations(board: bytes, own: list[int]) -> list[int]:
    """COMBINE and SYM_COMBINE."""
    rings: dict[int, list[tuple[int, int]]] = {}
    for cid in own:
        for centre, _, back in _AROUND[cid]:
            if not board[centre]:
                rings.setdefault(centre, []).append((back, board[cid]))
    words = []
    for centre, donors in rings.items():
        if len(donors) < 2:
            continue
        donors.sort()
        for (dir_a, a), (dir_b, b) in pairs(donors, 2):
            start = centre | dir_a << 7 | dir_b << 10
            for gifts in _joint_gifts(a, b):
                words.append(start | gifts)
        if len(donors) >= 3:
            words += _symmetric(centre, dict(donors))
    return words


def splits(board: bytes, own: list[int]) -> list[int]:
    """SPLIT and BACKSTABB."""
    words = []
    for cid in own:
        if _can_come_apart(board[cid]):
            free = 0
            for tile, way, _ in _AROUND[cid]:
                if not board[tile]:
                    free |= 1 << way
            words += [split | cid for split in _splits(board[cid] & ~COLOUR_BIT, free)]
    return words


def _strengths(force: Attackers) -> int:
    """The strengths below 8 that some attack has, as a set of bits. Bit 8 is for all the rest."""
    sums = 1
    for parts in force.values():
        without = sums
        for _, height in parts:
            sums |= without << height
    return sums & 0xFE | (sums > 0xFF) << 8


@cache
def _wounds(p: int, s: int, strengths: int) -> tuple[int, ...]:
    """What those strengths do to a unit without taking its tile."""
    words = set()
    for strength in range(1, 9):
        if strengths >> strength & 1:
            left = round_down(p - strength)
            if left > 0 and slave_property(left, s):
                words.add(_DAMAGE | (p - left - 1) << 7)
            elif s:
                words.add(_LIBERATE)
    return tuple(sorted(words))


def _captures(board: bytes, target: int, needed: int, force: Attackers) -> Iterator[int]:
    best = {cid: max(parts[0][1], parts[-1][1]) for cid, parts in force.items()}
    total = sum(best.values())
    for cid, parts in force.items():
        for part, height in parts:
            if height + total - best[cid] >= needed:
                yield _KILL | cid | target << 7 | part << 14
                if not part and not unit_of(board[cid]).tribun and slave_property(height, needed):
                    yield _ENSLAVE | cid | target << 7


@cache
def _gifts(byte: int) -> tuple[int, ...]:
    """The heights that a unit can give away."""
    _, p, s, tribun = unit_of(byte)
    if tribun:
        return (p,)
    return tuple(gift for gift in range(1, p + 1) if is_clean_remainder(p - gift, s))


@cache
def _joint_gifts(first: int, second: int) -> tuple[int, ...]:
    return tuple(
        _COMBINE | (a - 1) << 13 | (b - 1) << 16
        for a in _gifts(first)
        for b in _gifts(second)
        if a + b in HEIGHTS
    )


def _symmetric(centre: int, donors: dict[int, int]) -> Iterator[int]:
    """A side has one tribun, so three equal bytes never include it."""
    if len(donors) == 6 and len(set(donors.values())) == 1:
        if 1 not in _gifts(donors[0]):
            return  # The ring exception: then not even three of the six may combine.
        yield _SYM_COMBINE | centre
    for config, (first, second, third) in enumerate(SYM_DIRECTIONS[1:], 1):
        if (byte := donors.get(first)) and byte == donors.get(second) == donors.get(third):
            for each in (1, 2):
                if each in _gifts(byte):
                    yield _SYM_COMBINE | centre | config << 7 | (each - 1) << 9


@cache
def _can_come_apart(byte: int) -> bool:
    unit = unit_of(byte)
    return not unit.tribun and (unit.p > 1 or unit.s > 0)


@cache
def _splits(byte: int, free: int) -> tuple[int, ...]:
    """A unit's splits and backstabbs, where `free` has a bit for each empty neighbour."""
    p, ways = unit_of(byte).p, [way for way in range(6) if free >> way & 1]
    whole = {p << 7 + 3 * way for way in ways} if p < 8 else set()  # One piece is no split.
    words = [
        _SPLIT | shares
        for given in _gifts(byte)
        for shares in _share_out(given, free)
        if shares not in whole
    ]
    if byte & SLAVE_BITS:
        words += [_BACKSTABB | way << 7 for way in ways]
    return tuple(words)


@cache
def _share_out(total: int, free: int) -> tuple[int, ...]:
    """The ways to place exactly `total` in the free directions, as SPLIT's height fields."""
    if not free:
        return () if total else (0,)
    way = free.bit_length() - 1
    return tuple(
        height << 7 + 3 * way | rest
        for height in (0, 1, 2, 3, 4, 6)
        if height <= total
        for rest in _share_out(total - height, free ^ 1 << way)
    )
