"""A game's history, arranged for the screen."""

from typing import NamedTuple

from parlour.tribun.engine.actions import Opcode, decode, opcode_of
from parlour.tribun.engine.game import GameController
from parlour.tribun.engine.position import Position
from parlour.tribun.page.views.table import Move

__all__ = ["Turn", "earlier_positions", "moves_of", "turns_of"]


class Turn(NamedTuple):
    """A board action, the position that it met, and how many words came before it."""

    ply: int
    position: Position
    word: int


def turns_of(game: GameController) -> list[Turn]:
    steps = enumerate(zip(game.positions, game.words, strict=False))
    return [Turn(ply, met, word) for ply, (met, word) in steps if opcode_of(word) < Opcode.DRAW]


def moves_of(game: GameController) -> tuple[Move, ...]:
    """Every word with its author, DRAW and END included."""
    return tuple(
        Move(met.turn if opcode_of(word) < Opcode.DRAW else decode(word).colour, word)
        for met, word in zip(game.positions, game.words, strict=False)
    )


def earlier_positions(game: GameController) -> list[Position]:
    """What a search needs in order not to go round in circles."""
    return [turn.position for turn in turns_of(game)]
