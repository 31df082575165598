"""A main deck, and the formats that say how large it is."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from parlour.encore.cards.model import Card
from parlour.encore.cards.terms import Kind

__all__ = ["MOST_COPIES", "Deck", "Format"]

MOST_COPIES = 4


class Format(StrEnum):
    """The full game, or the quick one with half the cards."""

    FULL = "full"
    HALF = "half"

    def size(self, kind: Kind) -> int:
        """How many members or lives a deck holds."""
        return (48 if kind is Kind.MEMBER else 12) // (1 if self is Format.FULL else 2)

    @property
    def successes(self) -> int:
        """How many successes win."""
        return 3 if self is Format.FULL else 2


@dataclass(frozen=True)
class Deck:
    """Cards with their counts. `str(deck)` is a list that `parse_deck` reads back.

    `title` and `blurb` map a language to a line of text, and are empty if the list gave none.
    """

    entries: tuple[tuple[Card, int], ...]
    format: Format = Format.FULL
    title: Mapping[str, str] = field(default_factory=dict, compare=False)
    blurb: Mapping[str, str] = field(default_factory=dict, compare=False)

    @classmethod
    def of(
        cls,
        counts: Mapping[Card, int],
        format: Format = Format.FULL,
        title: Mapping[str, str] | None = None,
        blurb: Mapping[str, str] | None = None,
    ) -> "Deck":
        """A deck in the standard order, so that how a list was sorted never changes a game."""
        entries = tuple((card, counts[card]) for card in sorted(counts, key=_order) if counts[card])
        return cls(entries, format, title or {}, blurb or {})

    @property
    def cards(self) -> tuple[Card, ...]:
        """Every card, once for each copy."""
        return tuple(card for card, count in self.entries for _ in range(count))

    @property
    def counts(self) -> dict[Card, int]:
        """The number of copies of each card."""
        return dict(self.entries)

    def half(self) -> "Deck":
        """Every second card along the cost and score curves, which keeps the deck's shape."""
        if self.format is Format.HALF:
            return self
        kept = Counter(sorted(self.cards, key=_order)[::2])
        return Deck.of(kept, Format.HALF, self.title, self.blurb)

    def text(self, language: str = "en") -> str:
        """The deck list, with each card's name in a comment."""
        notes = {"title": self.title, "blurb": self.blurb}
        lines = [f"# {key}.{code}: {text}" for key in notes for code, text in notes[key].items()]
        lines += [f"{count} {card.id}  # {card.name[language]}" for card, count in self.entries]
        return "\n".join(lines) + "\n"

    def __str__(self) -> str:
        return self.text()

    def __repr__(self) -> str:
        return f"<Deck {self.title.get('en', 'untitled')}: {len(self.cards)} cards>"


def _order(card: Card) -> tuple[bool, int, int, str]:
    return card.kind is Kind.LIVE, card.cost, card.score, card.id
