"""Encore's deck builder with 1,000 cards: how soon a search or a filter reaches the DOM."""

from collections.abc import Iterator

from benchmarks.harness import SPREAD, Lab, Table, run_python, spread, time_click
from parlour import encore
from parlour.encore.cards.terms import COLOURS

CARDS = 1000
SEARCHES = ("draw 3", "singer 41", "waiting room", "look at", "live start", "s 77", "nothing")
MEMBER = """[[member]]
id = "own-{n}"
name = "Singer {n}"
cost = {cost}
hearts = {{ {colour} = 2 }}
blades = 2
[[member.ability]]
when = "{when}"
steps = {{ draw = {draws} }}
"""
_TIME_FIELD = """async ([selector, value, kind]) => {
    await new Promise(requestAnimationFrame);
    const field = document.querySelector(selector), start = performance.now();
    field.value = value;
    field.dispatchEvent(new Event(kind, {bubbles: true}));
    document.body.offsetHeight;
    return performance.now() - start;
}"""


def run(lab: Lab) -> Iterator[Table]:
    """Most results are cards whose pictures have not been drawn yet. Layout is included."""
    with lab.page("encore.html", viewport={"width": 390, "height": 664}) as page:
        page.click('[data-click="deck_edit 0"]')
        run_python(page, f"page.receive('deck_open', 'own.toml', {_own_set().encode()!r})")
        page.wait_for_selector("#cards-own-0")
        page.click("#filters-toggle")
        page.click("[data-click=filters_clear]")
        page.wait_for_selector(".chances[aria-busy=false]", state="attached")
        assert run_python(page, "len(page.options.builder.found)") == CARDS
        typed = [words[:end] for words in SEARCHES for end in range(1, len(words) + 1)]
        keys = [page.evaluate(_TIME_FIELD, ["#search", text, "input"]) for text in (*typed, "")]
        menus = []
        for name in ("kind", "group", "cost", "trigger"):
            menu = f'[data-change="filter {name}"]'
            values = page.locator(f"{menu} option").evaluate_all("(all) => all.map((o) => o.value)")
            menus += [page.evaluate(_TIME_FIELD, [menu, each, "change"]) for each in values[::-1]]
        chips = [f'[data-click="filter_colour {colour}"]' for colour in COLOURS for _ in range(2)]
        menus += [time_click(page, chip).first_change for chip in chips]
    yield Table(
        f"The deck builder with {CARDS:,} cards, in ms",
        ("What", *SPREAD),
        [("A key in the search", *spread(keys)), ("A filter", *spread(menus))],
    )


def _own_set() -> str:
    return "".join(
        MEMBER.format(
            n=n,
            cost=1 + n % 17,
            colour=COLOURS[n % 6],
            when=("on_enter", "live_start", "live_success")[n // 7 % 3],
            draws=1 + n // 5 % 3,
        )
        for n in range(CARDS - len(encore.card_set()))
    )
