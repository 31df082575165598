"""Cards as data: the model, card sets, deck lists, and the text that is generated from them."""

from parlour.encore.cards.card_file import parse_cards
from parlour.encore.cards.card_library import card_set
from parlour.encore.cards.deck import Deck, Format
from parlour.encore.cards.deck_list import parse_deck, starter_decks
from parlour.encore.cards.groups import group_name
from parlour.encore.cards.model import Card
from parlour.encore.cards.problems import ProblemsError
from parlour.encore.cards.text import ability_text, card_text, cost_text, option_text

__all__ = [
    "Card",
    "Deck",
    "Format",
    "ProblemsError",
    "ability_text",
    "card_set",
    "card_text",
    "cost_text",
    "group_name",
    "option_text",
    "parse_cards",
    "parse_deck",
    "starter_decks",
]
