"""A performer's costume, arms and props, in the same coordinates as the head."""

from typing import NamedTuple

from parlour.encore.art.svg import GOLD, INK, WHITE, disc, dots, group, line, mix, shape

_NECK = "M-4 16v9l-9 4v9h26v-9l-9-4v-9"
_BODICE = "M-14 29l7-3q7 9 14 0l7 3-4 27h-20z"
_SKIRT = "M-10 55Q-24 64-29 80 0 90 29 80 24 64 10 55z"
_FRILL = "M-28 76l-5 8q5 8 11 3 5 8 11 2 5 7 11 1 6 6 11-1 6 6 11-2 6 5 11-3l-5-8"
_BOW = "M0 36l-8-4v9zl8-4v9z"
_DARK = "#35305a"


def _sailor(colour: str) -> str:
    return (
        shape(_SKIRT, colour)
        + shape(_BODICE, WHITE)
        + shape("M-6 25-15 30 0 41 15 30 6 25 0 35z", colour)
        + shape("M0 39l-6 11 6-3 6 3z", GOLD)
        + line("M-5 58-12 83M5 58l7 25M-25 75q25 9 50 0", WHITE, 1.2)
    )


def _gown(colour: str) -> str:
    return (
        shape(_FRILL, WHITE)
        + shape(_SKIRT + _BODICE, colour)
        + shape("M-6 34h12L3 55l11 28q-14 3-28 0l11-28z", mix(colour, WHITE, 0.75))
        + shape(_BOW + "M-11 53h22v4h-22z", GOLD)
    )


def _jacket(colour: str) -> str:
    return (
        shape(_SKIRT, colour)
        + shape(_BODICE, WHITE)
        + shape("M-5 25-15 29-11 54-20 72-3 56zM5 25l10 4-4 25 9 18L3 56z", _DARK)
        + shape("M-2 30h4l1 14-3 4-3-4z", colour)
        + dots([(x, y) for x in (-8, 8) for y in (43, 50)], GOLD, 2.4)
    )


def _kimono(colour: str) -> str:
    return (
        shape("M-14 29l9-4 5 8 5-8 9 4-3 27 12 40h-46l12-40z", colour)
        + line("M-5 26 0 35M5 26-5 45", WHITE, 3)
        + shape("M-12 46h24v11h-24z", GOLD)
        + dots([(-8, 66), (7, 63), (0, 75), (12, 77), (8, 40)], "#fffb", 4)
    )


def _hoodie(colour: str) -> str:
    return (
        shape(_SKIRT, _DARK)
        + shape("M-14 29h28l2 33q-16 5-32 0z", colour)
        + shape("M-6 23q-12 1-9 7 6 6 15 4 9 2 15-4 3-6-9-7L0 32z", WHITE)
        + line("M-4 35v9m8-9v7M-9 58l3-7H6l3 7", WHITE, 1.4)
    )


def _neon(colour: str) -> str:
    return (
        shape(_SKIRT + "M-14 29l9-6H5l9 6-4 27h-20z", _DARK)
        + line("M-10 33 0 43l10-10M-10 55h20M-23 72 0 80l23-8", mix(colour, WHITE, 0.3), 2.6)
        + shape("M0 30l3 4-3 4-3-4z", WHITE)
    )


COSTUMES = {
    "sailor": _sailor,
    "gown": _gown,
    "jacket": _jacket,
    "kimono": _kimono,
    "hoodie": _hoodie,
    "neon": _neon,
}


class Arm(NamedTuple):
    """A right arm, from the shoulder at (13, 32)."""

    elbow: tuple[int, int]
    hand: tuple[int, int]


_RAISED = Arm((25, 38), (30, 21))
_OUT = Arm((20, 47), (29, 37))
_SINGING = Arm((21, 48), (11, 36))
_HIP = Arm((26, 45), (13, 54))
_DOWN = Arm((19, 47), (29, 58))
_STRUMMING = Arm((24, 47), (9, 54))
FREE_ARMS = (_RAISED, _OUT, _HIP, _DOWN, Arm((20, 48), (6, 42)))


class Prop(NamedTuple):
    """Drawn about the hand that holds it: a handle, a coloured part and white details."""

    arm: Arm
    handle: str
    body: str
    colour: str
    detail: str = ""
    other_arm: Arm | None = None


PROPS = {
    "microphone": Prop(_SINGING, "M2 5-3-8", "M-4-16a4 4 0 1 0 .1 0", "#c9cfe6", "M-6-13l1-1"),
    "stand": Prop(
        _OUT, "M0-10 3 70", "M-4-20q4-5 8 0v9q-4 5-8 0z", "#aab2d4", "M-2-18h4m-4 3h4m-4 3h4"
    ),
    "penlight": Prop(_RAISED, "M-1 5 1-5", "M-2-5 2-27q4-3 6 1L4-4z", "#4ff0e0", "M2-9 5-24"),
    "wand": Prop(_RAISED, "M-1 8 2-16", "m3-30 3 6 6 1-4 5 1 6-7-3-6 3 2-7-4-5 6-1z", GOLD),
    "fan": Prop(_OUT, "", "M0 2-16-13Q0-28 14-12z", "#f2506e", "M-7-16 0-2 6-16M0-18v16"),
    "tambourine": Prop(
        _RAISED,
        "",
        "M2-20a10 10 0 1 0 .1 0zm0 3a7 7 0 1 1-.1 0",
        "#ff9d3c",
        "M-7-11h1m16 0h1M2-19v1",
    ),
    "flag": Prop(
        _OUT, "M0 12-2-50", "M-2-50q8 4 18 2l-4 9 5 9q-10 2-18-2z", "#ff6a5c", "M3-41l6 1"
    ),
    "rose": Prop(
        _SINGING, "M-1 6 6-8", "M7-6C-2-9 2-19 8-17c9-1 9 10-1 11", "#e8234f", "M6-11q0-4 4-2"
    ),
    "megaphone": Prop(_OUT, "M0 3V-7", "M-8-9 6-27q9 5 9 18L-6-4z", "#ff8a3c", "M3-19q5 4 6 9"),
    "balloon": Prop(_OUT, "", "M0 0 3-30C-14-40-6-55 3-47c9-8 17 7 0 17", "#ff5c9d", "M-4-43l2-2"),
    "drumsticks": Prop(_RAISED, "", "M-3 6 7-22l3 1L0 7zM1 7-8-21l3-1L4 6z", "#f2cf98"),
    "guitar": Prop(
        _OUT,
        "M7-5-30 18",
        "M-22 7q-8-3-13 4-15 0-11 14 6 14 17 5 9 0 10-9-7 1-3-14M5-7l6-3 2 5-6 4z",
        "#ff7a3c",
        "M6-4-37 22m-2-3 4 6",
        _STRUMMING,
    ),
    "keytar": Prop(
        _OUT,
        "",
        "M6-7l3 5-21 14-2 7-30 13-6-14z",
        "#5a48c8",
        "m-43 23 2 4m2-6 2 4m2-6 2 4m2-6 2 4m2-6 2 4m2-6 2 4m2-6 2 4",
        _STRUMMING,
    ),
}


def body(costume: str, skin: str, colour: str) -> str:
    return (
        shape(_NECK + "M-13 78l2 30h9V78m4 0v30h9l2-30", skin)
        + shape("M-4 18v5q4 3 8 0v-5", "#a344", stroke="none")
        + COSTUMES[costume](colour)
    )


def arms(prop: Prop, free_arm: Arm, costume: str, skin: str, colour: str) -> str:
    """Both arms, with the prop in the right hand."""
    sides = ((1, prop.arm), (-1, prop.other_arm or free_arm))
    path = "".join(
        f"M{13 * side} 32 {elbow[0] * side} {elbow[1]} {hand[0] * side} {hand[1]}"
        for side, (elbow, hand) in sides
    )
    sleeve = {"jacket": _DARK, "neon": _DARK, "kimono": colour, "hoodie": colour}.get(costume)
    hands = [(arm.hand[0] * side, arm.hand[1]) for side, arm in sides]
    width = 9 if costume == "kimono" else 6
    return (
        line(path, INK, width + 1.4)
        + line(path, sleeve or skin, width)
        + ("" if sleeve else disc(14, 32, 5.5, WHITE) + disc(-14, 32, 5.5, WHITE))
        + _held(prop)
        + "".join(disc(x, y, 3.7, skin) for x, y in hands)
    )


def _held(prop: Prop) -> str:
    x, y = prop.arm.hand
    return group(
        line(prop.handle, "#54425e", 2.6),
        shape(prop.body, prop.colour),
        line(prop.detail, WHITE, 1.3),
        transform=f"translate({x} {y})",
    )
