import json

import pytest

from parlour import InputError
from parlour.tribun import BLACK, WHITE, action_text
from parlour.tribun.engine.clocks import Allowance, Clocks, TimeControl

CONTROL = TimeControl(Allowance(10_000, 2000, 500), Allowance(5000, 0, 0))
CLOCKS = Clocks.start(CONTROL, BLACK, 100)


def test_the_buffer_goes_first_and_only_the_mover_pays():
    assert CLOCKS.reading(BLACK, 1600) == (10_000, 500)
    assert CLOCKS.reading(BLACK, 3100) == (9000, 0)
    assert CLOCKS.reading(WHITE, 3100) == (5000, 0)


def test_a_move_earns_the_increment_and_unused_buffer_is_not_saved():
    assert CLOCKS.moved(600).moved(700).reading(BLACK, 700) == (10_500, 2000)


def test_reaching_zero_loses_and_a_late_move_does_not_help():
    assert CLOCKS.deadline == 12_100
    assert CLOCKS.verdict(12_099) is None
    assert action_text(CLOCKS.verdict(12_100)) == "black is out of time"
    late = CLOCKS.moved(12_100)
    assert late.verdict(99_000) == CLOCKS.verdict(12_100)
    assert late.reading(BLACK, 99_000) == (0, 0)


@pytest.mark.parametrize(
    ("limit", "verdict"), [(11_999, "game time is up"), (12_001, "black is out of time")]
)
def test_after_a_long_sleep_the_earlier_limit_decides(limit, verdict):
    clocks = Clocks.start(TimeControl(CONTROL.first, CONTROL.others, limit), BLACK, 0)
    assert action_text(clocks.verdict(90_000)) == verdict


def test_the_game_is_drawn_on_reaching_its_limit_and_a_flag_that_falls_with_it_loses():
    def verdict(limit, now):
        control = TimeControl(CONTROL.first, CONTROL.others, limit)
        return (word := Clocks.start(control, BLACK, 0).verdict(now)) and action_text(word)

    assert (verdict(5000, 4999), verdict(5000, 5000)) == (None, "game time is up")
    assert verdict(12_000, 12_000) == "black is out of time"


def test_the_defaults_are_five_minutes_with_a_buffer_of_twenty_seconds_and_no_limit():
    clocks = Clocks.start(TimeControl(), WHITE, 0).moved(20_000)
    assert (clocks.reading(WHITE, 20_000), clocks.game_time_left(0)) == ((300_000, 20_000), None)


def test_a_side_needs_some_time():
    with pytest.raises(InputError, match="some main time or some buffer"):
        Allowance(0, 0, 1000)


def test_time_stands_still_while_the_clocks_are_stopped():
    clocks = Clocks.start(TimeControl(max_game_time=60_000), BLACK, 0).stopped(21_000)
    assert (clocks.deadline, clocks.verdict(10**9)) == (None, None)
    assert clocks.reading(BLACK, 10**9) == (299_000, 0)
    assert clocks.restarted(10**9).game_time_left(10**9) == 39_000


@pytest.mark.parametrize("clocks", [CLOCKS, CLOCKS.moved(2500), CLOCKS.stopped(2800)])
def test_another_device_reads_the_same_by_its_own_time(clocks):
    guest = Clocks.from_data(json.loads(json.dumps(clocks.to_data(3000))), 70_000)
    for colour in (BLACK, WHITE):
        assert guest.reading(colour, 71_000) == clocks.reading(colour, 4000)


@pytest.mark.parametrize("name", CLOCKS.to_data(0))
@pytest.mark.parametrize("bad", ["1", -1, float("nan"), [1], [True, 1, 1], [None, 1], {}])
def test_malformed_data_is_refused(name, bad):
    if (name, bad) == ("turn_time", [None, 1]):  # which is how White's turn is written
        bad = [None, -1]
    with pytest.raises(InputError):
        Clocks.from_data(CLOCKS.to_data(0) | {name: bad}, 0)


def test_a_turn_that_is_read_from_data_is_no_older_than_its_game():
    data = Clocks.start(TimeControl(), BLACK, now=0).to_data(now=5)
    assert Clocks.from_data(data | {"turn_time": [10**9, None]}, now=0).to_data(now=0) == data
