"""Tribun, a game by the TribunPlay project: attack the enemy's tribun on a board of hexagons.

>>> game = GameController()
>>> len(game.legal_actions())
265
>>> game.play("g7-g6")
<accepted: g7-g6>
"""

from parlour.tribun.bot import choose_action
from parlour.tribun.engine.actions import Action, DrawKind, EndReason, Opcode, decode
from parlour.tribun.engine.clocks import Allowance, Clocks, TimeControl
from parlour.tribun.engine.game import Ending, Event, GameController, Outcome, Result
from parlour.tribun.engine.hexes import TILES, parse_tile, tile_name
from parlour.tribun.engine.notation import action_text, parse_action
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import BLACK, WHITE, Unit
from parlour.tribun.fsm import TileFsm

__all__ = [
    "BLACK",
    "TILES",
    "WHITE",
    "Action",
    "Allowance",
    "Clocks",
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
    "TimeControl",
    "Unit",
    "action_text",
    "choose_action",
    "decode",
    "parse_action",
    "parse_tile",
    "tile_name",
]
