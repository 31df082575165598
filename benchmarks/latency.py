"""From a tap to the patched DOM, beside the release.

Both pages play the same game, by turns of a few taps, so that they meet the same machine.
"""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from itertools import islice
from statistics import median

from playwright.sync_api import Page

from benchmarks import encore, release, tribun
from benchmarks.harness import Lab, Table, press, run_python, spread, time_click
from parlour import compass
from parlour.site.server import SiteServer
from parlour.tribun import Position
from parlour.tribun.fsm import clicks_for

SLOWDOWNS = (1, 4)
TURNS = 40
REACH_MS = 150
"""A hand takes at least this long to go from a tile to Submit."""
TAPS_A_TURN = 16
SETTLE_MS = 600
"""For one page's motion to end, before the other is timed."""
HEADER = ("Tap", "Samples", "Median", "Release's", "Ratio", "95th percentile", "Release's")

Taps = Iterator[tuple[str, float]]

_RELEASED_DESK = """
from parlour import encore
page.lobby.guided = False
page.lobby.on_format("full")
page.begin("desk", seed=0)
send = page.sitting.send
"""


def run(lab: Lab) -> Iterator[Table]:
    with SiteServer(release.site()).in_background() as released:
        for slowdown in SLOWDOWNS:
            labs = [Lab(lab.browser, server, slowdown) for server in (lab.server, released)]
            rows = [row for file in GAMES for row in _compare(labs, file)]
            yield Table(f"Tap to patched DOM at CPU ÷ {slowdown}, in ms", HEADER, rows)


def _compare(labs: list[Lab], file: str) -> Iterator[tuple[object, ...]]:
    times = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))
    with ExitStack() as stack:
        pages = [stack.enter_context(lab.page(file)) for lab in labs]
        games, side = [GAMES[file](page) for page in pages], 0
        while taps := list(islice(games[side], TAPS_A_TURN)):
            for name, time in taps:
                times[name][side].append(time)
            pages[side].wait_for_timeout(SETTLE_MS)
            side = 1 - side
    for name, (ours, theirs) in times.items():
        middles = median(ours), median(theirs)
        yield name, len(ours), *middles, middles[0] / middles[1], spread(ours)[2], spread(theirs)[2]


def _compass(page: Page) -> Taps:
    press(page, "Skip")
    for number in (49, 50):
        press(page, "Map")
        page.click(f'[data-level="{number}"]')
        for arrow in compass.solve(compass.campaign_level(number)).order or ():
            yield (
                "Compass Shift: an arrow",
                time_click(page, f'[data-arrow="{arrow}"]').first_change,
            )


def _tribun(page: Page) -> Taps:
    position, chance = Position.start(), random.Random(0)
    for _ in range(TURNS):
        word = tribun.any_action(position, chance)
        for cid in clicks_for(position, word):
            yield "Tribun: a tile", time_click(page, f'[data-tile="{cid}"]').first_change
        page.wait_for_timeout(REACH_MS)
        yield "Tribun: Submit", time_click(page, "#submit").first_change
        position = position.apply(word)


def _encore(page: Page) -> Taps:
    run_python(page, _RELEASED_DESK if run_python(page, "hasattr(page, 'lobby')") else encore.DESK)
    page.wait_for_selector("#prompt")
    for command in encore.commands(encore.full_game(0), encore.LAST_TURN):
        yield "Encore: a command", encore.time_command(page, command)


GAMES = {"index.html": _compass, "tribun.html": _tribun, "encore.html": _encore}
