"""The cards that ship with the game: every file in `cards/sets`."""

from collections.abc import Mapping
from functools import cache
from types import MappingProxyType

from parlour.encore.cards.model import Card
from parlour.encore.formats.card_file import parse_cards
from parlour.kit.content import content_folder
from parlour.kit.errors import InputError

__all__ = ["card_set"]


@cache
def card_set() -> Mapping[str, Card]:
    """Every card, by id."""
    cards: dict[str, Card] = {}
    for file in sorted(content_folder("cards/sets").glob("*.toml")):
        try:
            found = parse_cards(file.read_bytes())
        except InputError as error:
            raise error.within(file.name) from None
        if taken := sorted(cards.keys() & found.keys()):
            raise InputError(f"another file already has {', '.join(taken)}", source=file.name)
        cards |= found
    return MappingProxyType(cards)
