"""A live as a concert poster: a scene chosen by its title, over a crowd, in a ticket's frame."""

from parlour.encore.art.dice import Dice
from parlour.encore.art.icons import HEART_COLOURS
from parlour.encore.art.motifs import MOTIFS
from parlour.encore.art.svg import GOLD, WHITE, dots, group, line, picture, shape, sky, sparkle
from parlour.encore.art.words import suggested
from parlour.encore.cards.model import Card, Heart

_STEMS = {name: motif.words for name, motif in MOTIFS.items()}
_SHADOW = "#170f2e"
_FRAME = "M10 3h80q0 7 7 7v120q-7 0-7 7H10q0-7-7-7V10q7 0 7-7z"
_GOLDEN_FROM_SCORE = 4
_DRESS = "a2.4 2.4 0 1 1 .1 0l1 5 3 4h-8l3-4zm-1 9-1 5m3-5 1 5"
_GESTURES = ("m0 1 6-6m-6 6-5 3", "m0 1-6-6m6 6 5 3", "m0 1 6-5m-6 5-6-5")


def poster(card: Card) -> str:
    dice = Dice(card.id)
    motif = MOTIFS[motif_of(card)]
    glints = "".join(sparkle(x, y, 3) for x, y in dice.scatter(min(card.score, 6) + 1, 10, 90))
    return picture(
        sky(*motif.sky),
        dots(dice.scatter(12, 6, 90), "#fffa", 1.2),
        motif.scene,
        shape(glints, WHITE),
        _performers(card, dice),
        _crowd(card, dice),
        line(_FRAME, GOLD if card.score >= _GOLDEN_FROM_SCORE else WHITE, 1.5),
    )


def motif_of(card: Card) -> str:
    """The hinted motif, else the one that the title calls for, else any."""
    if (hint := card.art.get("motif", "")) in MOTIFS:
        return hint
    return suggested(card.name["en"], _STEMS) or Dice(card.id).pick(tuple(MOTIFS))


def _performers(card: Card, dice: Dice) -> str:
    """Silhouettes on a lit stage: a solo for a small song, a whole unit for a great one."""
    count = min(1 + card.score // 2, 4)
    places = range(50 - 9 * (count - 1), 50 + 9 * count, 18)
    figures = "".join(f"M{x} 94{_DRESS}M{x} 95{dice.pick(_GESTURES)}" for x in places)
    return (
        line("M0 110Q50 104 100 110", "#fff9", 3)
        + line(figures, "#fff8", 3.2)
        + shape(figures, _SHADOW, stroke=_SHADOW, stroke_width=1.6)
        + shape("M0 110Q50 104 100 110v30H0", "#35246b")
    )


def _crowd(card: Card, dice: Dice) -> str:
    """Fans who wave penlights in the colours that the song asks for."""
    colours = [HEART_COLOURS[heart] for heart in card.required if heart != Heart.ANY] or [WHITE]
    fans = [(x, dice.between(119, 123)) for x in range(5, 100, 13)]
    lights = [f"M{x + 6} {y - 7}l{dice.between(-4, 4)}-8" for x, y in fans]
    return group(
        line("".join(f"M{x + 6} {y - 7}v14" for x, y in fans), _SHADOW, 2.5),
        dots(fans, _SHADOW, 10),
        shape("M0 124h100v16H0", _SHADOW),
        line("".join(lights), "#fff6", 5),
        *(
            line("".join(lights[index :: len(colours)]), colour, 2.6)
            for index, colour in enumerate(colours)
        ),
    )


def card_back() -> str:
    """The one back that every card shares, so that it tells nothing."""
    lattice = "".join(f"M{x} 0l140 140M{x + 140} 0 {x} 140" for x in range(-130, 100, 20))
    return picture(
        sky("#4a2c96", "#1e1650", "#4a2c96"),
        line(lattice, "#fff2", 0.8),
        shape("M50 28 84 70 50 112 16 70z", "#1e1650", stroke=GOLD, stroke_width=1.5),
        shape(sparkle(50, 70, 28), GOLD),
        shape(sparkle(50, 70, 12) + sparkle(50, 16, 6) + sparkle(50, 124, 6), WHITE),
        line(_FRAME, GOLD, 1.5),
    )
