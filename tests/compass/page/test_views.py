"""What each screen holds, and how the board shows its state to the eye and to a screen reader."""

import re

import pytest

from parlour.compass import campaign_level
from parlour.compass.page import CompassPage
from parlour.kit.host import PaperHost
from tests.compass.page.paper import act, buttons, found, html, playing


def gate(page, kind):
    """Its classes, its label and its drawing."""
    (parts,) = found(page, rf'<svg class="(piece gate[^"]*)"[^>]*label="({kind}[^"]*)">(.*?)</svg>')
    return parts


@pytest.mark.parametrize(
    ("step", "controls", "teaches"),
    [
        (1, ["Skip", "Next"], ["Remove every arrow", 'class="bezel"', 'class="ray"']),
        (2, ["Skip", "Back", "Next"], ["Tap an arrow, click it", "Enter or Space"]),
        (
            3,
            ["Skip", "Back", "Start"],
            ["quarter-turn", "nothing leaves or turns", "Undo or Restart"],
        ),
    ],
)
def test_each_teaching_step_has_a_diagram_its_progress_and_skip(step, controls, teaches):
    page = CompassPage(PaperHost())
    act(page, f"teach {step}")
    (card,) = found(page, "<dialog.*")
    assert buttons(page) == controls
    assert all(each in card for each in [f"{step} of 3", 'class="diagram"', *teaches])


def test_the_playing_screen_names_the_level_and_has_five_controls():
    page = playing(campaign_level(23))
    assert "Level 23 · Tier 3" in html(page)
    assert buttons(page) == ["Tools", "Restart", "How to Play", "Map"]
    assert found(page, "<button[^>]* id=.undo.[^>]* disabled>")


def test_a_release_draws_its_ray_to_the_aperture_and_marks_one_arrow_as_leaving():
    page = playing()
    page.handle("release", "r3c1")
    assert found(page, 'class="ray" style="([^"]*);--reach') == ["--x:0.5;--y:2.5;--bearing:3"]
    assert found(page, 'target on-rim[^>]*style="(.*?)"') == ["--x:-0.22;--y:2.5"]
    assert found(page, r'leaving"[^>]*data-arrow="(\w+)"') == ["r3c1"]


@pytest.mark.parametrize(
    ("arrow", "place"),
    [("r1c1", "--x:2.5;--y:0.5"), ("r2c1", "--x:1.5;--y:1.5"), ("r3c3", "--x:3.22;--y:2.5")],
)
def test_the_first_blocker_gets_a_frame_and_a_cross(arrow, place):
    page = playing()
    page.handle("release", arrow)
    assert found(page, 'target[^>]*stopped" style="(.*?)"') == [place]
    assert "piece cross" in html(page)


def test_the_bezel_has_one_label_and_four_tick_groups_and_turns_a_quarter():
    page = playing()
    groups = found(page, r'class="cardinal[^>]*><text[^>]*>(\w)</text><path d="(.*?)"')
    assert {side: marks.count("M") for side, marks in groups} == {"N": 1, "E": 2, "S": 3, "W": 4}
    act(page, "release r3c1")
    assert found(page, 'aria-label="(Compass.*?)"') == ["Compass: phase E (east)"]
    assert found(page, r"--heading:(\d)") == ["1"]


def test_an_arrow_is_drawn_and_named_as_it_points_now():
    page = playing()
    arrow = r'id="arrow-r1c1"[^>]*--bearing:(\d)[^>]*aria-label="(.*?)"'
    assert found(page, arrow) == [("1", "Arrow at row 1, column 1, pointing east")]
    act(page, "release r3c1")
    assert found(page, arrow) == [("2", "Arrow at row 1, column 1, pointing south")]


def test_a_window_shows_its_phase_in_ticks_and_in_words():
    _, label, drawing = gate(playing(), "Phase window")
    assert label == "Phase window at the north end of column 2. Closed now; opens in phase S."
    assert drawing.count("M") == 3


def test_a_port_shows_its_phases_in_dots_and_dashes_and_in_words():
    _, label, drawing = gate(playing(), "Patterned port")
    assert label == "Patterned port at the east end of row 3. Closed now; opens in phase E or S."
    marks = sorted((int(x), length) for x, length in re.findall(r"M(-?\d+) -1h([.\d]+)", drawing))
    assert "".join("-" if length == "16" else "." for _, length in marks) == ".--."


def test_a_gate_is_shuttered_only_while_closed():
    page = playing()
    assert "closed" in gate(page, "Patterned port")[0]
    act(page, "release r3c1")
    classes, label, _ = gate(page, "Patterned port")
    assert "closed" not in classes
    assert "Open now" in label


def test_arrows_that_can_leave_are_not_told_from_those_that_cannot():
    page = playing()
    tags = found(page, "<button[^>]*data-arrow[^>]*>")
    anonymous = {re.sub(r"\d|north|east|south|west", "", tag) for tag in tags}
    assert (len(tags), len(anonymous)) == (5, 1)
    assert not found(page, "title=|pointerover")


@pytest.mark.parametrize("sheet", ["help", "map", "tools"])
def test_no_screen_has_sound_settings_or_a_claim_to_be_live(sheet):
    page = playing()
    act(page, sheet)
    assert not found(page, r"(?i)<audio|sound|haptic|contrast|settings|deployed|\blive\b")
