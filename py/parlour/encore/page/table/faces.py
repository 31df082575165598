"""A card's face, its back and its detail, with the symbols that are printed on them."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Self

from htpy import Node, b, div, h3, img, p, path, span, svg

from parlour.encore.art import (
    HEART_COLOURS,
    HEART_SHAPES,
    ICON_SHAPES,
    card_back,
    data_uri,
    picture_of,
)
from parlour.encore.cards.model import Card, Kind
from parlour.encore.engine.view import CardView
from parlour.encore.page.table.card_words import ability_lines, affiliation
from parlour.encore.page.words import SYMBOL_NAMES
from parlour.kit.language import Language, Text
from parlour.kit.parts import remembered
from parlour.kit.pictures import short_address

Counts = tuple[tuple[str, int], ...]

COST = Text("Cost", "费用")
SCORE = Text("Score", "分数")
HEARTS = Text("Hearts", "HEART")
BLADES = Text("Blades", "光棒")
NEEDS = Text("Needs", "必要HEART")
IN_CHEER = Text("In a cheer", "判心")
MEMBER = Text("Member", "成员")
LIVE = Text("Live", "LIVE卡")
NO_ABILITY = Text("No ability.", "没有能力。")
CHANGED = Text("Underlined values are changed by effects.", "带下划线的数值已被效果改变。")

_SHAPES = {**HEART_SHAPES, **ICON_SHAPES}


class Face(NamedTuple):
    """A card with its current values. A live's `number` is its score, and `hearts` its needs."""

    card: Card
    number: int
    hearts: Counts
    blades: int

    @classmethod
    def printed(cls, card: Card) -> Self:
        if card.kind is Kind.LIVE:
            return cls(card, card.score, counts(card.required), 0)
        return cls(card, card.cost, counts(card.hearts), card.blades)

    @property
    def is_live(self) -> bool:
        return self.card.kind is Kind.LIVE


def face_of(card: CardView, pool: Mapping[str, Card]) -> Face | None:
    """None for a card that the viewer sees only the back of."""
    if card["card"] is None:
        return None
    printed = pool[card["card"]]
    if "cost" in card:
        return Face(printed, card["cost"], counts(card["hearts"]), card["blades"])
    if "score" in card:
        return Face(printed, card["score"], counts(card["required"]), 0)
    return Face.printed(printed)


def counts(hearts: Mapping[Any, int]) -> Counts:
    """Hearts in the order that they are printed in."""
    named = {_symbol_name(heart): count for heart, count in hearts.items() if count}
    return tuple([(colour, named[colour]) for colour in HEART_SHAPES if colour in named])


def _symbol_name(heart: str) -> str:
    return "colourless" if heart == "any" else str(heart)


@remembered
def symbol(name: str) -> Node:
    colour = HEART_COLOURS.get(name, "currentColor")
    return svg(".symbol", viewBox="0 0 24 24", aria_hidden="true")[
        path(d=_SHAPES[name], fill=colour, fill_rule="evenodd")
    ]


@remembered
def pip(name: str, count: int | str, language: Language) -> Node:
    """A symbol and how many of it."""
    label = f"{SYMBOL_NAMES[name](language)} {count}".strip()
    return span(".pip", role="img", aria_label=label)[symbol(name), count]


def pips(hearts: Counts, language: Language) -> list[Node]:
    return [pip(colour, count, language) for colour, count in hearts]


def cheer_icons(card: Card, language: Language) -> list[Node]:
    return [pip(_symbol_name(icon), "", language) for icon in card.icons]


def _picture(address: str) -> Node:
    return img(src=short_address(address), alt="", draggable="false")


@remembered
def _art(card: Card) -> Node:
    return _picture(picture_of(card))


@remembered
def back() -> Node:
    return span(".face.back", aria_hidden="true")[_picture(data_uri(card_back()))]


@remembered
def front(face: Face, language: Language) -> Node:
    card, printed = face.card, Face.printed(face.card)
    values = [
        pips(face.hearts, language),
        pip("blade", face.blades, language) if face.blades else None,
    ]
    return span(".face", data_card=card.id, data_kind=card.kind.value, aria_hidden="true")[
        _art(card),
        span(".face-number", data_changed=face.number != printed.number)[
            face.is_live and symbol("score"), face.number
        ],
        span(".face-icons")[cheer_icons(card, language)] if card.icons else None,
        span(".face-foot")[
            span(".face-name", data_ability=bool(card.abilities))[card.name[language]],
            span(".face-values", data_changed=face[2:] != printed[2:])[values],
        ],
    ]


def spoken(face: Face, language: Language) -> str:
    """What the face shows, for a label."""
    number = (SCORE if face.is_live else COST)(language)
    values = (*face.hearts, ("blade", face.blades))
    named = [f"{SYMBOL_NAMES[name](language)} {count}" for name, count in values if count]
    return ", ".join([face.card.name[language], f"{number} {face.number}", *named])


@remembered
def detail(face: Face, language: Language) -> Node:
    card, printed = face.card, Face.printed(face.card)
    facts: list[tuple[Text, Node, bool]] = [
        (SCORE if face.is_live else COST, str(face.number), face.number != printed.number),
        (
            NEEDS if face.is_live else HEARTS,
            pips(face.hearts, language),
            face.hearts != printed.hearts,
        ),
    ]
    if not face.is_live:
        facts.append((BLADES, pip("blade", face.blades, language), face.blades != printed.blades))
    facts.append((IN_CHEER, cheer_icons(card, language), False))
    return div(".card-detail")[
        front(face, language),
        div(".card-facts")[
            p(".eyebrow")[(LIVE if face.is_live else MEMBER)(language)],
            h3[card.name[language]],
            p(".note")[affiliation(card, language)],
            [
                p(".fact")[span[name(language)], " ", b(data_changed=changed)[value or "—"]]
                for name, value, changed in facts
            ],
        ],
        div(".card-text")[
            [p[text] for text in ability_lines(card, language)] or p(".note")[NO_ABILITY(language)],
            face != printed and p(".note")[CHANGED(language)],
        ],
    ]


def card_face(card: Card, language: Language) -> Node:
    """The printed face, as wide as its parent. Screen readers skip it, so label the parent."""
    return front(Face.printed(card), language)


def card_detail(card: Card, language: Language) -> Node:
    """The printed face beside its values and its full text."""
    return detail(Face.printed(card), language)
