"""The workshop's screens at every size of window and of text."""

import pytest
from playwright.sync_api import expect

from parlour import compass
from tests.compass.workshop.screen import WorkshopScreen
from tests.support.sweep import each_display, quick_and_dense, sweep

MODES = ".bar button"
PLAYING = f"{MODES}, [data-arrow], #play button:not(#share-level)"
BOARD_IN_VIEW = """() => {
    const {top, bottom, height} = document.querySelector("#stage").getBoundingClientRect();
    return Math.min(bottom, innerHeight) - Math.max(top, 0) > Math.min(height, innerHeight) - 2;
}"""


@quick_and_dense
@pytest.mark.slow
def test_every_screen_keeps_its_controls_at_every_size(new_tab, site, displays):
    shop = WorkshopScreen.open(new_tab(has_touch=True), site)
    faults = []

    def check(name, needed):
        faults.extend(f"{name}, {fault}" for fault in sweep(shop, needed, displays))

    shop.text.fill(str(compass.campaign_level(50)))
    shop.press("Wall")
    check("edit", f"{MODES}, .spots button, #palette button")
    shop.press("New…")
    check("new", "#blank, dialog header button")
    shop.press("An empty board")
    check("replace", "dialog button")
    shop.press("Keep it")
    shop.press("Menu")
    check("more", "dialog header button")
    shop.press("Close")
    shop.text.fill(
        "title: Last one\nlesson: Any way out will do.\n+ - - +\n- ^ . -\n- . . -\n+ - - +"
    )
    shop.press("Play-test")
    shop.press("Why?")
    expect(shop.tab.locator(".advice")).to_be_visible()
    check("play-test", PLAYING)
    shop.tab.click("[data-arrow]")
    expect(shop.button("Replay")).to_be_visible()
    check("result", "#result button")
    shop.press("Endless")
    expect(shop.tab.locator("#ahead")).to_contain_text("ready")
    check("endless", PLAYING)
    shop.press("Daily")
    expect(shop.tab.get_by_label("Day", exact=True)).to_be_visible()
    check("daily", PLAYING)
    assert not faults, "\n".join(faults)


@quick_and_dense
def test_a_board_that_is_asked_for_is_in_view(new_tab, site, displays):
    shop = WorkshopScreen.open(new_tab(has_touch=True), site)
    for display in each_display(shop, displays):
        shop.press("Endless")
        shop.tab.get_by_label("Seed").fill("reef-9")
        shop.press("Play this seed")
        assert shop.tab.evaluate(BOARD_IN_VIEW), f"{display}: Play this seed"
        shop.press("Edit")
        shop.button("Download").scroll_into_view_if_needed()
        shop.open_file("first.txt", str(compass.campaign_level(1)).encode())
        expect(shop.spot("r1c1")).to_be_focused()
        expect(shop.spot("r1c1")).to_be_in_viewport(ratio=0.99)
        assert display.enlarged or shop.tab.evaluate(BOARD_IN_VIEW), f"{display}: Open"
