from fractions import Fraction
from itertools import permutations

import pytest
from hypothesis import given

from parlour import InputError
from parlour.compass import Evidence, GameController, ReleaseResolver, campaign_level, solve
from tests.compass.boards import drawn, levels


def brute_force(start):
    """Try every order through the resolver, which shares no search code with the solver."""
    wins, odds, seen = [], Fraction(0), {start}
    for order in permutations(start.remaining):
        board, chance = start, Fraction(1)
        for arrow in order:
            if not (result := ReleaseResolver.resolve(board, arrow)).released:
                break
            chance /= len(ReleaseResolver.legal(board))
            board = result.board
            seen.add(board)
        else:
            wins.append(order)
            odds += chance
    return Evidence(wins[0] if wins else None, len(wins), float(odds), len(seen))


@given(levels(most_arrows=5))
def test_solver_agrees_with_brute_force(level):
    assert solve(level) == brute_force(level.start)


@pytest.mark.parametrize("number", [5, 10, 12, 22, 23])
def test_solver_agrees_with_brute_force_all_along_a_game(number):
    game = GameController(campaign_level(number))
    for arrow in solve(game.level).order:
        assert solve(game.board) == brute_force(game.board)
        game.release(arrow)
    assert solve(game.board) == Evidence((), 1, 1.0, 1)
    assert solve(game.board).solvable


def test_arrows_that_face_each_other_cannot_be_won():
    evidence = solve(drawn("><", ".."))
    assert evidence == Evidence(None, 0, 0.0, 1)
    assert not evidence.solvable


def test_arrows_that_never_meet_win_in_every_order():
    evidence = solve(drawn("^...", ".^..", "..^.", "...^"))
    assert (evidence.solutions, evidence.random_odds, evidence.positions) == (24, 1.0, 16)


def test_text_is_not_a_puzzle():
    with pytest.raises(InputError, match="expected a level or a board, not str"):
        solve("+ - - +")
