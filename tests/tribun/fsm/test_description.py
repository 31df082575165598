import pytest

from parlour.tribun.fsm import TileFsm, describe
from tests.tribun.fsm.clicking import PLUS, all_of, click, machine


@pytest.mark.parametrize(
    ("black", "tiles", "obstacle"),
    [
        ("f6:2", "", "No tile is chosen"),
        ("f6:2", "f6", "No target is chosen"),
        ("f6:2", "f6 f6", "No neighbour has any height yet"),
        ("f6:6", "f6 f6 f5", "5 is not a valid height to leave on f6"),
        ("f6:8", "f6 f6 -f5", "A split needs at least two parts"),
        ("f6:4/8", "f6 f6 f5", "A 3 on f6 is too low to hold its slave of 8"),
        ("f5:3 f7:2", "f6", "Two neighbours must give"),
        ("f5:3 f7:2", "f6 f5", "A second neighbour must give"),
        ("f5:3 f7:2", "f6 -f5 -f7", "5 is not a valid height"),
        ("f5:2/4 f7:2", "f6 f5 f7", "A 1 on f5 is too low to hold its slave of 4"),
        (all_of(PLUS, 1), f"f6 {PLUS} f5", "f5 has only 1 to give"),
        (all_of(PLUS, 8), f"f6 {PLUS} -f5", "7 is not a valid height to leave on f5"),
        ("f6:2", "f6 g4", None),
    ],
)
def test_the_obstacle_says_why_nothing_can_be_submitted(black, tiles, obstacle):
    assert describe(click(machine(black), tiles)).obstacle == obstacle


@pytest.mark.parametrize(
    ("black", "white", "tiles", "action", "option", "next_click"),
    [
        (
            *("f6:2", "g4:1", "f6 g4", "Kill the 1 on g4 with f6", (1, 2)),
            "g4 again: enslave the 1 on g4 with f6",
        ),
        (
            *("g6:1 g4:2", "f6:3/4", "f6", "Damage f6 from 3 down to 2", (1, 2)),
            "f6 again: liberate the 4 on f6",
        ),
        (
            *("f6:4", "", "f6 f6 f5 f5", "Split f6: 2 to f5; 2 left", (2, 4)),
            "f5 again: put 3 there",
        ),
        (
            *("f5:3 f7:2", "", "f6 f7 f5", "Combine 2 on f6: 1 from f5 and 1 from f7", (1, 3)),
            "f5 again: give 2",
        ),
    ],
)
def test_a_selection_is_told_with_its_place_in_the_cycle(
    black, white, tiles, action, option, next_click
):
    told = describe(click(machine(black, white), tiles))
    assert told == (action, option, next_click, None, False)


def test_idle_says_when_there_is_nothing_to_do():
    won = click(machine("f6:2", "g4:1*"), "f6 g4")
    assert describe(TileFsm(won.position.apply(won.pending))).action == "The game is over"
    assert describe(machine("f6:2", on_turn=False)).action == "Wait for your turn"
