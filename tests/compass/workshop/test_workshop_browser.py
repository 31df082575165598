"""The workshop in a real browser, in two long visits."""

import gzip
import re
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.workshop import OPEN_BOARD
from parlour import compass
from parlour.compass.bot.solver import finish
from parlour.compass.making.generator import endless
from tests.compass.workshop.screen import WorkshopScreen

# So that Cancel is there to press, however fast the solver and however slow the test.
NEVER_FINISH_THE_NEXT_SEARCH = """
from itertools import chain, repeat
from parlour.compass.workshop import judge

def endlessly(board, solving=judge.solving):
    judge.solving = solving
    return chain(solving(board), repeat(1.0))

judge.solving = endlessly
"""


def test_the_first_paint_is_small(site_files):
    assert len(gzip.compress(site_files["workshop.html"])) < 30_000


def test_a_level_is_made_by_touch_mouse_keys_text_and_file(new_tab, site):
    shop = WorkshopScreen.open(new_tab(has_touch=True), site)
    tab = shop.tab
    shop.press("New…")
    shop.press("An empty board")
    shop.keys("> ArrowRight # ArrowUp n s ArrowDown ArrowDown Enter Space Space Control+z")
    expect(shop.spot("r2c2")).to_be_focused()
    expect(tab.locator(".spots button:not([tabindex='-1'])")).to_have_count(1)
    expect(shop.verdict).to_contain_text("Solvable")
    shop.press("Window")
    shop.spot("r2c0").tap()
    expect(shop.spot("r2c0")).to_have_accessible_name(re.compile("window"))
    shop.spot("r3c3").tap()
    expect(tab.locator("#palette")).to_contain_text("Windows go in the rim.")
    shop.press("Arrow")
    assert "click" not in tab.locator("#workshop").inner_text().lower()
    shop.spot("r3c3").tap()
    expect(shop.spot("r3c3")).to_have_attribute("tabindex", "0")
    shop.spot("r3c3").click(button="right")
    shop.press("E")
    tab.click("#rows-2")
    tab.click("#columns-2")
    tab.get_by_label("Title").press_sequentially("<b>A b</b>")
    made = compass.parse_level("title: <b>A b</b>\nphase: E\n+ - NS +\n- > # -\nN . > -\n+ - - +")
    assert shop.level == made

    with tab.expect_download() as download:
        shop.press("Download")
    saved = Path(download.value.path()).read_bytes()
    assert compass.parse_level(saved) == made

    shop.text.fill("+ - - +\n- > -")
    expect(tab.locator("#text-problem")).to_contain_text("line 2, column 6: this row has 3 tokens")
    shop.open_file("big.txt", b";" * 70_000)
    expect(tab.locator("#file-problem")).to_contain_text("the file is too large")
    expect(shop.spot("r1c2")).to_have_accessible_name("Wall at row 1, column 2")

    expect(shop.verdict).to_have_attribute("data-state", "judged")
    shop.python(NEVER_FINISH_THE_NEXT_SEARCH)
    shop.text.fill(OPEN_BOARD)
    expect(shop.verdict.get_by_role("progressbar")).to_be_visible()
    shop.press("Cancel")
    expect(shop.button("Judge again")).to_be_focused()
    shop.spot("r3c3").click()
    expect(tab.locator("#palette")).to_contain_text("at most 20 arrows")
    shop.check_looks()

    shop.open_file("mine.txt", saved)
    expect(shop.button("Keep it")).to_be_focused()
    shop.press("Replace")
    expect(tab.get_by_label("Title")).to_have_value("<b>A b</b>")
    shop.press("Play-test")
    expect(tab.locator("#play h2")).to_have_text("<b>A b</b>")
    assert shop.stored() == []


def test_an_endless_level_is_won_by_asking_why_and_taken_to_the_editor(new_tab, site):
    shop = WorkshopScreen.open(new_tab(), site)
    tab, level = shop.tab, finish(endless(1, "reef-9"))
    shop.press("Endless")
    tab.get_by_label("Seed").fill("Reef-9")
    shop.keys("Enter")
    expect(tab.locator("#play h2")).to_have_text(level.title)
    for turn in range(len(level.arrows)):
        shop.press("Why?")
        arrow = tab.get_attribute(".advised", "data-named")
        expect(tab.locator(".advice")).to_contain_text(arrow)
        if turn == 0:
            shop.check_looks()
        tab.click(f"[data-arrow={arrow}]")
        shop.settle()
    expect(shop.button("Next")).to_be_focused()
    assert shop.axe_violations() == []
    shop.keys("Enter")
    expect(tab.get_by_label("Seed")).to_have_value("reef-10")
    shop.press("Edit this")
    assert shop.level == finish(endless(1, "reef-10"))

    shop.press("Menu")
    expect(tab.get_by_role("link", name="Compass Shift")).to_be_focused()
    shop.keys("Escape")
    expect(shop.button("Menu")).to_be_focused()
    shop.press("Console")
    expect(tab.get_by_label("Python input")).to_be_visible()
    shop.console("page.edit(compass.campaign_level(1))")
    expect(tab.get_by_label("Title")).to_have_value(compass.campaign_level(1).title)
    shop.console("game.load(compass.campaign_level(2))")
    expect(tab.locator("#play h2")).to_have_text(compass.campaign_level(2).title)
