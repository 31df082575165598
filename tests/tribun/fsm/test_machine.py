import doctest

import pytest

from parlour import InputError
from parlour.tribun import TILES, Position, fsm, parse_action
from parlour.tribun.fsm import TileFsm, clicks_for
from tests.tribun.fsm.clicking import board, click, machine, names, pending, shown, steps


def test_the_example_in_the_docstring_runs():
    assert doctest.testmod(fsm) == (0, 3)


def test_idle_offers_only_tiles_that_begin_a_legal_action():
    # The 1 on f5 is blocked, though it can give; the 3 on f4 is out of reach.
    ui = machine("f5:1 f7:1 f11:1*", "f4:3 e4:2 f10:1")
    assert names(ui.clickable) == {"f7", "f11", "f6", "e4"}
    entered = [click(ui, tile).state_name for tile in ("e4", "f6", "f7")]
    assert entered == ["Enemy", "Empty", "Own.Primary"]


def test_an_unclickable_tile_does_nothing_in_idle():
    ui = machine("f6:2")
    assert click(ui, "a1") == ui


def test_a_sole_option_waits_to_be_submitted_and_cancel_drops_it():
    idle = machine("f6:1")
    ui = click(idle, "f6 f5 f5")
    assert (pending(ui), ui.position) == ("f6-f5", idle.position)
    assert ui.cancel() == idle


def test_a_new_position_starts_in_idle():
    ui = click(machine("f6:1"), "f6 f5")
    after = TileFsm(ui.position.apply(ui.pending))
    assert (after.state_name, after.pending, after.previewed) == ("Idle", None, set())
    assert after.preview == after.position.units()


def test_nothing_is_clickable_off_turn_or_after_the_end():
    won = click(machine("f6:2", "g4:1*"), "f6 g4")
    waiting = machine("f6:2", on_turn=False, quick_transition=True)
    for ui in (waiting, TileFsm(won.position.apply(won.pending))):
        assert ui.clickable == ui.selectable == set()
        assert all(ui.click(cid) == ui for cid in TILES)


@pytest.mark.parametrize(
    ("black", "white", "tiles", "length"),
    [
        ("f6:4/4", "g4:2", "f6 g4", 3),
        ("g6:1 g4:2 e4:2", "f6:4/2", "f6", 4),
        ("f6:3", "", "f6 f6 f5", 4),
        ("f5:4 e5:2", "", "f6 f5", 5),
    ],
    ids=["target", "enemy", "share", "gift"],
)
def test_cycles_wrap_both_ways(black, white, tiles, length):
    ui, tile = click(machine(black, white), tiles), tiles.split()[-1]
    forwards, backwards = steps(ui, tile, length), steps(ui, f"-{tile}", length)
    assert len(set(forwards)) == length
    assert forwards[-1] == backwards[-1] == ui
    assert backwards[:-1] == forwards[-2::-1]


def test_entering_from_idle_ignores_the_direction():
    ui = machine("g6:1 e6:1 g4:2", "f6:4/8")
    assert all(ui.click(cid, -1) == ui.click(cid, +1) for cid in ui.clickable)


def test_a_click_elsewhere_discards_the_selection():
    idle = machine("f6:1 b2:2")
    assert click(idle, "f6 f5 b2") == idle


def test_quick_transition_handles_that_click_as_in_idle():
    idle = machine("f6:1 b2:2", quick_transition=True)
    assert click(idle, "f6 f5 b2") == click(idle, "b2") != idle
    assert click(idle, "f6 f5 a6") == idle


def test_clicks_refer_to_the_real_board():
    ui = click(machine("f6:2"), "f6 f6 f5 f5")
    assert shown(ui, "f6 f5") == ". 2"
    assert {"f6", "f5"} <= names(ui.clickable)
    assert shown(click(ui, "f5"), "f6 f5") == "2 ."


def test_an_attack_previews_the_board_after_it():
    for ui in (
        click(machine("f6:4/2", "g4:3"), "f6 g4"),
        click(machine("g6:1", "f6:6"), "f6"),
    ):
        assert ui.preview == ui.position.apply(ui.pending).units()
        assert ui.previewed == ui.selected


def test_an_enemy_that_cannot_be_weakened_is_not_clickable():
    ui = machine("f6:2", "g4:2 e4:3*")
    assert names(ui.clickable) == {"f6", "k5"}
    assert {"g4", "e4"} <= names(click(ui, "f6").clickable)


def test_an_enemy_with_a_slave_is_reached_only_by_its_own_tile():
    ui = machine("f6:2", "g4:1/1")
    assert "g4" not in names(click(ui, "f6").clickable)
    assert pending(click(ui, "g4")) == "liberate g4"


def test_enemy_cycles_through_rising_damage_then_liberation():
    uis = steps(machine("g6:1 g4:2 e4:2", "f6:4/2"), "f6", 5)
    damages = [f"damage f6:{amount}" for amount in (1, 2, 3)]
    assert list(map(pending, uis)) == [*damages, "liberate f6", damages[0]]
    assert names(uis[0].clickable) == {"f6"}


def test_enemy_is_pending_at_once_and_a_sole_option_stays():
    ui = click(machine("g6:1", "f6:6"), "f6")
    assert pending(ui) == "damage f6:2"
    assert click(ui, "f6") == click(ui, "-f6") == ui


def test_tile_states_follow_the_selection():
    idle = machine("f6:2", "g4:1")
    ui = click(idle, "f6 g4")
    assert idle.selected == idle.interactable == set()
    assert names(ui.selected) == {"f6", "g4"}
    assert names(ui.interactable) == {"e4", "e7", "g7", "d5", "h5"}
    assert ui.selectable == idle.selectable == idle.clickable


def test_equal_states_are_equal_whatever_was_clicked_last():
    one, other = click(machine("f6:3"), "f6 f6 f5 f7"), click(machine("f6:3"), "f6 f6 f7 f5")
    assert one == other
    assert hash(one) == hash(other)
    assert names([one.cycling, other.cycling]) == {"f5", "f7"}


@pytest.mark.parametrize(
    ("tiles", "cycling"),
    [("", None), ("f6", None), ("f6 e4", None), ("f6 g4", "g4"), ("f6 f6", None)],
)
def test_only_a_tile_with_options_is_cycling(tiles, cycling):
    cid = click(machine("f6:2", "g4:1"), tiles).cycling
    assert (cid and names([cid]).pop()) == cycling


def test_the_machine_and_its_preview_cannot_be_changed():
    ui = machine("f6:2")
    with pytest.raises(AttributeError):
        ui.quick_transition = True
    with pytest.raises(TypeError):
        ui.preview[60] = None


@pytest.mark.parametrize(
    ("cid", "d"),
    [(10, 1), (-1, 1), (121, 1), ("f6", 1), (None, 1), (60, 0), (60, 2), (60, True), (60, 1.0)],
)
def test_a_malformed_click_is_an_input_error(cid, d):
    with pytest.raises(InputError, match=r"id|direction"):
        TileFsm(Position.start()).click(cid, d)


def test_the_machine_needs_a_position():
    with pytest.raises(InputError, match="needs a Position, not bytes"):
        TileFsm(bytes(121))


def test_no_clicks_lead_to_an_illegal_word():
    with pytest.raises(InputError, match="f6-f7"):
        clicks_for(board("f6:1"), parse_action("f6-f7"))
