"""`parlour tribun match` and its arithmetic."""

import pytest

from parlour.cli import main
from parlour.tribun.bot.match import Tally, at_random, match


def test_the_interval_is_wilsons():
    assert Tally(60, 20, 20).score == 0.7
    assert Tally(60, 20, 20).interval == pytest.approx((0.6041, 0.7811), abs=1e-4)


def test_colours_alternate_and_a_capped_game_is_a_draw():
    turns = []

    def watched(positions, seed):
        turns.append(positions[-1].turn)
        return at_random(positions, seed)

    assert match(watched, at_random, range(4), cap=2) == Tally(0, 4, 0)
    assert turns == [0, 1, 0, 1]


def test_the_command_reports_a_score(capsys):
    assert main(["tribun", "match", "2", "random", "--games", "2"]) == 0
    assert capsys.readouterr().out.startswith("level 2 against random: won 2, drew 0, lost 0;")


def test_the_command_refuses_no_games(capsys):
    assert main(["tribun", "match", "1", "2", "--games", "0"]) != 0
    assert "--games" in capsys.readouterr().err
