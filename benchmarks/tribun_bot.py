"""Tribun: the speed of levels 4 and 5, under CPython and in the browser, by the wall clock.

The positions are the start, the crowded one, and the median by number of legal actions among those
of two seeded games of level 4 against itself. Each is first searched to depth 3, with whatever
tables that needs still to build, and then for its level's time. A step is the work between two
yields.
"""

import base64
import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import product

from benchmarks.harness import Lab, Table
from parlour.tribun import BLACK, Position
from parlour.tribun.bot.match import computer, play

GAMES = 2
LEVELS = (5, 4)  # Level 5 first, so that it is the one to meet every table unbuilt.
CROWDED = (
    "gQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABgAABgAAAAAAAAAAAAAAAAAAAAAAAAYAAAAAAAAAAAAAAAAABgAAAAAA"
    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQ0IAAAAAAAAAAAAAwQ=="
)

_TIMER = """
import json, time
from parlour.tribun import Position
from parlour.tribun.bot import LEVELS, thinking
from parlour.tribun.bot.deepening import deciding
from parlour.tribun.bot.root import Root

def timed(start_thinking):
    start = last = time.perf_counter()
    steps, longest, thought = start_thinking(), 0, None
    while thought is None:
        try:
            next(steps)
        except StopIteration as end:
            thought = end.value
        now = time.perf_counter()
        longest, last = max(longest, now - last), now
    return thought, last - start, longest

def measure(level, line):
    position, three_plies = Position.parse(line), LEVELS[level]._replace(depth=3)
    _, seconds, cold = timed(lambda: deciding(Root(position, three_plies, 0), 60, None))
    thought, spent, warm = timed(lambda: thinking(position, level, LEVELS[level].seconds))
    return round(thought.nodes / spent), thought.depth, seconds, 1000 * max(cold, warm)

rows = json.dumps([measure(level, line) for level in {levels!r} for line in {lines!r}])
"""


def run(lab: Lab) -> Iterator[Table]:
    positions = {
        "Start": Position.start(),
        "Median": _median_position(),
        "Crowded": Position.from_bytes(base64.b64decode(CROWDED), BLACK),
    }
    script = _TIMER.format(levels=LEVELS, lines=[str(position) for position in positions.values()])
    native = subprocess.check_output([sys.executable, "-"], input=f"{script}print(rows)".encode())
    with lab.page("tribun.html") as page:
        browser = page.evaluate("(code) => parlourBoot.pyodide.runPython(code)", script + "rows")
    figures = ("Positions a second", "Depth", "Seconds to depth 3", "Longest step, ms")
    yield Table(
        "Tribun, the search",
        ("Where", "Level", "Position", "Actions", *figures),
        [
            (where, level, name, len(position.legal_actions()), *row)
            for where, rows in (("CPython", native), ("Browser", browser))
            for (level, (name, position)), row in zip(
                product(LEVELS, positions.items()), json.loads(rows), strict=True
            )
        ],
    )


def _median_position() -> Position:
    player = computer(4)
    positions = [each for seed in range(GAMES) for each in play(player, player, seed)[:-1]]
    return sorted(positions, key=lambda each: len(each.legal_actions()))[len(positions) // 2]
