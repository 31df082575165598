import pytest

from parlour import InputError
from parlour.kit.host import PaperHost
from parlour.kit.page import Key
from parlour.kit.parts import render
from parlour.tribun import Position, parse_tile
from parlour.tribun.engine.units import BLACK, Unit
from parlour.tribun.formats.lessons import lessons
from parlour.tribun.formats.puzzles import puzzles, winning_keys
from parlour.tribun.fsm import clicks_for
from parlour.tribun.page.school import School
from parlour.tribun.page.school.diagrams import reach
from parlour.tribun.page.school.exercises import Attempt

# The clicks that each task's text asks for.
AS_TOLD = """
    f7 f6, f7 e6, e7 f6, e8 f6, d8 h2, d8 f6, f6 f3, f7 f5, f6, g6 f6, e8 f6 f6, f6 g4, f6,
    f6 e6 g6, f6 e6 e6 g6 g6, f6 f5 e6 g6 f5, f6 e5 f5 g5, f6 f6 f5, f6 f6 e5 e5 g5 g5,
    f6 f6 g6 g6, f11 f10, g7 f6
"""


@pytest.fixture
def left():
    return []


@pytest.fixture
def school(left):
    return School(PaperHost(), left.append)


def play(school, tiles):
    for cid in map(parse_tile, tiles.split()) if isinstance(tiles, str) else tiles:
        school.handle("tile", str(cid))
    school.handle("submit")


def play_as_shown(school):
    school.handle("show_me")
    play(school, school.exercise.board.route)


def shown(school):
    return render(school.view())


def test_doing_as_the_lessons_say_leads_to_a_game(school, left):
    school.handle("lesson", "0")
    for clicks in AS_TOLD.split(","):
        play(school, clicks)
        assert "Well done" in shown(school), school.exercise.text
        last = shown(school)
        school.handle("next")
    assert 'data-click="play"' in last
    assert shown(school).count(", done") == len(lessons())
    school.handle("play")
    assert left == [True]


def test_show_me_solves_every_task(school):
    school.handle("lesson", "0")
    while school.exercise:
        play_as_shown(school)
        assert school.exercise.verdict.right
        school.handle("next")
    assert "11 of 11 done" in shown(school)


def test_show_me_drops_the_selection_and_names_the_clicks(school):
    school.handle("lesson", "8")
    school.handle("tile", "60")
    school.handle("show_me")
    assert not school.exercise.board.ui.selected
    assert "Click f6 twice, f5, then Submit." in shown(school)


def test_a_wrong_action_gets_a_hint_and_a_retry(school):
    school.handle("lesson", "0")
    play(school, "f11 f10")
    assert "move the plain 1" in school.host.announced[-1]
    assert "Try again" in shown(school)
    school.handle("retry")
    assert school.exercise.board.position == lessons()[0].tasks[0].position
    school.handle("index")
    assert ", done" not in shown(school)


def test_every_puzzle_is_solved_by_clicks(school):
    school.handle("puzzle", "0")
    for _ in puzzles():
        play_as_shown(school)
        school.host.advance(1000)
        assert "White replies" in shown(school)
        play_as_shown(school)
        assert school.exercise.board.position.winner == BLACK
        school.handle("next")
    assert "12 of 12 done" in shown(school)


def test_any_winning_key_is_accepted():
    position = Position.parse("black f10:1* b1:3 d5:3; white g2:1 h1:1 f2:1 g1:1*; black to move")
    keys, host = winning_keys(position), PaperHost()
    assert len(keys) > 1
    for key in keys:
        attempt = Attempt(host, puzzles()[0]._replace(position=position), lambda: None)
        for cid in clicks_for(position, key):
            attempt.board.click(cid)
        attempt.board.submit()
        host.advance(1000)
        assert attempt.text.endswith("Now attack the tribun.")


def test_a_wrong_key_is_answered_by_its_refutation(school):
    school.handle("puzzle", "0")
    play(school, "f10 f9")
    school.host.advance(1000)
    assert "White holds on" in shown(school)
    assert school.exercise.board.position.turn == BLACK
    school.handle("retry")
    assert school.exercise.board.position == puzzles()[0].position


def test_a_slip_at_the_second_step_is_retried_from_there(school):
    school.handle("puzzle", "0")
    play(school, "b1 e3")
    school.host.advance(1000)
    position = school.exercise.board.position
    play(school, "f10 f9")
    assert not school.exercise.verdict.right
    school.handle("retry")
    assert school.exercise.board.position == position


@pytest.mark.parametrize("intent", ["index", "show_me", "leave"])
def test_a_reply_never_lands_after_the_player_has_moved_on(school, intent):
    school.handle("puzzle", "0")
    play(school, "b1 e3")
    school.handle(intent)
    said = list(school.host.announced)
    school.host.advance(1000)
    assert school.host.announced == said


def test_escape_closes_the_patterns_and_then_the_school(school, left):
    school.handle("patterns")
    assert shown(school).count("<figure") == 7
    school.press(Key("Escape"))
    assert ("<figure" in shown(school), left) == (False, [])
    school.press(Key("Escape"))
    assert left == [False]


@pytest.mark.parametrize(
    ("height", "moves", "attacks"),
    [(1, 1, 2), (2, 6, 6), (3, 12, 12), (4, 12, 12), (6, 12, 30), (8, 12, 18)],
)
def test_the_diagrams_show_each_pattern(height, moves, attacks):
    tiles = reach(Unit(BLACK, height))
    assert (len(tiles["moves"]), len(tiles["attacks"])) == (moves, attacks)


@pytest.mark.parametrize("number", ["99", "-1", "x"])
def test_an_unknown_lesson_is_refused(school, number):
    with pytest.raises(InputError, match="there is no lesson"):
        school.handle("lesson", number)
