"""Tribun, a game by the TribunPlay project: attack the enemy's tribun on a board of hexagons.

>>> game = GameController()
>>> len(game.legal_actions())
265
>>> game.play("g7-g6")
<accepted: g7-g6>
"""

from parlour.tribun.actions import Action, DrawKind, EndReason, Opcode, decode
from parlour.tribun.bot import choose_action
from parlour.tribun.fsm import TileFsm
from parlour.tribun.game import Ending, Event, GameController, Outcome, Result
from parlour.tribun.hexes import TILES, parse_tile, tile_name
from parlour.tribun.notation import action_text, parse_action
from parlour.tribun.position import Position
from parlour.tribun.units import BLACK, WHITE, Unit

__all__ = [
    "BLACK",
    "TILES",
    "WHITE",
    "Action",
    "DrawKind",
    "EndReason",
    "Ending",
    "Event",
    "GameController",
    "Opcode",
    "Outcome",
    "Position",
    "Result",
    "TileFsm",
    "Unit",
    "action_text",
    "choose_action",
    "decode",
    "parse_action",
    "parse_tile",
    "tile_name",
]
