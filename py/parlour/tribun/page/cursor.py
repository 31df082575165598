"""Keys that walk a board of hexagons. Each points the way that it does on the screen."""

from parlour.kit.page import Key
from parlour.tribun.engine.hexes import NEIGHBOURS, coordinates, opposite
from parlour.tribun.engine.units import BLACK

__all__ = ["walk"]

# The keys for directions 0 to 5, as Black sees them. Letters are positions, as QWERTY has them.
# An arrow that runs across the grain has two directions, and zigzags between them.
_UPRIGHT = (
    "w arrowup",
    "e arrowright",
    "q arrowleft",
    "s arrowdown",
    "a arrowleft",
    "d arrowright",
)
_SIDEWAYS = ("d arrowright", "x arrowdown", "e arrowup", "a arrowleft", "w arrowup", "z arrowdown")


def walk(cid: int, key: Key, *, near: int, sideways: bool) -> int | None:
    """Where a key leads from a tile (to itself at the edge), or None if it is no direction."""
    layout = _SIDEWAYS if sideways else _UPRIGHT
    pressed = key.name.lower() if key.name.startswith("Arrow") else key.position
    directions = [way for way, keys in enumerate(layout) if pressed in keys.split()]
    if not directions:
        return None
    if sum(coordinates(cid)) % 2:
        directions = directions[::-1]
    steps = (NEIGHBOURS[cid][way if near == BLACK else opposite(way)] for way in directions)
    return next((tile for tile in steps if tile is not None), cid)
