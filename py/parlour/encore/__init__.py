"""Encore: a card game for two, in which members on a stage supply the hearts that lives need.

>>> deck_a, deck_b, *_ = starter_decks().values()
>>> table = GameSession(deck_a, deck_b, seed=1)
>>> table.submit(0, Concede())
<accepted>
>>> table.winner
1
"""

from parlour.encore.bot import choose_command
from parlour.encore.cards import Card, Deck
from parlour.encore.engine.commands import (
    Activate,
    Answer,
    Command,
    Concede,
    DeskCommand,
    DeskDraw,
    DeskEnergy,
    DeskMove,
    DeskTurn,
    Pass,
    Play,
    Undo,
    from_json,
    to_json,
)
from parlour.encore.engine.game import Event, GameSession
from parlour.encore.engine.results import Result
from parlour.encore.engine.view import Outcome, View
from parlour.encore.formats.card_file import parse_cards
from parlour.encore.formats.card_library import card_set
from parlour.encore.formats.deck_list import parse_deck, starter_decks

__all__ = [
    "Activate",
    "Answer",
    "Card",
    "Command",
    "Concede",
    "Deck",
    "DeskCommand",
    "DeskDraw",
    "DeskEnergy",
    "DeskMove",
    "DeskTurn",
    "Event",
    "GameSession",
    "Outcome",
    "Pass",
    "Play",
    "Result",
    "Undo",
    "View",
    "card_set",
    "choose_command",
    "from_json",
    "parse_cards",
    "parse_deck",
    "starter_decks",
    "to_json",
]
