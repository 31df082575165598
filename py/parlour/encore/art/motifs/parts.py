"""What a motif is, and the skies and shapes that motifs share."""

from typing import NamedTuple

from parlour.encore.art.svg import disc, group, tag


class Motif(NamedTuple):
    """How its words begin (parted by spaces), its sky from top to bottom, and its drawing."""

    words: str
    sky: tuple[str, ...]
    scene: str


NIGHT = ("#120f3a", "#3b2a86", "#b060b8")
DUSK = ("#3c2478", "#e8588c", "#ffc46b")
DAY = ("#2f8fe8", "#9fe0ff", "#fff4d6")
DEEP = ("#071d42", "#0f5c8c", "#3fd0c4")
ROSE = ("#c2337f", "#ff8fb8", "#ffe3c9")
STAR = "M0-26 8-9l18 2-13 13 3 18L0 15l-16 9 3-18-13-13 18-2z"
CLOUD = "h34a7 7 0 0 0-5-12 11 11 0 0 0-21-2 7 7 0 0 0-8 14"
SKYLINE = "M0 140V72h12V56h14v22h8V46h7l2-14 2 14h7v26h9V54h15v26h8V64h16v76"


def at(x: int, y: int, scale: float, *parts: str) -> str:
    return group(*parts, transform=f"translate({x} {y})scale({scale})")


def rosette(name: str, count: int, *arm: str) -> str:
    """One arm, repeated about the origin."""
    turns = (f"rotate({360 * step // count})" for step in range(1, count))
    return group(*arm, id=name) + "".join(tag("use", href=f"#{name}", transform=t) for t in turns)


def burst(x: int, y: int, radius: int, colour: str) -> str:
    return "".join(
        disc(x, y, size, "none", stroke=colour, stroke_width=width, pathLength=14, **dashes)
        for size, width, dashes in (
            (
                radius * 3 // 5,
                radius * 0.75,
                {"stroke_dasharray": ".2 .8", "stroke_linecap": "butt"},
            ),
            (radius + 2, 2.5, {"stroke_dasharray": "0 1"}),
        )
    )


SWELL = "q12-8 25 0t25 0 25 0 25 0v70H0"
SWARM = ((18, 40), (34, 20), (64, 18), (84, 46), (72, 72), (30, 78))
