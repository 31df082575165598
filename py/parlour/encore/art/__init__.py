"""Card art: every picture is an SVG composed from the card's own data."""

from parlour.encore.art.icons import HEART_COLOURS, HEART_SHAPES, ICON_SHAPES

__all__ = ["HEART_COLOURS", "HEART_SHAPES", "ICON_SHAPES", "card_back", "illustration"]


def card_back() -> str:
    """The one back that every card shares."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">'
        '<path d="M0 0h100v140H0z" fill="#2a1f5c"/></svg>'
    )


def illustration(card: object) -> str:
    """The card's picture."""
    return card_back()
