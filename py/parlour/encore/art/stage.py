"""Backdrops for portraits: the heart colour sets the scene, and the cost how grand it is."""

from collections.abc import Callable

from parlour.encore.art.dice import Dice
from parlour.encore.art.svg import GOLD, WHITE, disc, dots, line, mix, shape, sky, sparkle

RAYS = "M50 52 38 0h24zL100 0v24zl50-8v18zl50 36v32zL76 140H24zL0 120V88zL0 62V44zL0 24V0z"
_BEAMS = "M6 0h6l68 140H30zM88 0h6L70 140H20z"
_GLOW = disc(50, 50, 38, "#fff6")
_WINGS = (
    "M50 98C30 84 14 84 2 56q-3 18 6 27l-6-1q3 13 14 16l-7 2q9 10 22 6h38q13 4 22-6l-7-2"
    "q11-3 14-16l-6 1q9-9 6-27C86 84 70 84 50 98"
)
_CURTAINS = "M0 0h100v96Q88 66 97 56 78 34 76 8 62 16 50 6 38 16 24 8 22 34 3 56 12 66 0 96z"


# Each hue's own shadow: mixing with black would turn the yellows and greens to mud.
_SHADES = {
    "pink": "#8f1666",
    "red": "#780f38",
    "yellow": "#c4500e",
    "green": "#075a5c",
    "blue": "#1a2890",
    "purple": "#391680",
}
_PLAIN_SHADE = "#3a3f66"


def _scattered(path: str, dice: Dice) -> str:
    left = [(dice.between(2, 16), y + dice.between(0, 14)) for y in (22, 54, 88)]
    right = [(dice.between(78, 92), y + dice.between(0, 14)) for y in (6, 40, 78)]
    return shape("".join(f"M{x} {y}{path}" for x, y in left + right), "#fff9")


def _petals(dice: Dice) -> str:
    return _scattered("c-9-7-3-12 0-8 3-4 9 1 0 8", dice)


def _stripes(dice: Dice) -> str:
    path = dice.pick(("M-9 40 70-9M-9 80 110 6M-9 120 110 46M0 154 110 86", RAYS))
    return shape(RAYS, "#fff4") if path == RAYS else line(path, "#fff4", 13)


def _bunting(dice: Dice) -> str:
    flags = "M0 8l6 14 8-10 7 13 8-10 7 13 8-12 8 12 7-13 9 10 6-13 9 9 4-13 9 8 4-12Q50 26 0 8"
    return shape(flags, "#fffb") + dots(dice.scatter(7, 30, 110), "#fff8", 6)


def _leaves(dice: Dice) -> str:
    return _scattered("q-2-11 10-12 1 11-10 12", dice)


def _bubbles(dice: Dice) -> str:
    return dots(dice.scatter(5, 4, 110), "#fff4", 22) + dots(dice.scatter(6, 4, 100), "#fff9", 5)


def _night(dice: Dice) -> str:
    moon = shape("M84 5a12 12 0 1 0 12 16A10 10 0 0 1 84 5", "#fff3c4")
    return moon + dots(dice.scatter(10, 4, 100), WHITE, 1.8)


_PATTERNS: dict[str, Callable[[Dice], str]] = {
    "pink": _petals,
    "red": _stripes,
    "yellow": _bunting,
    "green": _leaves,
    "blue": _bubbles,
    "purple": _night,
}


def backdrop(heart: str, colour: str, second: str, grandeur: int, dice: Dice) -> str:
    """Grandeur runs from 0, a rehearsal by day, to 3, the headline act."""
    pattern = _PATTERNS.get(heart, _bubbles)
    shade = _SHADES.get(heart, _PLAIN_SHADE)
    if grandeur == 0:
        wash = sky(mix(colour, WHITE, 0.35), mix(second, WHITE, 0.75))
        return wash + disc(50, 58, 44, "#fff5") + pattern(dice)
    if grandeur == 1:
        wash = sky(mix(colour, shade, 0.45), colour, mix(second, WHITE, 0.45))
        return wash + shape(_BEAMS, "#fff4") + _GLOW + pattern(dice)
    glints = shape("".join(sparkle(x, y, 5) for x, y in dice.scatter(4, 12, 100)), WHITE)
    if grandeur == 2:
        wash = sky(mix(colour, WHITE, 0.4), colour, shade)
        drapes = shape(_CURTAINS, shade, stroke=GOLD)
        return wash + shape(_BEAMS, "#fff4") + _GLOW + drapes + glints
    wash = sky("#1c1040", shade, colour)
    halo = disc(50, 48, 43, "#fff4", stroke=GOLD, stroke_width=3.5, stroke_dasharray="0 8")
    return wash + shape(RAYS, colour, opacity=0.5) + halo + shape(_WINGS, "#fffd") + glints
