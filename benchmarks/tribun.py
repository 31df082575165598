"""Tribun: how soon a click or a jump in Review is drawn, and how long a think holds the page."""

import random
from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.harness import SPREAD, Lab, Table, press, spread, time_click
from parlour.tribun import GameController, Opcode, Position, parse_action
from parlour.tribun.bot import choose_action
from parlour.tribun.formats.records import Record
from parlour.tribun.fsm import clicks_for

ACTIONS = 40
CROWDED = "black f11:1* f9:8 i6:8 d7:8 f6:8; white f2:3 g1:2 f1:1*; black to move"
THINKS = 8
STALL_LIMIT_MS = 100
LONG_GAME = 300
JUMP_LIMIT_MS = 100
CLICK_LIMIT_MS = 16

_JUMP = """async (step) => {
    await new Promise(requestAnimationFrame);
    const scrubber = document.querySelector("#review-step"), start = performance.now();
    scrubber.value = step;
    scrubber.dispatchEvent(new Event("input", { bubbles: true }));
    const headline = () => document.querySelector("#prompt .action").textContent;
    while (!headline().startsWith(step ? `${step}. ` : "The start")) await new Promise(setTimeout);
    return performance.now() - start;
}"""

# From the moment at which a click is due, which may be in mid-slice, to the patched DOM.
_CLICK_IN_THOUGHT = """([selector, delay]) => new Promise((resolve) => {
    const due = performance.now() + delay;
    setTimeout(() => {
        const thinking = document.querySelector(".depth").textContent.startsWith("Thinking");
        document.querySelector(selector).click();
        resolve([thinking, performance.now() - due]);
    }, delay);
})"""

# The longest wait between turns of the event loop, from the first sign of a think to its move.
_LONGEST_STALL = """() => new Promise((resolve) => {
    document.querySelector("#submit").click();
    let last = performance.now(), longest = 0;
    const beat = () => {
        const now = performance.now();
        longest = Math.max(longest, now - last);
        last = now;
        if (document.querySelector(".thinking")) setTimeout(beat);
        else resolve(longest);
    };
    setTimeout(beat);
})"""


def run(lab: Lab) -> Iterator[Table]:
    with lab.page("tribun.html") as page:
        tiles, submits = _play(page)
        crowded = _rehearse(page, Position.parse(CROWDED))
    yield Table(
        "Tribun, click to patched DOM, in ms",
        ("Click", *SPREAD),
        [
            (f"A tile, over {ACTIONS} random turns", *spread(tiles)),
            ("A tile, in the crowded position", *spread(crowded)),
            ("Submit, with the next side's move generation", *spread(submits)),
        ],
    )
    with lab.page("tribun.html") as page:
        stalls = _stalls(page)
    yield Table(
        f"Tribun, longest main-thread stall in each level-4 think, in ms (limit {STALL_LIMIT_MS})",
        ("Thinks", *SPREAD),
        [("In a game against level 3, showing the move included", *spread(stalls))],
    )
    with lab.page("tribun.html") as page:
        jumps = _jumps(page)
    yield Table(
        f"Tribun, Review, from the scrubber to patched DOM, in ms (limit {JUMP_LIMIT_MS})",
        ("Going to", *SPREAD),
        [(f"Every move of a {LONG_GAME}-move record, shuffled, as it is weighed", *spread(jumps))],
    )
    with lab.page("tribun.html") as page:
        tiles, submits = _study(page)
    yield Table(
        "Tribun, analysis board while the computer thinks, from a click's due time to patched DOM,"
        f" in ms (limit {CLICK_LIMIT_MS}, median)",
        ("Click", *SPREAD),
        [(f"A tile, over {ACTIONS} random turns", *spread(tiles)), ("Submit", *spread(submits))],
    )


def _study(page: Page) -> tuple[list[float], list[float]]:
    def click(selector: str) -> list[float]:
        thinking, elapsed = page.evaluate(_CLICK_IN_THOUGHT, [selector, chance.randint(60, 120)])
        return [elapsed] * thinking

    press(page, "Menu", "Analysis")
    position, chance = Position.start(), random.Random(0)
    tiles, submits = [], []
    for _ in range(ACTIONS):
        word = any_action(position, chance)
        for cid in clicks_for(position, word):
            tiles += click(f'[data-tile="{cid}"]')
        submits += click("#submit")
        position = position.apply(word)
    return tiles, submits


def _jumps(page: Page) -> list[float]:
    game, chance = GameController(), random.Random(0)
    while game.ply < LONG_GAME:
        game.play(any_action(game.position, chance))
    press(page, "Menu", "Record")
    page.get_by_label("Paste a record").fill(str(Record.of(game)))
    press(page, "Load", "Menu", "Review")
    return [page.evaluate(_JUMP, step) for step in chance.sample(range(LONG_GAME), LONG_GAME)]


def _stalls(page: Page) -> list[float]:
    press(page, "Menu", "New game", "Consul", "Start")
    position = Position.start()
    stalls: list[float] = []
    while len(stalls) < THINKS and not position.over:
        word = choose_action(position, level=3, nodes=500)
        _build(page, position, word)
        stalls.append(page.evaluate(_LONGEST_STALL))
        position = position.apply(word)
        if not position.over:
            reply = page.locator(".moves li").all_text_contents()[-1].split(": ", 1)[1]
            position = position.apply(parse_action(reply))
    return stalls


def any_action(position: Position, chance: random.Random) -> int:
    """Any action that does not end the game."""
    return chance.choice(
        sorted(word for word in position.legal_actions() if word >> 28 != Opcode.ATTACK_TRIBUN)
    )


def _build(page: Page, position: Position, word: int) -> list[float]:
    tiles = (f'[data-tile="{cid}"]' for cid in clicks_for(position, word))
    return [time_click(page, tile).first_change for tile in tiles]


def _play(page: Page) -> tuple[list[float], list[float]]:
    position, chance = Position.start(), random.Random(0)
    tiles, submits = [], []
    for _ in range(ACTIONS):
        word = any_action(position, chance)
        tiles += _build(page, position, word)
        submits.append(time_click(page, "#submit").first_change)
        position = position.apply(word)
    return tiles, submits


def _rehearse(page: Page, position: Position) -> list[float]:
    """Build actions in one position, and cancel each."""
    page.keyboard.press("Control+`")
    field = page.get_by_label("Python input")
    field.fill(f'game.load(tribun.Position.parse("{position}"))')
    field.press("Enter")
    page.get_by_text("<accepted>").wait_for()
    page.keyboard.press("Control+`")
    chance, tiles = random.Random(0), []
    for _ in range(ACTIONS):
        tiles += _build(page, position, any_action(position, chance))
        time_click(page, "#cancel")
    return tiles
