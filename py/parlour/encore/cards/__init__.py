"""Cards as data: what is printed on them, and the text that is generated from it."""

from parlour.encore.cards.deck import Deck, Format
from parlour.encore.cards.groups import group_name
from parlour.encore.cards.model import Card
from parlour.encore.cards.text import ability_text, card_text, cost_text, option_text

__all__ = [
    "Card",
    "Deck",
    "Format",
    "ability_text",
    "card_text",
    "cost_text",
    "group_name",
    "option_text",
]
