"""Poster motifs of festivals, stages and keepsakes."""

from parlour.encore.art.motifs.parts import DEEP, NIGHT, STAR, SWARM, Motif, at, burst, rosette
from parlour.encore.art.stage import RAYS
from parlour.encore.art.svg import GOLD, WHITE, disc, dots, group, line, shape, sparkle, tag

MOTIFS = {
    "fireworks": Motif(
        "firework festival finale celebrat",
        NIGHT,
        burst(56, 42, 28, GOLD) + burst(22, 74, 14, "#6fe6ff") + burst(80, 84, 11, "#ff8fc8"),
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
    "lanterns": Motif(
        "lantern candle lamp",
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
        DEEP,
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
        + at(50, 52, 0.55, shape(STAR, GOLD)),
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
    "sparkler": Motif(
        "spark",
        ("#24103a", "#8c2450", "#ff9a5c"),
        disc(56, 42, 30, "#fc63")
        + line("M56 42 24 92", "#e8d0d8", 2.5)
        + at(56, 42, 1, rosette("r", 7, line("M0-12v-18m0 6 4-5M7-15l3-7", GOLD, 1.6)))
        + shape(sparkle(56, 42, 18), WHITE),
    ),
    "market": Motif(
        "market bazaar stall fair",
        NIGHT,
        shape("M18 44h64v46H18z", "#ffc46b")
        + line("M18 44v46m64 0V44M14 78h72", "#6a2438", 4)
        + shape("M22 24h56l12 22H10z", "#e8384f")
        + shape("M33 24h11l-2 22H26zm23 0h11l7 22H58z", "#fff0e0")
        + dots([(x, 46) for x in (18, 50, 82)], "#e8384f", 16)
        + dots([(34, 46), (66, 46)], "#fff0e0", 16)
        + dots([(x, 70) for x in range(28, 80, 11)], "#f0503c", 8)
        + shape("M16 80h68v30H16z", "#b8484c"),
    ),
    "drum": Motif(
        "drum beat rhythm taiko",
        ("#7a1440", "#f0602c", "#ffd070"),
        shape(RAYS, "#fff3")
        + line("M36 74 24 108m40-34 12 34", "#48142c", 5)
        + disc(50, 54, 29, "#fff0d0", stroke="#8c1c30", stroke_width=8)
        + disc(50, 54, 29, "none", stroke=GOLD, stroke_width=3, stroke_dasharray="0 9.1")
        + disc(50, 54, 11, "#e0303c")
        + line("M12 22 40 44M90 18 61 43", "#48142c", 4),
    ),
    "lights": Motif(
        "light thousand million",
        ("#140c34", "#502060", "#ff9a48"),
        group(
            disc(0, 0, 22, "#fb53"),
            shape("M-9 15-14-11Q0-22 14-11L9 15z", "#ffb84c"),
            line("M-5 13H5", "#fff8d0", 6),
            id="l",
            transform="translate(50 50)",
        )
        + "".join(
            tag("use", href="#l", transform=f"translate({x} {y})scale({scale})")
            for x, y, scale in ((-8, 42, 0.55), (56, 2, 0.5), (62, 54, 0.4), (12, 8, 0.3))
        )
        + dots(SWARM, GOLD, 3.5),
    ),
    "carousel": Motif(
        "carousel carnival circus merry",
        ("#1c1450", "#6a38a8", "#ff9ac8"),
        shape("M20 44h60v44H20z", "#fd85")
        + line("M20 44v44m60 0V44M50 14v74M14 88h72", GOLD, 3)
        + shape("M10 46Q38 36 50 18q12 18 40 28z", "#ff6aa8")
        + shape("M36 46 50 18l14 28zM50 8l12 4-12 4z", WHITE)
        + line("M12 47h76", GOLD, 5, stroke_dasharray="0 6.9")
        + shape("M38 66h16l5-12 10 7-2 3-5-1-1 9 7 5-2 3-9-4H44l-7 8-3-2 4-9-7 3z", WHITE),
    ),
    "mask": Motif(
        "masquerade mask phantom secret",
        ("#12061f", "#58145c", "#d0386c"),
        disc(50, 40, 27, "#12061f", stroke="#fd86", stroke_width=10)
        + disc(50, 40, 25, "#12061f", stroke="#fff3c4", stroke_width=2)
        + shape(
            "M50 60Q34 48 10 50c4 34 30 32 40 22 10 10 36 12 40-22q-24-2-40 10",
            "#f4ecff",
            stroke=GOLD,
            stroke_width=2.5,
        )
        + shape("M23 60q13-3 19 7-14 5-19-7M77 60q-13-3-19 7 14 5 19-7", "#58145c"),
    ),
    "letter": Motif(
        "letter postcard mail",
        ("#201060", "#7a48c8", "#ffb0d8"),
        line("M4 84Q20 84 28 68M14 94q16-2 26-20", "#fff8", 2, stroke_dasharray="1 5")
        + group(
            shape("M-30-20h60v40h-60z", "#fff6e8"),
            line("M-30-20 0 5l30-25M-30 20-8-2M30 20 8-2", "#c8a0c8", 1.5),
            disc(0, 4, 8, "#e8407c"),
            shape(sparkle(0, 4, 6), GOLD),
            transform="translate(52 48)rotate(-14)",
        ),
    ),
}
