"""What the computer must never miss, and how it keeps to its budget."""

import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.kit.errors import InputError
from parlour.kit.job import finish
from parlour.tribun import BLACK, WHITE, Opcode, Position, choose_action
from parlour.tribun.bot import (
    DECIDED,
    LEVELS,
    WIN,
    budget,
    lanes,
    search,
    thinking,
    tribun_attacked,
)
from parlour.tribun.bot.candidates import blows, evasions, tribuns
from parlour.tribun.bot.match import computer, play
from parlour.tribun.bot.promise import promising
from parlour.tribun.engine import movegen
from parlour.tribun.formats.puzzles import puzzles
from tests.tribun.bot.boards import START, placed, positions, quick


@quick
@given(positions, st.randoms(use_true_random=False))
def test_the_maps_agree_with_the_rules_after_any_action(position, chance):
    word = chance.choice(sorted(position.legal_actions()))
    board = position.apply(word).board
    worth = LEVELS[5].style.evaluation.worth
    node = lanes.after(lanes.node_of(position.board, worth), word)
    assert node == lanes.node_of(board, worth)
    for colour in (BLACK, WHITE):
        strength, _, _, enemies = lanes.survey(node, colour)
        assert dict(lanes.entries(strength & enemies)) == {
            target: sum(height for parts in force.values() for _, height in parts)
            for target, force in movegen.attackers(board, movegen.army(board, colour)).items()
        }


@quick
@given(positions)
def test_the_search_tries_only_legal_actions(position):
    board, turn = position.board, position.turn
    if not tribun_attacked(position, 1 - turn):
        strength, danger, _, enemies = lanes.survey(lanes.node_of(board), turn)
        tried = {*blows(board, turn, strength & enemies, danger, 0)}
        tried |= {*evasions(board, turn, tribuns(board, turn)[0], danger)}
        node = lanes.node_of(board, LEVELS[5].style.evaluation.worth)
        tried |= {*promising(node, turn, lanes.survey(node, turn), {})}
        assert tried <= position.legal_actions()


@quick
@given(positions, st.sampled_from(list(LEVELS)))
def test_on_the_least_budget_it_wins_in_one_or_guards_its_tribun(position, level):
    result = position.apply(choose_action(position, level, nodes=1))
    if tribun_attacked(position, 1 - position.turn):
        assert result.winner == position.turn
    elif level > 1 and not result.over and tribun_attacked(result, position.turn):
        others = map(position.apply, position.legal_actions())
        assert all(tribun_attacked(other, position.turn) for other in others)


@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_a_combination_is_found_when_nothing_else_saves_the_tribun(level):
    position = placed("f11=1* e10=1 g10=1", "f1=1* f4=6")
    safe = [w for w in position.legal_actions() if not tribun_attacked(position.apply(w), BLACK)]
    assert {word >> 28 for word in safe} == {Opcode.COMBINE}
    assert choose_action(position, level, nodes=1) in safe


def test_a_win_in_two_is_scored_as_one():
    thought = finish(thinking(placed("f11=1* f4=8", "f1=1*"), 4, nodes=5000))
    assert DECIDED < thought.score < WIN


@pytest.mark.parametrize("level", [2, 3, 4, 5])
def test_it_takes_a_hanging_unit(level):
    position = placed("f11=1* f8=6", "a1=1* f5=3")
    assert position.apply(choose_action(position, level, nodes=2000)).unit_at("f5").colour == BLACK


@pytest.mark.parametrize(
    "kind", [Opcode.COMBINE, Opcode.SYM_COMBINE, Opcode.SPLIT, Opcode.BACKSTABB]
)
def test_below_the_root_level_five_sees_a_win_by_regrouping_that_level_four_does_not(kind):
    def sees_win(level, position):
        style = LEVELS[level].style
        node = lanes.node_of(position.board, style.evaluation.worth)
        return finish(search.Search(5, style).score(node, position.turn, 2, -WIN, WIN, 1)) > DECIDED

    wins = [each.position for each in puzzles() if each.key >> 28 == kind and not each.rescue]
    assert any(sees_win(5, position) and not sees_win(4, position) for position in wins)


def test_it_presses_a_won_game_home():
    game = [placed("f11=1* e9=3 g9=3 f9=2 d8=2 h8=2", "f1=1*")]
    while not game[-1].over and len(game) < 80:
        game.append(game[-1].apply(computer(3)(game, 0)))
    assert game[-1].winner == BLACK


def test_when_ahead_it_does_not_repeat():
    position = placed("f11=1* e9=3 g9=3", "f1=1*")
    word = choose_action(position, 3, nodes=500)
    assert choose_action(position, 3, nodes=500, history=[position.apply(word)]) != word


@pytest.mark.parametrize("level", LEVELS)
def test_openings_vary_by_seed(level):
    assert len({choose_action(START, level, seed=seed, nodes=600) for seed in range(8)}) > 1


def test_a_game_on_a_node_budget_repeats_exactly():
    first, second = (play(computer(4, 200), computer(2), 5, cap=12) for _ in range(2))
    assert first == second
    assert len(first) == 13


def test_it_stops_when_its_clock_says():
    ticks = itertools.count()
    thought = finish(thinking(START, 4, 20, clock=lambda: next(ticks)))
    assert thought.nodes == 20 * search.PAUSE_EVERY
    assert thought.word in START.legal_actions()


def test_the_table_is_capped(monkeypatch):
    monkeypatch.setattr(search, "MOST_ENTRIES", 5)
    searcher = search.Search(2, LEVELS[4].style)
    list(searcher.score(lanes.node_of(START.board), BLACK, 3, -WIN, WIN, 0))
    assert 0 < max(map(len, searcher._tables)) <= 5


@pytest.mark.parametrize("main_ms", [50, 1000, 10_000, 300_000])
@pytest.mark.parametrize("increment_ms", [0, 60_000])
def test_the_budget_never_spends_the_clock(main_ms, increment_ms):
    assert 0 < budget(4, main_ms, 0, increment_ms) <= main_ms / 2000


def test_the_buffer_is_free_time():
    assert budget(4, 50, buffer_ms=20_000) == budget(4) == LEVELS[4].seconds


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"position": "start"}, "a Position"),
        ({"position": Position(START.board, BLACK, tribun_fallen=True)}, "over"),
        ({"level": 6}, "level"),
        ({"level": True}, "level"),
        ({"seconds": 0}, "seconds"),
        ({"seconds": float("nan")}, "seconds"),
        ({"seconds": "1"}, "seconds"),
        ({"seed": None}, "seed"),
        ({"nodes": 0}, "nodes"),
        ({"history": [1]}, "history"),
    ],
)
def test_bad_arguments_are_refused(arguments, cause):
    with pytest.raises(InputError, match=cause):
        choose_action(**{"position": START, **arguments})
