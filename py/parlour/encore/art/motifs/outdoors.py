"""Poster motifs of the sea, the garden and the open road."""

from parlour.encore.art.motifs.parts import (
    DAY,
    DEEP,
    DUSK,
    ROSE,
    SKYLINE,
    SWARM,
    SWELL,
    Motif,
    at,
    rosette,
)
from parlour.encore.art.stage import RAYS
from parlour.encore.art.svg import GOLD, WHITE, disc, dots, group, line, shape

MOTIFS = {
    "sea": Motif(
        "sea ocean wave tide tidal shore blue surf sail",
        DAY,
        disc(76, 28, 12, "#fff6c4")
        + shape("M0 84C14 74 12 32 46 32c16 0 24 12 20 22-14-10-22 22 34 26v60H0", "#1466c4")
        + line("M18 54C28 26 66 26 66 52q-5-8-10-4-3-8-10-4", WHITE, 5)
        + line("M16 84q10-6 16-26M30 92q6-6 9-18m21 18q8 4 16 0t16 0", "#7fd4ff", 2.5),
    ),
    "blossom": Motif(
        "blossom bloom flower petal garden cherry rose sakura bouquet",
        ROSE,
        at(
            50,
            54,
            1,
            rosette(
                "r",
                5,
                shape("M0 0C-22-14-14-32-5-36l5 6 5-6C14-32 22-14 0 0", "#fff0f6"),
                line("M0 0v-15", "#f25c9a", 2.5),
            ),
            disc(0, 0, 6, GOLD),
        ),
    ),
    "fireflies": Motif(
        "firefly fireflies glow meadow forest",
        ("#06202c", "#0c5048", "#58a850"),
        line("M8 110Q14 70 4 50M18 110q0-30 10-42M92 110q-8-40 2-62M80 110q2-24-8-36", "#042424", 3)
        + dots(SWARM, "#df53", 17)
        + dots(SWARM, "#f4ff9a", 5)
        + disc(50, 60, 22, "#df55")
        + shape("M50 42C30 24 18 48 50 48c32 0 20-24 0-6", "#dffc")
        + disc(50, 60, 10, "#f8ff8a")
        + line("M50 39v10", "#06202c", 9),
    ),
    "bottle": Motif(
        "bottle",
        DAY,
        group(
            shape("M-5-40H5v10H-5z", "#b87848"),
            shape("M-6-33H6v14q10 4 10 14v34h-32V-5q0-10 10-14z", "#4dba", stroke=WHITE),
            line("M0-6v26", "#fff6dc", 11),
            line("M-5 6H5", "#e8485c", 3),
            transform="translate(48 54)rotate(32)",
        )
        + shape(f"M0 76{SWELL}", "#1c84d8dd"),
    ),
    "pier": Motif(
        "pier beach boardwalk island",
        ("#ff8a8c", "#ffe0a0", "#fff"),
        disc(34, 56, 17, "#fffbe0")
        + shape("M0 60h100v80H0", "#2cc0c8")
        + shape("M44 62h12l26 48H18z", "#c8844c")
        + line("M40 70h20M35 79h30M29 90h42M43 64v-7m14 7v-7M33 80V68m34 12V68", "#7a4430", 2)
        + line("M94 100Q92 56 80 28", "#7a4430", 4)
        + shape("M80 28Q60 18 52 38q14-10 28-10Q64 34 68 50zq10 2 20 16 2-22-20-16", "#148c68")
        + shape("M80 28Q76 10 60 14zQ84 10 100 16z", "#20a878"),
    ),
    "gems": Motif(
        "glass gem jewel diamond treasure",
        ("#12a0b0", "#98ecd8", "#ffeec0"),
        shape(RAYS, "#fff4")
        + shape("M32 28h36l14 18-32 38-32-38z", "#20c8a0", stroke=WHITE, stroke_width=2)
        + shape("M50 28 36 46l14 38 14-38z", "#a8ffe0")
        + line("M18 46h64M32 28l4 18M68 28l-4 18", WHITE, 1.2)
        + shape("M10 80l10-8 9 9-7 11-10-2z", "#48a0f0", stroke=WHITE)
        + shape("M72 82l9-10 10 8-4 12z", "#ff98b8", stroke=WHITE),
    ),
    "lighthouse": Motif(
        "lighthouse harbour harbor beacon",
        DEEP,
        shape("M50 32 0 14v34zl50-18v34z", "#ffec9a99")
        + shape(f"M0 88{SWELL}", "#0a3c70")
        + shape("M42 40h16l6 56H36z", WHITE)
        + shape("M41 50h18l1 11H40zM39 72h22l1 11H38zM39 26l11-11 11 11zM38 38h24v4H38z", "#f0485c")
        + shape("M43 26h14v12H43z", "#fff3a0"),
    ),
    "whale": Motif(
        "whale dolphin abyss",
        ("#48c8e8", "#1468b8", "#0a1c58"),
        shape("M20 0h14L20 110H0zM56 0h12l14 110H52z", "#fff2")
        + shape(
            "M10 58C10 30 50 34 64 50q14 8 14-10-10-2-10-14 10 2 13 8 5-6 14-6-1 12-10 14"
            "C86 84 12 92 10 58",
            "#142c6c",
        )
        + shape("M10 60q24 12 56 12C46 84 14 80 10 60", "#d8f4ff")
        + shape("M40 66q2 16 16 20 0-12-4-20", "#28489c")
        + dots([(28, 57), (30, 29), (36, 21), (28, 14)], WHITE, 3.5),
    ),
    "city": Motif(
        "city neon street downtown rooftop skyline town metro",
        DUSK,
        disc(62, 44, 26, "#ffe0a0")
        + shape(SKYLINE, "#33205e")
        + line(
            "M17 62v40m5-40v40M39 52v50m8-50v50M66 60v44m6-44v44M90 70v34M6 78v26",
            "#7ff",
            2.4,
            stroke_dasharray="1 6",
        ),
    ),
    "road": Motif(
        "road run step journey highway drive home start line train express",
        DUSK,
        disc(50, 56, 26, "#ffe9a0")
        + shape("M0 66h100v74H0", "#452a7a")
        + shape("M47 66h6l42 54H5z", "#1f1746", stroke="#6ef", stroke_width=1.5)
        + line("M50 70v3m0 6v5m0 7v9", GOLD, 2.4),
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
}
