"""Where a unit moves and attacks. Each table is built when a unit first needs it."""

from functools import cache
from typing import NamedTuple

from parlour.tribun.engine.hexes import DIRECTIONS, TILES, Offset, cid_at, coordinates
from parlour.tribun.engine.units import BLACK, unit_of

ADJ = DIRECTIONS
DIAG = ((1, 2), (2, 1), (1, -1), (-1, -2), (-2, -1), (-1, 1))
_HALF_LEAP = ((3, 1), (3, 2), (2, 3), (1, 3), (1, -2), (2, -1))
LEAP = (*_HALF_LEAP, *((-dx, -dy) for dx, dy in _HALF_LEAP))

# By cid, the lines of tiles that lead away from it. A single step is a ray one tile long.
Rays = dict[int, tuple[tuple[int, ...], ...]]

_ENDLESS = 10


class Pattern(NamedTuple):
    """One part of a unit. Its rays end at the first unit of either colour."""

    part: int
    height: int
    moves: Rays
    attacks: Rays


@cache
def patterns_of(byte: int) -> tuple[Pattern, ...]:
    unit = unit_of(byte)
    primary = Pattern(0, unit.p, *_reach(unit.p, unit.colour, unit.tribun))
    if not unit.s:
        return (primary,)
    return primary, Pattern(1, unit.s, *_reach(unit.s, 1 - unit.colour, tribun=False))


def jumps(board: bytes, cid: int, colour: int) -> list[int]:
    """Where an 8 lands beyond its rays: two tiles away, unless an enemy stands between."""
    return [
        ray[1]
        for ray in _rays(ADJ, 2)[cid]
        if len(ray) == 2 and (not board[ray[0]] or board[ray[0]] >> 6 & 1 == colour)
    ]


def _reach(height: int, first_owner: int, tribun: bool) -> tuple[Rays, Rays]:
    match height:
        case 1 if tribun:
            return _rays(ADJ, 1), _rays(ADJ, 1)
        case 1:
            ahead = ADJ[:3] if first_owner == BLACK else ADJ[3:]
            return _rays(ahead[:1], 1), _rays(ahead[1:], 1)
        case 2:
            return _rays(DIAG, 1), _rays(DIAG, 1)
        case 3:
            return _rays(LEAP, 1), _rays(LEAP, 1)
        case 4:
            return _rays(DIAG, _ENDLESS), _rays(DIAG, _ENDLESS)
        case 6:
            return _rays(DIAG, _ENDLESS), _rays(ADJ, _ENDLESS)
        case _:
            return _rays(ADJ, 1), _rays(ADJ + DIAG, 1)


@cache
def _rays(offsets: tuple[Offset, ...], length: int) -> Rays:
    return {
        cid: tuple(ray for offset in offsets if (ray := _ray(cid, offset, length))) for cid in TILES
    }


def _ray(cid: int, offset: Offset, length: int) -> tuple[int, ...]:
    (x, y), (dx, dy) = coordinates(cid), offset
    tiles = []
    for distance in range(1, length + 1):
        tile = cid_at(x + distance * dx, y + distance * dy)
        if tile is None:
            break
        tiles.append(tile)
    return tuple(tiles)
