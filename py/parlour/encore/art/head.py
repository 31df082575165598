"""A performer's hair and face. The origin is between the eyes, and the chin is at y = 21."""

from typing import NamedTuple

from parlour.encore.art.svg import GOLD, INK, WHITE, dots, group, line, mirrored, mix, shape


class Person(NamedTuple):
    """What stays the same on every card of one name."""

    skin: str
    hair: str
    eyes: str
    style: str
    fringe: str
    ornament: str


SKINS = ("#ffe6d5", "#fcd9bd", "#f3c49c", "#ffe0cc", "#dba273", "#b97c52", "#94603f")
EYES = ("#2f8fe0", "#1fa878", "#c9772a", "#9457d9", "#d94672", "#1ba5b5", "#8a5334")
HAIR_COLOURS = {
    "black": "#3a3550",
    "brown": "#8a5236",
    "blonde": "#ffd977",
    "orange": "#ff9445",
    "red": "#e04450",
    "pink": "#ff9fc7",
    "purple": "#8d5fd6",
    "lilac": "#cdb2f7",
    "navy": "#3d4f9e",
    "blue": "#6cc0f5",
    "teal": "#2bb3ac",
    "green": "#94dc9a",
    "silver": "#e8e8f5",
    "wine": "#962f5c",
}

# The right half of what hangs behind the head.
HAIR_STYLES = {
    "long": "M0-24h11C30-14 24 24 32 56l-8-5-2 10-8-6H0",
    "bob": "M0-24h11C28-16 30 14 22 23q-8 4-22 0",
    "twintails": "M14-22C36-36 40-6 36 14s4 26-4 40q0-8-3-12l-4 6C19 28 30 0 20-12",
    "buns": "M12-20a10 10 0 1 1 9 6q5 20-1 31l-4-3H0",
    "braids": "M0-20h15q8 10 8 34q7 6 2 11 7 6 1 11 6 6 0 11l3 11-11-3"
    " 4-8q-7-5-2-11-7-5-2-11-5-3-4-8H0",
    "curls": "M0-35a10 10 0 0 1 16 4 10 10 0 0 1 12 13 10 10 0 0 1 4 17 10 10 0 0 1-5 16"
    "A10 10 0 0 1 12 23H0",
    "short": "M0-24h12q10 6 13 17 3 9-5-2 3 12-6-2-3 8H0",
    "waves": "M0-24h11C30-16 22 0 29 10s-2 14 4 23-1 20-11 19q3-2 2-4H0",
    "drills": "M15-22q17-8 19 10 7 8 0 13 7 8-1 13 5 8-2 12 3 7-5 13 1-6-3-11-5-5 0-10-6-7 0-13z",
    "bunches": "M0 0h20l2 8q14 0 16 16l-6-3q1 7-3 11-11-4-11-16H0",
    "ponytail": "M0-20h15q13 26 0 39H0",
    "topknot": "M0-40q12 0 11 14l5 8q13 22-1 37H0",
}
_PONYTAIL = "M6-25C22-46 42-26 37 2s2 28-4 42q-1-8-4-11l-5 6C19 18 32-6 18-14"

_CROWN = "M-21 8C-27-16-16-28 0-28S27-16 21 8"
FRINGES = {
    "blunt": "L17 18 16-4H7L6-10 4-4H-9l-1-6-1 6h-5l-1 22z",
    "wispy": "L16 17Q18 2 13-10 12-5 9-3 8-8 5-13 4-4-1 0-4-6-5-13-9-8-10-3-13-5-13-10-18 2-16 17z",
    "swept": "L17 16Q18-2 10-15 4-3-9-3l4-5Q-11-2-16-1l-1 17z",
    "parted": "L16 21Q19-2 3-15L1-7-3-15Q-19-2-16 21z",
    "tousled": "L17 10 15-7 11-3 8-12 1-2 0-10-8-3-8-10-15-2-17 10z",
}
_RINGLETS = "L17 4q-5-4-3-10-8 1-9-5-5 5-10 0-1 6-9 5 2 6-3 10z"

ORNAMENTS = {
    "bow": "M13-23 3-33q-5 8-1 13zl14-4q2 9-5 13z",
    "flower": "M15-23c0-8 10-5 6 1 8-1 8 8 1 7 3 7-7 9-7 2-6 4-10-4-3-6-4-4 0-7 3-4",
    "star": "m16-25 3 5 6 1-4 4 1 6-6-3-5 3 1-6-4-4 6-1z",
    "beret": "M-21-16C-30-32 6-42 22-26q5 6-2 8Q0-26-21-16",
    "ears": "M-21-17-21-35-7-27zM21-17V-35L7-27z",
    "headphones": "M-22-4C-27-37 27-37 22-4 21-31-21-31-22-4c-8 0-8 15 2 15V-4zM22-4c8"
    " 0 8 15-2 15V-4z",
    "hat": "M2-27l3-2 1-12 17 5-5 11 4 5z",
    "band": "M-22-10C-20-32 20-32 22-10 14-25-14-25-22-10",
    "clips": "m9-13 10-4 1 3-10 4zm2 5h10v3H11z",
    "glasses": "",
}
_TIARA = "M-11-25-14-37-6-31 0-41 6-31 14-37 11-25Q0-29-11-25"

_BROWS = "M5-5q4-2 7 0M-5-5q-4-2-7 0"
_SMILE, _LAUGH = "M-3 14q3 2.5 6 0", "M-4 12.5h8c-1 7-7 7-8 0"
# Which eyes are open, by their side, and the mouth.
EXPRESSIONS = {
    "smile": ((-1, 1), _SMILE),
    "laugh": ((-1, 1), _LAUGH),
    "sing": ((-1, 1), "M0 12c3 0 3 6 0 6s-3-6 0-6"),
    "smirk": ((-1, 1), "M-2 15q4 1 6-2"),
    "wink": ((-1,), _LAUGH),
    "tease": ((1,), "M-4 13q2 3 4 .5 2 2.5 4-.5"),
    "joy": ((), _LAUGH),
}


def hair_behind(person: Person) -> str:
    colour = mix(person.hair, INK, 0.2)
    tail = shape(_PONYTAIL, colour) if person.style == "ponytail" else ""
    return tail + mirrored("h", shape(HAIR_STYLES[person.style], colour))


def head(person: Person, expression: str, accent: str, *, crowned: bool) -> str:
    fringe = _RINGLETS if person.style == "curls" else FRINGES[person.fringe]
    shine = mix(person.hair, WHITE, 0.55)
    return (
        shape("M-18-18V0C-18 12-10 18 0 21 10 18 18 12 18 0V-18", person.skin)
        + _face(person, expression)
        + shape(_CROWN + fringe, person.hair)
        + line("M-15-16q3-4 8-5m4-1h3", shine, 2)
        + line(_BROWS, mix(person.hair, INK, 0.55), 0.9)
        + _ornament(person.ornament, accent)
        + (shape(_TIARA, GOLD) if crowned and person.ornament not in ("hat", "beret") else "")
    )


def _ornament(name: str, accent: str) -> str:
    if name == "glasses":
        return line("M2 4a6.5 6.5 0 1 1 0 1h-4a6.5 6.5 0 1 1 0-1", "#a32b55", 1)
    return shape(ORNAMENTS[name], accent)


def _face(person: Person, expression: str) -> str:
    open_eyes, mouth = EXPRESSIONS[expression]
    lashes = "".join(
        f"M{4 * side} 1Q{9 * side}-3 {14 * side} 2"
        if side in open_eyes
        else f"M{4 * side} 6Q{9 * side} 0 {13 * side} 6"
        for side in (-1, 1)
    )
    return (
        dots([(-12, 11), (12, 11)], "#f576", 6)
        + line("M0 9v.5", "#a347", 1.2)
        + _eyes(open_eyes, person.eyes)
        + line(lashes, INK, 1.8)
        + shape(mouth, "#e2556f" if "c" in mouth else "none")
    )


def _eyes(sides: tuple[int, ...], colour: str) -> str:
    if not sides:
        return ""
    return group(
        dots([(9 * side, 4) for side in sides], WHITE, 9),
        line("".join(f"M{8.5 * side} 3v2.5" for side in sides), colour, 6.4),
        dots([(8.5 * side, 6.5) for side in sides], "#fff7", 3.4),
        dots([(8.5 * side, 3) for side in sides], INK, 4.4),
        dots([(8.5 * side - 1.5, 2.5) for side in sides], WHITE, 2.4),
    )
