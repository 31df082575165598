"""Self-play: a quick sample of games, and that each kind of fault would be reported."""

import pytest

from parlour.cli import main
from parlour.encore import Pass, starter_decks
from parlour.encore.bot import match
from parlour.encore.bot.match import PLAYERS, Entrant, play_match
from parlour.encore.engine import moves

BOT, RANDOM = PLAYERS["bot"], PLAYERS["random"]


def selfplay(capsys, *arguments):
    status = main(["encore", "selfplay", *arguments])
    return status, "".join(capsys.readouterr())


def entrants(one, other):
    return map(Entrant, (one, other), starter_decks().values())


@pytest.mark.parametrize("players", [("bot", "bot"), ("random", "random")])
@pytest.mark.parametrize("format", ["full", "half"])
def test_a_sample_of_games_is_clean(capsys, players, format):
    status, out = selfplay(capsys, "--games", "9", "--players", *players, "--format", format)
    assert status == 0
    assert out.count("% won") == 3
    assert "Games: 9. Faults: 0." in out


def test_the_bot_beats_random_play_from_either_seat():
    tally = play_match(*entrants(BOT, RANDOM), range(20))
    assert tally.finished == 20
    assert tally.win_rate >= 0.9


def test_seeds_repeat_their_games():
    assert play_match(*entrants(BOT, BOT), range(3)) == play_match(*entrants(BOT, BOT), range(3))


def test_a_deck_may_be_a_file(capsys, tmp_path):
    file = tmp_path / "mine.txt"
    file.write_text(str(starter_decks()["tide"].half()), encoding="utf-8")
    arguments = ("--games", "2", "--decks", str(file), "orbit")
    assert selfplay(capsys, *arguments, "--format", "half")[0] == 0
    status, out = selfplay(capsys, *arguments)
    assert status == 1
    assert "mine.txt" in out
    assert "--format half" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--games", "0"], "--games must be from 1"),
        (["--seed", "-1"], "--seed must be 0 or more"),
        (["--decks", "tide", "tied"], "the starters are lantern, orbit, tide"),
    ],
)
def test_bad_options_are_explained(capsys, arguments, message):
    status, out = selfplay(capsys, *arguments)
    assert status == 1
    assert message in out


def test_a_lost_card_fails_the_run_and_names_the_seed(capsys, monkeypatch):
    monkeypatch.setattr(moves, "draw", lambda state, seat, *_: state.zone(seat, "deck").pop())
    status, out = selfplay(capsys, "--games", "1", "--seed", "7")
    assert status == 1
    assert "seed 7: seat 0 has" in out


def test_a_crash_a_refusal_and_a_stall_are_faults(monkeypatch):
    def fault(player):
        return play_match(*entrants(player, player), [0]).faults[0]

    assert fault(lambda *_: 1 / 0).startswith("crashed: ZeroDivisionError")
    assert fault(lambda *_: Pass()).startswith("Pass() was refused")
    monkeypatch.setattr(match, "MOST_COMMANDS", 10)
    assert fault(RANDOM).startswith("stalled")
