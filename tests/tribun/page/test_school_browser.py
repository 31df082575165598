from playwright.sync_api import expect

from tests.support.browser import SIZES
from tests.tribun.page.screen import TribunScreen


def check_every_size(screen, targets="button:not(.tile)"):
    for size in reversed(SIZES):
        screen.resize(size)
        assert screen.layout_faults(targets) == [], size
    assert screen.axe_violations() == []
    assert not screen.focus_is_lost()


def test_a_lesson_and_a_puzzle_offline(new_tab, site):
    screen = TribunScreen.open(new_tab(), site)
    screen.go_offline()
    screen.press("Learn to play")
    check_every_size(screen, ".masthead button, .suggested")
    screen.press("Patterns")
    check_every_size(screen)
    screen.keys("Escape")

    screen.press("The eight")
    screen.click("f6")
    check_every_size(screen)
    screen.press("Show me")
    expect(screen.status).to_have_text("Click f7, f5, then Submit.")
    assert "click 2" in screen.label("f5")
    screen.click("f7 f5")
    screen.keys("Space")
    expect(screen.button("Next lesson")).to_be_focused()
    screen.press("Index")
    expect(screen.tab.locator(".course .done")).to_have_text("The eight, done")

    screen.press("One leap")
    screen.click("f10 f9")
    screen.press("Submit")
    expect(screen.status).to_contain_text("White holds on")
    check_every_size(screen)
    screen.press("Try again")
    screen.click("b1 e3")
    screen.press("Submit")
    expect(screen.status).to_contain_text("Now attack the tribun.")
    screen.click("e3 f1")
    screen.press("Submit")
    expect(screen.status).to_contain_text("Solved")
    assert screen.stored() == []
