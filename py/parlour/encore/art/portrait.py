"""A member on stage. The name decides who she is, the group what she wears, the id her moment."""

from collections.abc import Collection, Mapping

from parlour.encore.art import body, head, stage
from parlour.encore.art.dice import Dice
from parlour.encore.art.icons import HEART_COLOURS
from parlour.encore.art.svg import INK, group, picture
from parlour.encore.cards.model import Card, Heart

_GRANDER_FROM_COST = (5, 10, 14)
# The camera steps back, to take in more of the costume, as the stage grows: (scale, eye level).
_FRAMING = ((1.24, 53), (1.16, 50), (1.1, 49), (1.06, 50))


def portrait(card: Card) -> str:
    dice = Dice(card.id)
    hearts = sorted(card.hearts, key=lambda heart: -card.hearts[heart]) or [Heart.ANY]
    colour, second = HEART_COLOURS[hearts[0]], HEART_COLOURS[hearts[:2][-1]]
    grandeur = sum(card.cost >= cost for cost in _GRANDER_FROM_COST)
    return picture(
        stage.backdrop(hearts[0], colour, second, grandeur, dice),
        _figure(card, colour, second, grandeur, dice),
    )


def person_on(card: Card) -> head.Person:
    dice, hints = Dice(card.name["en"]), card.art
    return head.Person(
        skin=dice.pick(head.SKINS),
        hair=head.HAIR_COLOURS[_choose(hints, "hair", head.HAIR_COLOURS, dice)],
        eyes=dice.pick(head.EYES),
        style=_choose(hints, "style", head.HAIR_STYLES, dice),
        fringe=_choose(hints, "fringe", head.FRINGES, dice),
        ornament=_choose(hints, "ornament", head.ORNAMENTS, dice),
    )


def _choose(hints: Mapping[str, str], key: str, options: Collection[str], dice: Dice) -> str:
    """The hinted option if there is one. The dice roll anyway, so a hint changes nothing else."""
    rolled = dice.pick(tuple(options))
    return hints[key] if hints.get(key) in options else rolled


def _figure(card: Card, colour: str, second: str, grandeur: int, dice: Dice) -> str:
    person = person_on(card)
    costume = _choose(card.art, "costume", body.COSTUMES, Dice("".join(card.groups[:1])))
    prop = body.PROPS[_choose(card.art, "prop", body.PROPS, dice)]
    expression = _choose(card.art, "expression", head.EXPRESSIONS, dice)
    scale, eye_level = _FRAMING[grandeur]
    facing = dice.pick((-1, 1))
    nod = f"rotate({dice.between(-9, 7)} 0 20)"
    return group(
        group(head.hair_behind(person), transform=nod),
        body.body(costume, person.skin, colour),
        group(head.head(person, expression, second, crowned=grandeur == 3), transform=nod),
        body.arms(prop, dice.pick(body.FREE_ARMS), costume, person.skin, colour),
        transform=f"translate({50 - 4 * facing} {eye_level})scale({scale * facing} {scale})"
        f"rotate({dice.between(-6, 2)})",
        stroke=INK,
        stroke_width=0.7,
    )
