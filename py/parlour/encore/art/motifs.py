"""The scenes on concert posters, each with the title words that call for it."""

from typing import NamedTuple

from parlour.encore.art.stage import RAYS
from parlour.encore.art.svg import GOLD, WHITE, disc, dots, group, line, shape, sparkle, tag


class Motif(NamedTuple):
    """How its words begin (parted by spaces), its sky from top to bottom, and its drawing."""

    words: str
    sky: tuple[str, ...]
    scene: str


_NIGHT = ("#120f3a", "#3b2a86", "#b060b8")
_DUSK = ("#3c2478", "#e8588c", "#ffc46b")
_DAY = ("#2f8fe8", "#9fe0ff", "#fff4d6")
_DEEP = ("#071d42", "#0f5c8c", "#3fd0c4")
_ROSE = ("#c2337f", "#ff8fb8", "#ffe3c9")
_STAR = "M0-26 8-9l18 2-13 13 3 18L0 15l-16 9 3-18-13-13 18-2z"
_CLOUD = "h34a7 7 0 0 0-5-12 11 11 0 0 0-21-2 7 7 0 0 0-8 14"
_SKYLINE = "M0 140V72h12V56h14v22h8V46h7l2-14 2 14h7v26h9V54h15v26h8V64h16v76"


def _at(x: int, y: int, scale: float, *parts: str) -> str:
    return group(*parts, transform=f"translate({x} {y})scale({scale})")


def _rosette(name: str, count: int, *arm: str) -> str:
    """One arm, repeated about the origin."""
    turns = (f"rotate({360 * step // count})" for step in range(1, count))
    return group(*arm, id=name) + "".join(tag("use", href=f"#{name}", transform=t) for t in turns)


def _burst(x: int, y: int, radius: int, colour: str) -> str:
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


MOTIFS = {
    "fireworks": Motif(
        "firework festival finale spark summer celebrat bang",
        _NIGHT,
        _burst(56, 42, 28, GOLD) + _burst(22, 74, 14, "#6fe6ff") + _burst(80, 84, 11, "#ff8fc8"),
    ),
    "comet": Motif(
        "comet meteor shooting wish",
        ("#0a1238", "#27429c", "#6cc8ea"),
        shape("M22 58 100-4v34L46 82z", "#8ef6")
        + line("M36 64 92 12M44 70l44-32", "#fffa", 2)
        + _at(35, 69, 0.85, shape(_STAR, "#fff3b0")),
    ),
    "star": Motif(
        "star constellation shine twinkl",
        _NIGHT,
        shape(RAYS, "#fff2")
        + _at(50, 54, 1.35, shape(_STAR, GOLD, stroke=WHITE, stroke_width=2))
        + _at(50, 54, 0.65, shape(_STAR, "#fff6cf")),
    ),
    "planet": Motif(
        "planet orbit galax cosm space gravity satellite universe supernova",
        ("#0b0a2a", "#402074", "#d0508c"),
        disc(50, 52, 25, "#ffab6b")
        + line("M30 44q18 0 33-10M31 64q22-1 40-16", "#e8647a", 5)
        + line("M25 53C-14 80 40 74 72 54S100 28 70 37", "#c8f4ff", 4)
        + disc(80, 84, 6, "#8ef"),
    ),
    "moon": Motif(
        "moon midnight night lullaby nocturne dream eclipse",
        ("#0d1238", "#2c3c8f", "#8d86d8"),
        disc(50, 50, 40, "#fff1")
        + shape("M54 20a30 30 0 1 0 26 38A24 24 0 0 1 54 20", "#ffeea8")
        + shape(f"M4 86{_CLOUD}M58 92{_CLOUD}{sparkle(70, 36, 7)}", "#dcdcff"),
    ),
    "sunrise": Motif(
        "sun dawn morning daybreak horizon tomorrow golden",
        ("#f0567a", "#ffb057", "#fff0b0"),
        group(shape(RAYS, "#fff4"), transform="translate(0 14)")
        + disc(50, 66, 25, "#fffbe0")
        + shape("M0 84 20 64l24 22 14-8 10 6 18-16 14 12v60H0", "#b8467c")
        + line("M62 26q5-3 8 2 3-5 8-2M20 40q4-3 6 2 2-5 6-2", "#7a2a5e", 1.5),
    ),
    "sea": Motif(
        "sea ocean wave tide tidal harbour shore blue surf sail",
        _DAY,
        disc(76, 28, 12, "#fff6c4")
        + shape("M0 84C14 74 12 32 46 32c16 0 24 12 20 22-14-10-22 22 34 26v60H0", "#1466c4")
        + line("M18 54C28 26 66 26 66 52q-5-8-10-4-3-8-10-4", WHITE, 5)
        + line("M16 84q10-6 16-26M30 92q6-6 9-18m21 18q8 4 16 0t16 0", "#7fd4ff", 2.5),
    ),
    "blossom": Motif(
        "blossom bloom flower petal spring garden cherry rose sakura bouquet",
        _ROSE,
        _at(
            50,
            54,
            1,
            _rosette(
                "r",
                5,
                shape("M0 0C-22-14-14-32-5-36l5 6 5-6C14-32 22-14 0 0", "#fff0f6"),
                line("M0 0v-15", "#f25c9a", 2.5),
            ),
            disc(0, 0, 6, GOLD),
        ),
    ),
    "heart": Motif(
        "heart love kiss crush pulse valentine sweet",
        ("#7a1450", "#f0508c", "#ffb9a0"),
        shape(RAYS, "#fff3")
        + shape(
            "M50 88C-8 50 28 8 50 36 72 8 108 50 50 88", "#e01e5a", stroke=WHITE, stroke_width=3
        )
        + line("M6 56h28l6-12 9 26 8-22 5 8h32", WHITE, 3),
    ),
    "storm": Motif(
        "thunder lightning storm volt electric overdrive riot static",
        ("#16142e", "#4a3a8c", "#22b0c8"),
        shape(RAYS, "#ff62")
        + _at(2, 36, 1.5, shape(f"M0 0{_CLOUD}M32 2{_CLOUD}", "#8f8ac4"))
        + shape("M50 22 28 64h18l-8 38 36-52H54l14-28z", "#ffe93b", stroke=WHITE, stroke_width=2),
    ),
    "flame": Motif(
        "fire flame burn blaze ember ignit heat phoenix crimson scarlet",
        ("#26091f", "#a01830", "#ff8a30"),
        shape(
            "M50 96C10 92 18 60 30 44l5 12Q36 28 56 14c-4 22 14 26 12 42l8-10c12 24 6 48-26 50",
            "#ff7a28",
        )
        + shape("M50 96C28 90 36 74 42 66l4 6q0-14 8-22c0 16 26 40-4 46", "#ffe566"),
    ),
    "city": Motif(
        "city neon street downtown rooftop skyline town metro",
        _DUSK,
        disc(62, 44, 26, "#ffe0a0")
        + shape(_SKYLINE, "#33205e")
        + line(
            "M17 62v40m5-40v40M39 52v50m8-50v50M66 60v44m6-44v44M90 70v34M6 78v26",
            "#7ff",
            2.4,
            stroke_dasharray="1 6",
        ),
    ),
    "rainbow": Motif(
        "rainbow colour color prism spectrum palette",
        _DAY,
        "".join(
            line(f"M{50 - r} 84V64a1 1 0 0 1 {2 * r} 0v20", colour, 6.5)
            for r, colour in zip(
                range(38, 8, -6), ("#f55", "#fa4", "#fe5", "#5d8", "#86f"), strict=True
            )
        )
        + shape(f"M4 92{_CLOUD}M61 92{_CLOUD}", WHITE),
    ),
    "rain": Motif(
        "rain umbrella drizzle tear puddle",
        ("#27406e", "#5c8cb8", "#c4e6ee"),
        line(
            "M20 0 4 100M44 0 28 100M70 0 54 100M96 0 80 100", "#fff8", 1.4, stroke_dasharray="7 11"
        )
        + line("M50 22v62a6 6 0 0 1-12 0", WHITE, 3)
        + shape("M14 60C18 14 82 14 86 60q-11-8-22 0-14-8-28 0-11-8-22 0", "#ff5c78")
        + shape("M36 60Q36 34 50 25q14 9 14 35-14-8-28 0", "#fff0e0"),
    ),
    "snow": Motif(
        "snow winter frost ice crystal aurora",
        _DEEP,
        _at(
            50,
            54,
            1,
            disc(0, 0, 38, "#fff2"),
            _rosette("r", 6, line("M0 0v-34M-8-30l8 8 8-8M-6-17l6 6 6-6", WHITE, 3)),
        ),
    ),
    "lanterns": Motif(
        "lantern firefl glow candle lamp",
        ("#1a1238", "#6a2458", "#f08a4c"),
        group(
            disc(50, 52, 31, "#fb53"),
            line("M50-60V88", GOLD, 1.5),
            shape("M40 32C18 38 18 66 40 72h20c22-6 22-34 0-40z", "#ff5c3c"),
            shape("M46 32q-16 20 0 40h8q16-20 0-40", "#ffc86b"),
            line("M41 31h18M41 73h18M50 82v8", "#5c1830", 4),
            id="l",
        )
        + tag("use", href="#l", transform="translate(-4 58)scale(.4)")
        + tag("use", href="#l", transform="translate(66 6)scale(.35)"),
    ),
    "plane": Motif(
        "paper plane letter wind sky fly flight wing cloud breeze kite",
        _DAY,
        shape(f"M2 42{_CLOUD}M62 90{_CLOUD}", "#fffc")
        + line("M36 72C10 76 14 100 28 92S8 78 0 98", WHITE, 1.6, stroke_dasharray="3 4")
        + shape("M88 22 38 60l3 20 12-12z", "#5c86c8")
        + shape("M88 22 16 50l22 10zL46 63l24 13z", WHITE),
    ),
    "road": Motif(
        "road run step journey highway drive home start line train express",
        _DUSK,
        disc(50, 56, 26, "#ffe9a0")
        + shape("M0 66h100v74H0", "#452a7a")
        + shape("M47 66h6l42 54H5z", "#1f1746", stroke="#6ef", stroke_width=1.5)
        + line("M50 70v3m0 6v5m0 7v9", GOLD, 2.4),
    ),
    "crown": Motif(
        "crown queen king royal victory champion glory throne legend",
        ("#2a0c38", "#8c1c54", "#e8645c"),
        shape(RAYS, "#fd64")
        + shape("M24 76 14 36l22 18 14-30 14 30 22-18-10 40z", GOLD)
        + line("M25 80h50", "#fff0b8", 6)
        + dots([(14, 34), (50, 22), (86, 34)], WHITE, 7)
        + dots([(34, 66), (50, 62), (66, 66)], "#e0306a", 7),
    ),
    "clock": Motif(
        "clock time hour minute second forever countdown",
        _DEEP,
        disc(50, 54, 32, "#fff6dc", stroke=GOLD, stroke_width=5)
        + disc(
            50, 54, 25, "none", stroke="#236", stroke_width=3, pathLength=12, stroke_dasharray="0 1"
        )
        + line("M38 42 50 54V34", "#236", 3),
    ),
    "curtain": Motif(
        "curtain encore stage spotlight overture ovation debut bow",
        ("#1c0f30", "#4a2460", "#f0a860"),
        shape("M45 0h10l24 106H21z", "#ffeeb077")
        + shape("M0 0h42Q38 44 10 68q8 20 6 50H0zM100 0H58q4 44 32 68-8 20-6 50h16z", "#d0284c")
        + line("M28 0Q26 40 6 64M14 0q0 30-10 54M72 0q2 40 22 64M86 0q0 30 10 54", "#8c1438", 2)
        + _at(50, 52, 0.55, shape(_STAR, GOLD)),
    ),
    "disco": Motif(
        "disco dance party mirror groove fever waltz",
        ("#1c0c44", "#8c28b0", "#ff6cb0"),
        shape(RAYS, "#6ff4")
        + line("M50 0v26", WHITE, 1.5)
        + disc(50, 52, 27, "#dce4ff")
        + line(
            "M50 25v54c-20-8-20-46 0-54 20 8 20 46 0 54M23 52h54M28 38h44M28 66h44", "#7468c8", 1.5
        )
        + shape(sparkle(68, 34, 12) + sparkle(30, 68, 8), WHITE),
    ),
    "notes": Motif(
        "song melody chorus anthem harmony note ballad echo sing voice",
        ("#0c4a5c", "#20a898", "#e8f8b0"),
        line(
            "M0 66C30 40 60 90 100 50M0 74C30 48 60 98 100 58M0 82C30 56 60 106 100 66", "#fff7", 1
        )
        + shape("M36 28 78 18v48a11 9 0 1 1-6-8V34l-30 7v35a11 9 0 1 1-6-8z", WHITE),
    ),
}
