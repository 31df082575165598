"""Compass Shift: how soon a tap shows, how long it locks input, and whether play leaks."""

from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.harness import (
    MEMORY,
    SPREAD,
    Lab,
    Table,
    Timing,
    memory,
    press,
    spread,
    time_click,
    trace_proxies,
)
from parlour import compass

LARGEST_LEVELS = range(45, 51)
ROUNDS = 2000


def run(lab: Lab) -> Iterator[Table]:
    with lab.page("index.html") as page:
        moving = _play(page)
    with lab.page("index.html", reduced_motion="reduce") as page:
        still = _play(page)
    yield Table(
        "Compass Shift, each release on levels 45 to 50, in ms",
        ("Measure", *SPREAD),
        [
            ("Activation to first DOM change", *spread([t.first_change for t in moving])),
            ("Input locked, default tuning", *spread([t.unlocked for t in moving])),
            ("Whole transaction, reduced motion", *spread([t.unlocked for t in still])),
        ],
    )
    with lab.page("index.html", reduced_motion="reduce") as page:
        yield Table(
            "Compass Shift, memory on level 50", ("Releases and undos", *MEMORY), _churn(page)
        )


def _open_level(page: Page, number: int) -> list[str]:
    """Go to a level, and give the selectors of its arrows in a winning order."""
    press(page, "Map")
    page.click(f'[data-level="{number}"]')
    order = compass.solve(compass.campaign_level(number)).order or ()
    return [f'[data-arrow="{arrow}"]' for arrow in order]


def _play(page: Page) -> list[Timing]:
    press(page, "Skip")
    return [
        time_click(page, arrow) for number in LARGEST_LEVELS for arrow in _open_level(page, number)
    ]


def _churn(page: Page) -> list[tuple[int, ...]]:
    press(page, "Skip")
    first = _open_level(page, 50)[0]
    trace_proxies(page)
    rows, done = [], 0
    for checkpoint in (100, ROUNDS // 2, ROUNDS):
        page.evaluate(_RELEASE_AND_UNDO, [first, checkpoint - done])
        done = checkpoint
        rows.append((done, *memory(page)))
    return rows


_RELEASE_AND_UNDO = """async ([arrow, rounds]) => {
    for (let round = 0; round < rounds; round++)
        for (const selector of [arrow, '[data-click="undo"]']) {
            document.querySelector(selector).click();
            do await new Promise(setTimeout);
            while (document.documentElement.hasAttribute("data-busy"));
        }
}"""
