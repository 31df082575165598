"""Encore: how soon a command reaches the DOM, early and late in a game, and how fast it plays."""

import random
import time
from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.harness import SPREAD, Lab, Table, run_python, spread, time_click
from parlour import encore
from parlour.encore.formats.deck_list import starters
from parlour.session.record_text import write_record

LAST_TURN = 16
RANDOM_GAMES = 50
REVIEWED_MOVES = 300
JUMPS = 60

DESK = """
from parlour import encore
for intent in ("guide off", "format full", "brisk off", "seat 1 person", "desk on"):
    page.handle(*intent.split())
page.begin(seed=0)
send = page.board.play
"""

# A press on the page itself, which sends a command by the usual path from click to patch.
PRESS = """() => {
    const app = document.getElementById("app");
    app.dataset.click = "next";
    app.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
}"""


def run(lab: Lab) -> Iterator[Table]:
    with lab.page("encore.html") as page:
        run_python(page, DESK)
        page.wait_for_selector("#prompt")
        game = full_game(0)
        samples = [
            (game.view(None)["turn"], time_command(page, command))
            for command in commands(game, LAST_TURN)
        ]
        jumps = list(_review(page))

    def patches(first: int, last: int) -> tuple[int, float, float, float]:
        return spread([patch for turn, patch in samples if first <= turn <= last])

    yield Table(
        "Encore in the browser, to patched DOM, in ms",
        ("What", *SPREAD),
        [
            ("A command in turns 2 to 4", *patches(2, 4)),
            ("A command in turns 14 to 16", *patches(14, 16)),
            (f"Going to any move of a {REVIEWED_MOVES}-move record", *spread(jumps)),
        ],
    )
    yield Table("Encore under CPython", ("Random games", "A second"), [(RANDOM_GAMES, _rate())])


def full_game(seed: int) -> encore.GameSession:
    first, second, *_ = starters().values()
    return encore.GameSession(first, second, seed=seed)


def commands(game: encore.GameSession, turns: int) -> Iterator[encore.Command]:
    """The computer's, each played once it is given. A seat that is about to win sets no lives."""
    while (seat := game.actor) is not None and (view := game.view(seat))["turn"] <= turns:
        prompt, nearly = view["prompt"], len(view["players"][seat]["success"]) == view["goal"] - 1
        if prompt and prompt["purpose"] == "live_set" and nearly:
            command: encore.Command = encore.Answer(prompt["step"])
        else:
            command = encore.choose_command(view)
        yield command
        game.submit(seat, command)


def long_game(seed: int, turns: int) -> encore.GameSession:
    list(commands(game := full_game(seed), turns))
    return game


def time_command(page: Page, command: encore.Command) -> float:
    run_python(page, f"command = encore.from_json({encore.to_json(command)!r})")
    return _time_next(page, "send(command)")


def _time_next(page: Page, source: str) -> float:
    run_python(page, f"page.on_next = lambda: {source}")
    page.evaluate(PRESS)
    return time_click(page, "#app").first_change


def _review(page: Page) -> Iterator[float]:
    """Moves of a record that has just been opened, in a shuffled order."""
    session = long_game(1, turns=60).session
    session.rewind(REVIEWED_MOVES)
    run_python(page, f"page.open({write_record(session.rules, session.record)!r})")
    run_python(page, "page.handle('review'); page.handle('review_seat', '0'); page.host.redraw()")
    page.wait_for_selector("#review-step")
    for step in random.Random(0).sample(range(REVIEWED_MOVES), JUMPS):
        yield _time_next(page, f"page.handle('review_go', '{step}')")


def _rate() -> float:
    start = time.perf_counter()
    for seed in range(RANDOM_GAMES):
        game, chance = full_game(seed), random.Random(seed)
        while (seat := game.actor) is not None:
            game.submit(seat, chance.choice(game.legal_commands(seat)))
    return RANDOM_GAMES / (time.perf_counter() - start)
