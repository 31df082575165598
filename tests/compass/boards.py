"""Boards for tests: drawn by hand, or dealt by Hypothesis."""

from hypothesis import strategies as st

from parlour.compass import Aperture, Arrow, Direction, Level, parse_level

TWO_DOORS = """\
title: Two doors
tier: 3
phase: N

+  -  -  E  +
-  >  .  v  -
-  .  #  .  NS
-  ^  .  .  -
+  -  -  -  +
"""


def drawn(*rows, phase="N"):
    """A level with these rows of cells, such as `">.#"`, inside a rim of plain exits."""
    rim = " ".join("+" + "-" * len(rows[0]) + "+")
    lines = [" ".join(f"-{row}-") for row in rows]
    return parse_level("\n".join([f"phase: {phase}", rim, *lines, rim]))


@st.composite
def levels(draw, most_arrows=6):
    rows, columns = draw(st.integers(2, 6)), draw(st.integers(2, 6))
    empty = Level(rows, columns, ())
    directions = st.sampled_from(Direction)
    cells = draw(st.permutations(empty.cells))
    count = draw(st.integers(1, min(most_arrows, len(cells))))
    arrows = sorted(Arrow(cell, draw(directions)) for cell in cells[:count])
    walls = cells[count : count + draw(st.integers(0, 3))]
    gates = set()
    for end in draw(st.lists(st.sampled_from(empty.apertures), max_size=4, unique=True)):
        phases = draw(st.sets(directions, min_size=1, max_size=2))
        gates.add(Aperture(end.side, end.index, tuple(sorted(phases, key="NESW".index))))
    return Level(rows, columns, tuple(arrows), frozenset(walls), frozenset(gates), draw(directions))
