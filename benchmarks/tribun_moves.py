"""Tribun: the time from a position to its set of legal words, under CPython and in the browser.

The first pass fills the generator's tables; the later ones give the median. No pass reuses a
position's own cached set. CPython is timed by process time, the browser by the wall clock.
"""

import base64
import gzip
import json
import random
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import Lab, Table
from parlour.tribun import Position

REFERENCE = Path(__file__).resolve().parents[2] / "shared" / "tribun" / "positions.jsonl.gz"
COUNT = 600
PASSES = 8

Boards = list[tuple[bytes, int]]

_TIMER = """
import json, time
from parlour.tribun import Position

def one_pass(boards):
    positions = [Position.from_bytes(*board) for board in boards]
    start = time.{clock}()
    for position in positions:
        position.legal_actions()
    return (time.{clock}() - start) * 1000 / len(positions)

boards = {boards!r}
times = json.dumps([one_pass(boards) for _ in range({passes})])
"""


def run(lab: Lab) -> Iterator[Table]:
    source, boards = _boards()
    script = _TIMER.format(clock="process_time", boards=boards, passes=PASSES) + "print(times)"
    native = subprocess.check_output([sys.executable, "-"], input=script.encode())
    script = _TIMER.format(clock="perf_counter", boards=boards, passes=PASSES) + "times"
    with lab.page("tribun.html") as page:
        browser = page.evaluate("(script) => parlourBoot.pyodide.runPython(script)", script)
    yield Table(
        f"Tribun, mean move generation over {len(boards)} {source}, in ms",
        ("Where", "First pass", "Later passes"),
        [_row("CPython", json.loads(native)), _row("Browser", json.loads(browser))],
    )


def _row(where: str, times: list[float]) -> tuple[str, float, float]:
    return where, times[0], statistics.median(times[1:])


def _boards() -> tuple[str, Boards]:
    if not REFERENCE.is_file():
        return "positions of seeded random games (the reference data is absent)", _random_boards()
    rows = map(json.loads, gzip.decompress(REFERENCE.read_bytes()).splitlines())
    return "reference positions", [(base64.b64decode(row["board"]), row["turn"]) for row in rows]


def _random_boards() -> Boards:
    chance, position, boards = random.Random(0), Position.start(), []
    for _ in range(COUNT):
        boards.append((position.board, position.turn))
        position = position.apply(chance.choice(sorted(position.legal_actions())))
        if position.over:
            position = Position.start()
    return boards
