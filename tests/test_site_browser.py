"""The four pages as one site: a phone goes round them all, with a game begun on each."""

import pytest
from playwright.sync_api import expect

from parlour.kit.places import EXAMPLES, MAKING, PLACES
from parlour.site.pages import PAGES
from tests.support.browser import Screen

# What to tap to have something to lose, and then the button that has the links.
ROUND = {
    "index.html": (["text='Skip'", "[data-arrow=r2c3]"], "Map"),
    "workshop.html": (["#spot-r1c1"], "Menu"),
    "tribun.html": (["[data-name=g7]", "[data-name=g6]", "[data-click=submit]"], "Menu"),
    "encore.html": (
        ["text='Pass and play'", "text='Test desk'", "#start", "text='I go first'"],
        "Menu",
    ),
}

ARRIVED = "<link rel=icon href=data:,>"
ZOOMS_ON_A_DOUBLE_TAP = """() => [...document.querySelectorAll("html, body, #app, #app *")]
    .filter((node) => getComputedStyle(node).touchAction === "auto").map((node) => node.tagName)"""


def test_every_page_that_is_built_is_linked_to():
    assert [page.file for page in PAGES] == list(PLACES) == list(ROUND)


@pytest.mark.parametrize("file", ROUND)
@pytest.mark.quick_cases(2)
def test_the_others_are_two_taps_away_and_a_game_is_never_left_unasked(new_tab, site, file):
    screen = Screen(new_tab(has_touch=True))
    tab, (moves, menu) = screen.tab, ROUND[file]
    asked_by_the_browser = []
    tab.on("dialog", lambda dialog: (asked_by_the_browser.append(dialog.type), dialog.dismiss()))
    tab.goto(site + file)
    screen.ready()
    for move in moves:
        screen.tap(tab.locator(move).locator("visible=true").first)
        screen.settle()
    assert tab.evaluate(ZOOMS_ON_A_DOUBLE_TAP) == []
    assert tab.evaluate("crossOriginIsolated") is False
    expect(tab.locator(":focus-visible")).to_have_count(0)

    screen.tap(screen.button(menu))
    links = tab.get_by_role("dialog").get_by_role("navigation", name="More games").locator("a")
    others = [other for other in ROUND if other != file]
    assert [link.get_attribute("href") for link in links.all()] == [*others, *EXAMPLES, MAKING]

    question = tab.get_by_role("alertdialog")
    links.first.tap()
    expect(question.get_by_role("button", name="Stay")).to_be_focused()
    assert question.bounding_box() == {"x": 0, "y": 0, **tab.viewport_size}
    tab.keyboard.press("Escape")
    expect(question).to_have_count(0)
    expect(links.first).to_be_focused()

    with tab.expect_event("dialog"):
        tab.evaluate("setTimeout(() => location.reload())")

    tab.route(site + others[0], lambda route: route.fulfill(body=ARRIVED, content_type="text/html"))
    links.first.tap()
    question.get_by_role("button", name="Leave").tap()
    tab.wait_for_url(site + others[0])
    assert asked_by_the_browser == ["beforeunload"]


def test_the_page_for_authors_reads_on_a_phone_and_leads_back_to_every_game(new_tab, site):
    screen = Screen(new_tab((320, 553)))
    screen.tab.goto(site + MAKING)
    screen.tab.get_by_text("Hex: the rules").click()
    expect(screen.tab.locator("details[open] pre")).to_contain_text("class Hex(Rules")
    assert screen.tab.evaluate("document.documentElement.scrollWidth") == 320
    links = screen.tab.get_by_role("navigation").get_by_role("link")
    assert [link.get_attribute("href") for link in links.all()] == [*PLACES, *EXAMPLES]
    assert screen.axe_violations() == []
