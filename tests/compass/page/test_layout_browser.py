"""Every screen of Compass Shift fits, and is accessible, at each supported size."""

import pytest
from playwright.sync_api import expect

from parlour import compass
from tests.compass.page.screen import CompassScreen
from tests.support.browser import SIZES
from tests.support.looks import ring_faults

NOTCHES = ":root { --safe-top: 14px; --safe-right: 14px; --safe-bottom: 14px; --safe-left: 14px }"
UNDER_THE_THUMB = ("Undo", "Restart", "How to Play", "Map")
MARGINS = """() => {
    const parts = [...document.querySelectorAll("#shell > *")];
    const least = (gap) => Math.min(...parts.map((part) => gap(part.getBoundingClientRect())));
    return [least(({ left }) => left), least(({ top }) => top),
            least(({ right }) => innerWidth - right), least(({ bottom }) => innerHeight - bottom)];
}"""


def in_reach(box, width, height, *, one_hand):
    """The foot of an upright screen, or the lower right quarter of one held on its side."""
    if one_hand:
        return box["y"] > 0.8 * height
    return box["x"] > width / 2 and box["y"] > height / 2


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


def test_every_screen_fits_every_size_with_a_ring_for_every_control(new_tab, site):
    level = compass.campaign_level(50)
    assert (level.rows, level.columns) == (6, 6)
    screen = CompassScreen.open(new_tab(), site)
    for name in tour(screen):
        for size in SIZES:
            screen.resize(size)
            assert screen.layout_faults() + ring_faults(screen.tab) == [], f"{name} at {size}"


def test_the_board_is_a_whole_square_beside_the_controls_only_in_short_landscape(new_tab, site):
    screen = CompassScreen.open(new_tab(), site).skip()
    screen.go_to(50)
    for width, height in [*SIZES, (1000, 650), (1000, 651)]:
        screen.resize((width, height))
        board = screen.tab.locator("#instrument").bounding_box()
        controls = [screen.button(name).bounding_box() for name in UNDER_THE_THUMB]
        assert board["width"] == pytest.approx(board["height"], abs=1)
        assert 0 <= board["x"] <= width - board["width"]
        assert 0 <= board["y"] <= height - board["height"]
        below = all(control["y"] >= board["y"] + board["height"] for control in controls)
        assert below == (not (width > height and height <= 650))
        assert board["width"] >= (min(width, height - 240) if below else height) - 8
        assert all(in_reach(control, width, height, one_hand=below) for control in controls)
        left, top, right, bottom = screen.tab.evaluate(MARGINS)
        assert left == pytest.approx(right, abs=1 if below else 4), "centred"
        assert top == pytest.approx(bottom, abs=1), "centred"
    expect(screen.tab.locator("#instrument")).to_have_css("touch-action", "manipulation")

    screen.tab.add_style_tag(content=NOTCHES)
    for size in [(390, 844), (844, 390)]:
        screen.resize(size)
        assert min(screen.tab.evaluate(MARGINS)) >= 14


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_axe_finds_nothing_on_any_screen(new_tab, site, scheme):
    screen = CompassScreen.open(new_tab(color_scheme=scheme), site)
    for name in tour(screen):
        assert screen.axe_violations() + ring_faults(screen.tab) == [], name
