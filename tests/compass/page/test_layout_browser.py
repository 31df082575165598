"""Every screen of Compass Shift fits, and is accessible, at each supported size."""

import pytest
from playwright.sync_api import expect

from parlour import compass
from tests.compass.page.screen import CompassScreen
from tests.support.browser import SIZES

NOTCHES = ":root { --safe-top: 14px; --safe-right: 14px; --safe-bottom: 14px; --safe-left: 14px }"


def tour(screen):
    """Visits every screen, naming each as it stands."""
    for step, name in enumerate(("Next", "Next", "Start"), start=1):
        yield f"teaching step {step}"
        screen.press(name)
    yield "practice"
    screen.clear(1)
    yield "result"
    screen.go_to(50)
    yield "level 50"
    for name in ("How to Play", "Map", "Tools"):
        screen.press(name)
        yield name
        screen.press("Close")


def test_every_screen_fits_every_size(new_tab, site):
    level = compass.campaign_level(50)
    assert (level.rows, level.columns) == (6, 6)
    screen = CompassScreen.open(new_tab(), site)
    for name in tour(screen):
        for size in SIZES:
            screen.resize(size)
            assert screen.layout_faults() == [], f"{name} at {size}"


def test_the_board_is_a_whole_square_beside_the_controls_only_in_short_landscape(new_tab, site):
    screen = CompassScreen.open(new_tab(), site).skip()
    screen.go_to(50)
    for width, height in [*SIZES, (1000, 650), (1000, 651)]:
        screen.resize((width, height))
        board = screen.tab.locator("#instrument").bounding_box()
        undo = screen.button("Undo").bounding_box()
        assert board["width"] == pytest.approx(board["height"], abs=1)
        assert 0 <= board["x"] <= width - board["width"]
        assert 0 <= board["y"] <= height - board["height"]
        below = undo["y"] >= board["y"] + board["height"]
        assert below == (not (width > height and height <= 650))
        assert board["width"] >= (min(width, height - 240) if below else height) - 8
        if below:
            assert undo["y"] > 0.8 * height, "under the thumb"
            assert board["x"] == pytest.approx((width - board["width"]) / 2, abs=1)
    expect(screen.tab.locator("#instrument")).to_have_css("touch-action", "manipulation")

    screen.tab.add_style_tag(content=NOTCHES)
    for width, height in [(390, 844), (844, 390)]:
        screen.resize((width, height))
        for part in screen.tab.locator("#shell > *").all():
            box = part.bounding_box()
            assert min(box["x"], width - box["x"] - box["width"]) >= 14
            assert min(box["y"], height - box["y"] - box["height"]) >= 14


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_any_screen(new_tab, site, scheme):
    screen = CompassScreen.open(new_tab(color_scheme=scheme), site)
    for name in tour(screen):
        assert screen.axe_violations() == [], name
