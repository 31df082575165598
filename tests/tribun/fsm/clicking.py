"""Boards and clicks in tile names.

Round f6, by direction: f5, e5, g5, f7, g6, e6. The 3+ shape is f5 g6 e6, and 3- is e5 g5 f7.
"""

from parlour.tribun import Position, action_text, parse_tile, tile_name
from parlour.tribun.fsm import TileFsm

RING = "f5 e5 g5 f7 g6 e6"
PLUS, MINUS = "f5 g6 e6", "e5 g5 f7"


def board(black, white=""):
    """Black is to move. A side with no tribun gets one, out of the way."""
    black += "" if "*" in black else " k5:1*"
    white += "" if "*" in white else " a2:1*"
    return Position.parse(f"black {black}; white {white}; black to move")


def machine(black, white="", **settings):
    return TileFsm(board(black, white), **settings)


def all_of(tiles, unit):
    return " ".join(f"{tile}:{unit}" for tile in tiles.split())


def click(ui, tiles):
    """A minus sign marks a right click."""
    for tile in tiles.split():
        ui = ui.click(parse_tile(tile.lstrip("-")), -1 if tile.startswith("-") else +1)
    return ui


def steps(ui, tile, count):
    return [ui := click(ui, tile) for _ in range(count)]


def names(cids):
    return set(map(tile_name, cids))


def pending(ui):
    return None if ui.pending is None else action_text(ui.pending)


def shown(ui, tiles):
    return " ".join(str(ui.preview.get(parse_tile(tile), ".")) for tile in tiles.split())


def crowded():
    return board("c4:8 f9:8 f4:8 i4:8 f7:1")
