"""The 91 tiles: their ids (cids), coordinates, neighbours, shades and names.

Names are as White sees the board: columns a to k from the left, each counted from its lowest
tile. White's corner is f1, the centre f6 and Black's corner f11.
"""

from parlour.kit.errors import InputError

Offset = tuple[int, int]

RADIUS = 5
BOARD_SIZE = 121
CENTRE = 60
COLUMNS = "abcdefghijk"

DIRECTIONS: tuple[Offset, ...] = ((1, 1), (1, 0), (0, 1), (-1, -1), (-1, 0), (0, -1))


def cid_at(x: int, y: int) -> int | None:
    """The tile at these coordinates, or None beyond the edge."""
    if -RADIUS <= x <= RADIUS and -RADIUS <= y <= RADIUS and -RADIUS <= y - x <= RADIUS:
        return 11 * x + y + CENTRE
    return None


def coordinates(cid: int) -> Offset:
    return cid // 11 - RADIUS, cid % 11 - RADIUS


def step(cid: int, offset: Offset) -> int | None:
    x, y = coordinates(cid)
    return cid_at(x + offset[0], y + offset[1])


def opposite(direction: int) -> int:
    return (direction + 3) % 6


def shade(cid: int) -> int:
    """0 for grey, 1 for black, 2 for white."""
    x, y = coordinates(cid)
    return (2 * x - y) % 3


def tile_name(cid: int) -> str:
    x, y = coordinates(cid)
    return f"{COLUMNS[y - x + RADIUS]}{RADIUS + 1 - max(x, y)}"


TILES = tuple(cid for cid in range(BOARD_SIZE) if cid_at(*coordinates(cid)) is not None)

# By cid, then by direction. None is beyond the edge.
NEIGHBOURS = {cid: tuple(step(cid, offset) for offset in DIRECTIONS) for cid in TILES}

_BY_NAME = {tile_name(cid): cid for cid in TILES}


def direction_to(origin: int, neighbour: int) -> int:
    if neighbour not in NEIGHBOURS[origin]:
        raise InputError(f"{tile_name(neighbour)} is not next to {tile_name(origin)}")
    return NEIGHBOURS[origin].index(neighbour)


def parse_tile(name: str) -> int:
    if not isinstance(name, str) or name.strip().lower() not in _BY_NAME:
        raise InputError(f"no tile is called {name!r:.40}; names run from a1 to k6")
    return _BY_NAME[name.strip().lower()]


def check_tile(cid: object) -> int:
    if not isinstance(cid, int) or isinstance(cid, bool):
        raise InputError(f"a tile's id is an int, not {type(cid).__name__}")
    if not 0 <= cid < BOARD_SIZE:
        raise InputError(f"a tile's id is from 0 to {BOARD_SIZE - 1}")
    if cid not in NEIGHBOURS:
        raise InputError(f"id {cid} is off the board")
    return cid
