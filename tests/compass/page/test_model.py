"""The page's screen state, driven by intents on a clock that moves only when told to."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import InputError
from parlour.compass import campaign_level, parse_level, solve
from parlour.compass.page import CompassPage
from parlour.kit.host import PaperHost
from parlour.kit.page import Key
from parlour.kit.parts import render

ARROW = "button[data-arrow]"
LEVEL = parse_level("""
    + - - - +
    - > . v -
    - > # . -
    - < . > ES
    + - - - +
""")


def act(page, *intents):
    for intent in intents:
        page.handle(*intent.split())
        page.host.advance(450)


def playing(level=LEVEL, **host):
    page = CompassPage(PaperHost(**host))
    act(page, "close")
    page.game.load(level)
    return page


def win(page):
    act(page, *(f"release {arrow}" for arrow in solve(page.game.board).order))


def html(page):
    return str(render(page.view()))


def drawn(page):
    """The arrows and the phase on screen."""
    (phase,) = re.findall(r'data-phase="(\w)"', html(page))
    return tuple(re.findall(r'data-arrow="(\w+)"', html(page))), phase


def stages_while_locked(page):
    stages = []
    while page.busy:
        stages.append(page.presentation.frame.stage)
        page.host.advance(1)
    return stages


def test_a_visit_starts_at_step_one_over_an_inert_level_one():
    page = CompassPage(PaperHost())
    assert 'id="shell" inert' in html(page)
    assert re.findall(r'id="step-(\d)"', html(page)) == ["1"]
    assert drawn(page) == (campaign_level(1).start.remaining, "N")


def test_the_first_paint_holds_the_later_steps_as_popovers():
    paint = html(CompassPage(PaperHost(live=False)))
    assert re.findall(r'id="step-(\d)"[^>]* popover=', paint) == ["2", "3"]


def test_only_a_real_release_ends_practice():
    page = playing()
    act(page, "help", "teach 3", "close", "tools", "tune slide 0", "close", "release r1c1")
    act(page, "restart")
    assert "Practice" in html(page)
    act(page, "release r3c1", "undo", "play 1")
    assert "Practice" not in html(page)


@pytest.mark.parametrize(("reduced_motion", "limit"), [(False, 450), (True, 50)])
def test_a_release_goes_ray_slide_turn_settle(reduced_motion, limit):
    page = playing(reduced_motion=reduced_motion)
    page.handle("release", "r3c1")
    stages = stages_while_locked(page)
    assert list(dict.fromkeys(stages)) == ["ray", "slide", "turn", "settle"]
    assert len(stages) <= limit


def test_the_arrow_stays_on_screen_until_the_compass_turns():
    page = playing()
    page.handle("release", "r3c1")
    while page.presentation.frame.stage != "turn":
        assert drawn(page) == (LEVEL.start.remaining, "N")
        page.host.advance(10)
    assert drawn(page) == (page.game.remaining, "E")


@pytest.mark.parametrize("intent", ["release r1c3", "undo", "restart", "map", "tools", "help"])
def test_input_is_locked_during_a_release(intent):
    page = playing()
    page.handle("release", "r3c1")
    log = page.game.log
    page.handle(*intent.split())
    assert (page.game.log, page.overlay) == (log, None)


@pytest.mark.parametrize(
    ("arrow", "blocker"),
    [
        ("r1c1", "the arrow at row 1, column 3"),
        ("r2c1", "the wall at row 2, column 2"),
        ("r3c3", "the closed port at the east end of row 3"),
    ],
)
def test_a_blocked_tap_marks_its_blocker_for_a_while_and_locks_nothing(arrow, blocker):
    page = playing()
    page.handle("release", arrow)
    assert blocker in page.host.announced[-1]
    assert "compass unchanged" in page.host.announced[-1]
    assert not page.busy
    assert "stopped" in html(page)
    page.host.advance(page.presentation.tuning.blocked)
    assert "stopped" not in html(page)


def test_a_console_command_cuts_a_presentation_short():
    page = playing()
    page.game.release("r3c1")
    page.game.undo()
    assert not page.busy
    page.host.advance(1000)
    assert drawn(page) == (LEVEL.start.remaining, "N")


def test_the_result_waits_for_the_empty_board_to_settle():
    page = playing(campaign_level(1))
    *first, last = solve(page.game.board).order
    act(page, *(f"release {arrow}" for arrow in first))
    page.handle("release", last)
    assert 'id="completion"' not in html(page)
    stages_while_locked(page)
    assert 'id="completion"' in html(page)
    assert page.host.focused == ("#completion .primary",)


@pytest.mark.parametrize("sheet", ["map", "tools"])
def test_closing_a_sheet_returns_to_the_result(sheet):
    page = playing(campaign_level(1))
    win(page)
    act(page, sheet)
    assert 'id="completion"' not in html(page)
    assert page.press(Key("Escape"))
    assert f'id="{page.host.focused[0][1:]}"' in html(page)


def test_the_last_level_has_no_next_and_replays_from_its_start():
    page = playing(campaign_level(50))
    win(page)
    assert ">Next<" not in html(page)
    act(page, "replay")
    assert page.game.board == campaign_level(50).start
    assert page.host.focused == (ARROW,)


def test_the_map_marks_the_current_level_and_the_cleared_ones():
    page = playing(campaign_level(1))
    win(page)
    act(page, "play 7", "map")
    assert len(re.findall("data-level=", html(page))) == 50
    assert re.findall(r'aria-current="true" data-level="(\d+)"', html(page)) == ["7"]
    assert re.findall(r', cleared" data-level="(\d+)"', html(page)) == ["1"]


def test_pressing_undo_once_too_often_cannot_release_an_arrow():
    page = playing()
    act(page, "release r3c1")
    assert ARROW in page.refuge
    act(page, "undo")
    assert ARROW not in page.refuge


def test_the_winning_order_is_nowhere_until_disclosed():
    page = playing(campaign_level(2))
    order = " → ".join(solve(page.game.board).order)
    act(page, "tools")
    assert order not in html(page)
    assert "order" not in json.loads(page.outcome())["solver"]
    act(page, "disclose")
    assert order in html(page)
    act(page, "close", "tools")
    assert order not in html(page)


def test_the_outcome_records_the_visit_and_no_verdict():
    page = playing(build="abc")
    act(page, "release r3c1", "undo", "restart", "release r3c1")
    act(page, "tools", "tune turn 300", "mark ready", "copy")
    record = json.loads(page.host.clipboard)
    assert record["solver"]["positions"] == solve(page.game.board).positions
    assert record["tuning"]["turnMs"] == 300
    expected = {"build": "abc", "moves": 2, "undos": 1, "restarts": 1, "teachingComplete": True}
    expected |= {"buildReadiness": "ready", "decision": None, "productDecision": None}
    assert expected.items() <= record.items()


def test_a_title_stays_text():
    page = playing(parse_level(f"title: <img src=x>\nlesson: <img src=y>\n{LEVEL}"))
    act(page, "tools")
    assert "<img" not in html(page)


@pytest.mark.parametrize(
    "intent", ["release r9c9", "play 51", "select x", "teach 0", "tune slide 601", "mark live"]
)
def test_nonsense_is_refused_and_changes_nothing(intent):
    page = playing()
    act(page, "tools")
    before = html(page)
    with pytest.raises(InputError):
        act(page, intent)
    assert html(page) == before


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(-2, 4), st.integers(0, 500), st.booleans()), max_size=20))
def test_the_screen_always_catches_up_with_the_game(script):
    page = playing()
    for choice, pause, from_console in script:
        arrows = page.game.remaining
        tapping = choice >= 0 and arrows
        other = ["undo" if choice % 2 else "restart"]
        name, *arguments = ["release", arrows[choice % len(arrows)]] if tapping else other
        if from_console:
            getattr(page.game, name)(*arguments)
        else:
            page.handle(name, *arguments)
        page.host.advance(pause)
    page.host.advance(450)
    assert not page.busy
    assert drawn(page) == (page.game.remaining, page.game.phase)
