"""Memory over an hour's worth of use, done at speed, and read after each quarter of it."""

import random
from collections.abc import Callable, Iterator

from playwright.sync_api import Page

from benchmarks import tribun
from benchmarks.harness import (
    MEMORY,
    Lab,
    Table,
    memory,
    press,
    run_python,
    time_click,
    trace_proxies,
)
from parlour.tribun import Position
from parlour.tribun.fsm import clicks_for

MINUTES = (15, 30, 45, 60)
STUDIED_MOVES = 60
THOUGHT_MS = 250
DECK_TAPS = 225
MOVES_A_GAME = 60
"""The person's, who then resigns if the game is not over."""

Use = Callable[[Page], Iterator[None]]
"""Yields after each quarter of an hour."""

_TAP_ANY = """async (luck) => {
    await new Promise(requestAnimationFrame);
    const kinds = ["deck_count", "filter_colour", "builder_tab", "sample_", "more_cards"];
    const groups = kinds.map((kind) => document.querySelectorAll(`[data-click^=${kind}]`));
    const pick = (among, share) => among[Math.floor(share * among.length)];
    pick(pick(groups.filter((group) => group.length), luck[0]), luck[1]).click();
}"""

_AGAINST_THE_COMPUTER = """
from parlour.session import Act, Chance, Player
from parlour.session.bot import in_order
page.begin(Player(), Player("bot", 1), seed=1)
chance = Chance(1)
def move():
    page.skip()
    game = page.play.local
    if game.over or (seat := game.viewpoint.acting) is None:
        return int(game.over)
    page.board.play(chance.pick(in_order(game.legal(seat), game.rules.write)))
    return 1
def rematch():
    if not (game := page.play.local).over:
        game.submit([each.kind for each in game.players].index("person"), Act.RESIGN)
    page.handle("rematch")
    page.handle("proceed")
    assert not page.play.local.over
"""
_PLAY = """async (moves) => {
    while (moves > 0) {
        await new Promise(requestAnimationFrame);
        moves -= parlourBoot.pyodide.runPython("move()");
    }
}"""


def run(lab: Lab) -> Iterator[Table]:
    uses: dict[str, tuple[str, Use]] = {
        "Tribun, analysis": ("tribun.html", _analyse),
        "Encore, deck building": ("encore.html", _build_decks),
        "Tribun, rematches": ("tribun.html", _play_again),
        "Encore, rematches": ("encore.html", _play_again),
    }
    rows = []
    for name, (file, use) in uses.items():
        with lab.page(file) as page:
            trace_proxies(page)
            for minutes, _ in zip(MINUTES, use(page), strict=False):
                page.wait_for_timeout(1000)
                rows.append((name, minutes, *memory(page)))
    yield Table("Memory, after collecting garbage", ("Use", "Minutes' worth", *MEMORY), rows)


def _analyse(page: Page) -> Iterator[None]:
    """A new study each time, with the computer thinking after every move."""
    chance = random.Random(0)
    press(page, "Menu", "Analysis")
    run_python(page, "from parlour.tribun.formats.records import Record")
    while True:
        run_python(page, "page.other_screen.load(Record()); page.other_screen.resume()")
        position = Position.start()
        for _ in range(STUDIED_MOVES):
            word = tribun.any_action(position, chance)
            for cid in clicks_for(position, word):
                time_click(page, f'[data-tile="{cid}"]')
            time_click(page, "#submit")
            page.wait_for_timeout(THOUGHT_MS)
            position = position.apply(word)
        yield


def _build_decks(page: Page) -> Iterator[None]:
    chance = random.Random(0)
    page.click('[data-click="deck_edit 0"]')
    page.click("#filters-toggle")
    while True:
        for _ in range(DECK_TAPS):
            page.evaluate(_TAP_ANY, [chance.random(), chance.random()])
        run_python(page, "page.handle('filters_clear'); page.handle('builder_tab', 'cards')")
        run_python(page, "page.host.redraw()")
        yield


def _play_again(page: Page) -> Iterator[None]:
    run_python(page, _AGAINST_THE_COMPUTER)
    while True:
        for _ in range(2):
            page.evaluate(_PLAY, MOVES_A_GAME)
            run_python(page, "rematch()")
        yield
