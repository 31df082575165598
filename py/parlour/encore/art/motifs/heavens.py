"""Poster motifs of the sky, by day and by night."""

from parlour.encore.art.motifs.parts import CLOUD, DAY, DEEP, NIGHT, STAR, Motif, at, rosette
from parlour.encore.art.stage import RAYS
from parlour.encore.art.svg import GOLD, WHITE, disc, group, line, shape, sparkle

MOTIFS = {
    "comet": Motif(
        "comet meteor shooting wish",
        ("#0a1238", "#27429c", "#6cc8ea"),
        shape("M22 58 100-4v34L46 82z", "#8ef6")
        + line("M36 64 92 12M44 70l44-32", "#fffa", 2)
        + at(35, 69, 0.85, shape(STAR, "#fff3b0")),
    ),
    "star": Motif(
        "star constellation shine twinkl",
        NIGHT,
        shape(RAYS, "#fff2")
        + at(50, 54, 1.35, shape(STAR, GOLD, stroke=WHITE, stroke_width=2))
        + at(50, 54, 0.65, shape(STAR, "#fff6cf")),
    ),
    "planet": Motif(
        "planet orbit galax cosm space gravity",
        ("#0b0a2a", "#402074", "#d0508c"),
        disc(50, 52, 25, "#ffab6b")
        + line("M30 44q18 0 33-10M31 64q22-1 40-16", "#e8647a", 5)
        + line("M25 53C-14 80 40 74 72 54S100 28 70 37", "#c8f4ff", 4)
        + disc(80, 84, 6, "#8ef"),
    ),
    "moon": Motif(
        "moon midnight night lullaby nocturne dream",
        ("#0d1238", "#2c3c8f", "#8d86d8"),
        disc(50, 50, 40, "#fff1")
        + shape("M54 20a30 30 0 1 0 26 38A24 24 0 0 1 54 20", "#ffeea8")
        + shape(f"M4 86{CLOUD}M58 92{CLOUD}{sparkle(70, 36, 7)}", "#dcdcff"),
    ),
    "sunrise": Motif(
        "sun dawn morning daybreak horizon tomorrow golden",
        ("#f0567a", "#ffb057", "#fff0b0"),
        group(shape(RAYS, "#fff4"), transform="translate(0 14)")
        + disc(50, 66, 25, "#fffbe0")
        + shape("M0 84 20 64l24 22 14-8 10 6 18-16 14 12v60H0", "#b8467c")
        + line("M62 26q5-3 8 2 3-5 8-2M20 40q4-3 6 2 2-5 6-2", "#7a2a5e", 1.5),
    ),
    "storm": Motif(
        "thunder lightning storm volt electric overdrive riot static",
        ("#16142e", "#4a3a8c", "#22b0c8"),
        shape(RAYS, "#ff62")
        + at(2, 36, 1.5, shape(f"M0 0{CLOUD}M32 2{CLOUD}", "#8f8ac4"))
        + shape("M50 22 28 64h18l-8 38 36-52H54l14-28z", "#ffe93b", stroke=WHITE, stroke_width=2),
    ),
    "rainbow": Motif(
        "rainbow colour color prism spectrum palette",
        DAY,
        "".join(
            line(f"M{50 - r} 84V64a1 1 0 0 1 {2 * r} 0v20", colour, 6.5)
            for r, colour in zip(
                range(38, 8, -6), ("#f55", "#fa4", "#fe5", "#5d8", "#86f"), strict=True
            )
        )
        + shape(f"M4 92{CLOUD}M61 92{CLOUD}", WHITE),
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
        DEEP,
        at(
            50,
            54,
            1,
            disc(0, 0, 38, "#fff2"),
            rosette("r", 6, line("M0 0v-34M-8-30l8 8 8-8M-6-17l6 6 6-6", WHITE, 3)),
        ),
    ),
    "satellite": Motif(
        "satellite signal radio",
        ("#080c30", "#1c2c78", "#3c78d8"),
        disc(50, 160, 82, "#3cb8e8", stroke="#cff8", stroke_width=5)
        + group(
            line("M-36 0h72", WHITE, 2),
            shape("M-40-9h26V9h-26zM14-9h26V9H14z", "#48c", stroke="#cff"),
            line("M-31-9V9m8 0V-9M23-9V9m8 0V-9M-6 27q6 4 12 0M-11 32q11 7 22 0", "#cff", 1.2),
            shape("M-8-14H8v26H-8zM-11 22C-8 9 8 9 11 22z", GOLD),
            transform="translate(50 44)rotate(-25)",
        ),
    ),
    "galaxy": Motif(
        "galaxy universe nebula supernova",
        ("#07061f", "#2c1468", "#1c58a8"),
        group(
            disc(0, 0, 44, "#a6f3"),
            rosette(
                "r",
                3,
                shape("M0-8C26-16 44 14 18 44 32 16 20-2 0 8", "#ff8fd8"),
                line("M4-3C24-6 34 12 27 28", "#aff", 2),
            ),
            disc(0, 0, 10, "#fff8d8"),
            transform="translate(50 50)rotate(-20)scale(1 .75)",
        ),
    ),
    "plane": Motif(
        "paper plane wind sky fly flight wing cloud breeze kite",
        DAY,
        shape(f"M2 42{CLOUD}M62 90{CLOUD}", "#fffc")
        + line("M36 72C10 76 14 100 28 92S8 78 0 98", WHITE, 1.6, stroke_dasharray="3 4")
        + shape("M88 22 38 60l3 20 12-12z", "#5c86c8")
        + shape("M88 22 16 50l22 10zL46 63l24 13z", WHITE),
    ),
}
