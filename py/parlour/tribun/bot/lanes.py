"""A board that knows what is attacked, for the price of one addition an action.

A map of the board is one large integer with a byte, or lane, for each tile. A unit's footprint is
its strength in every lane that it would attack on an empty board, so the sum of the footprints is
the strength against every tile at once. An action adds the difference that it makes, and only the
few units that can be blocked need a second look. Questions such as "which enemies are attacked?"
are then one `&`. Footprints and differences are worked out when first needed.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from operator import itemgetter
from typing import NamedTuple

from parlour.tribun.engine.actions import decode
from parlour.tribun.engine.effects import board_after
from parlour.tribun.engine.hexes import BOARD_SIZE, NEIGHBOURS
from parlour.tribun.engine.patterns import patterns_of

MOST_EFFECTS = 4096

# From a unit's byte and its tile, to its value: positive for Black, negative for White.
Worth = Callable[[int, int], int]
# The board; the sum of its footprints; the sum of its units' worth; and what gives that.
Node = tuple[bytes, int, int, Worth]
# The strength of a colour and of its enemy, then the units of each.
Maps = tuple[int, int, int, int]

# A sum holds four maps: each colour's strength, then each colour's units as full lanes.
_MAP_BITS = 1024
_MAP = (1 << _MAP_BITS) - 1
_ONES = _MAP // 0xFF
_LOW = _ONES * 0x7F

# Marks the bytes with a 4, 6 or 8 in either part.
_BLOCKABLE = bytes(byte & 7 > 3 or byte >> 3 & 7 > 3 for byte in range(256))


class Footprint(NamedTuple):
    lanes: int
    # By target: the height and part that reach it, strongest first, and the tiles in between.
    reach: dict[int, list[tuple[int, int, tuple[int, ...]]]]
    # Along each ray: a tile, and the strength that is lost beyond it if a unit stands there.
    shadows: list[list[tuple[int, int]]]
    # The same for each jump, which only an enemy stops.
    hurdles: list[tuple[int, int]]


class Effect(NamedTuple):
    edits: tuple[tuple[int, int], ...]
    lanes: int
    worth: int


@cache
def footprint(byte: int, cid: int) -> Footprint:
    if not byte:
        return Footprint(0, {}, [], [])
    found = Footprint(0, {}, [], [])
    for part, height, _, rays in sorted(patterns_of(byte), key=lambda pattern: -pattern.height):
        for ray in rays[cid]:
            for index, tile in enumerate(ray):
                found.reach.setdefault(tile, []).append((height, part, ray[:index]))
            if len(ray) > 1:
                beyond = [sum(height << 8 * t for t in ray[n:]) for n in range(1, len(ray))]
                found.shadows.append(list(zip(ray, beyond, strict=False)))
        if height == 8:
            for over, landing in _jumps(cid):
                found.reach.setdefault(landing, []).append((height, part, (over,)))
                found.hurdles.append((over, height << 8 * landing))
    strength = sum(way[0] << 8 * tile for tile, ways in found.reach.items() for way in ways)
    lanes = strength | 0xFF << 8 * cid + 2 * _MAP_BITS
    return found._replace(lanes=lanes << _MAP_BITS * (byte >> 6 & 1))


def node_of(board: bytes, worth: Worth = lambda _byte, _cid: 0) -> Node:
    units = [(byte, cid) for cid, byte in enumerate(board) if byte]
    lanes = sum(footprint(*unit).lanes for unit in units)
    return board, lanes, sum(worth(*unit) for unit in units), worth


def after(node: Node, word: int) -> Node:
    board, lanes, balance, worth = node
    edits, more_lanes, more_worth = _effect(word, _reader(word)(board), worth)
    changed = bytearray(board)
    for cid, byte in edits:
        changed[cid] = byte
    return bytes(changed), lanes + more_lanes, balance + more_worth, worth


def survey(node: Node, colour: int) -> Maps:
    board, lanes, _, _ = node
    strength = [lanes & _MAP, lanes >> _MAP_BITS & _MAP]
    blockable = board.translate(_BLOCKABLE)
    cid = blockable.find(1)
    while cid >= 0:
        byte = board[cid]
        _, _, shadows, hurdles = footprint(byte, cid)
        side = byte >> 6 & 1
        for ray in shadows:
            for tile, lost in ray:
                if board[tile]:
                    strength[side] -= lost
                    break
        for tile, lost in hurdles:
            if board[tile] and board[tile] >> 6 & 1 != side:
                strength[side] -= lost
        cid = blockable.find(1, cid + 1)
    black, white = lanes >> 2 * _MAP_BITS & _MAP, lanes >> 3 * _MAP_BITS
    if colour:
        return strength[1], strength[0], white, black
    return strength[0], strength[1], black, white


def filled(lanes: int) -> int:
    """The map with 0xFF in every lane that is not 0."""
    return (((lanes & _LOW) + _LOW | lanes) >> 7 & _ONES) * 0xFF


def map_of(values: bytes) -> int:
    return int.from_bytes(values, "little")


def values_of(lanes: int) -> bytes:
    return lanes.to_bytes(BOARD_SIZE, "little")


def entries(lanes: int) -> Iterator[tuple[int, int]]:
    """The tile and value of every lane that is not 0."""
    while lanes:
        cid = lanes.bit_length() - 1 >> 3
        value = lanes >> 8 * cid
        yield cid, value
        lanes ^= value << 8 * cid


def _jumps(cid: int) -> Iterator[tuple[int, int]]:
    for way, over in enumerate(NEIGHBOURS[cid]):
        if over is not None and (landing := NEIGHBOURS[over][way]) is not None:
            yield over, landing


def _touched(word: int) -> list[int]:
    action = decode(word)
    tiles = [action.origin, action.target, *(tile for tile, _ in action.shares)]
    return [tile for tile in tiles if tile >= 0]


@lru_cache(MOST_EFFECTS)
def _reader(word: int) -> Callable[[bytes], tuple[int, ...]]:
    """Picks out the bytes that decide what a word does. One is repeated, to get a tuple."""
    tiles = _touched(word)
    return itemgetter(*tiles, tiles[0])


@lru_cache(MOST_EFFECTS)
def _effect(word: int, bytes_before: tuple[int, ...], worth: Worth) -> Effect:
    tiles, board = _touched(word), bytearray(BOARD_SIZE)
    for cid, byte in zip(tiles, bytes_before, strict=False):
        board[cid] = byte
    result = board_after(bytes(board), word)
    lanes = balance = 0
    for cid in tiles:
        for byte, sign in (result[cid], 1), (board[cid], -1):
            if byte:
                lanes += sign * footprint(byte, cid).lanes
                balance += sign * worth(byte, cid)
    return Effect(tuple((cid, result[cid]) for cid in tiles), lanes, balance)
