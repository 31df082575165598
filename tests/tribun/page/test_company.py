"""The computer, the coach, the clocks and Review, with time in the test's hands."""

from types import SimpleNamespace

import pytest

from parlour.kit.host import PaperHost
from parlour.kit.page import Key
from parlour.tribun import BLACK, WHITE, Position, parse_tile
from parlour.tribun.bot.opponent import thinking_for
from parlour.tribun.engine.clocks import Allowance, TimeControl
from parlour.tribun.engine.game import Ending, Outcome
from parlour.tribun.formats.records import Record
from parlour.tribun.page import TribunPage, analysis, coach
from tests.tribun.page.paper import LONG_ENOUGH, begun, click, do, levels, play, shown, tiles
from tests.tribun.page.screen import SAMPLER, TRAP

COURTESY_MS = 350
MINUTE_EACH = TimeControl(Allowance(60_000, 10_000, 2000), Allowance(60_000, 0, 0))


@pytest.fixture(autouse=True)
def quick_searches(monkeypatch):
    monkeypatch.setattr(analysis, "SECONDS", 0.02)
    monkeypatch.setattr(coach, "HINT_SECONDS", 0.02)


def test_the_ways_in_stand_until_the_first_move():
    page = TribunPage(PaperHost())
    assert "Learn to play" in shown(page)
    assert "Play the computer" in shown(page)
    page.game.play("g7-g6")
    assert "Learn to play" not in shown(page)


def test_the_computer_answers_and_a_take_back_returns_to_the_person():
    page = TribunPage(PaperHost())
    do(page, "play_computer")
    page.game.play("g7-g6")
    assert "The computer is thinking" in shown(page)
    page.host.advance(LONG_ENOUGH)
    assert (page.game.ply, page.game.position.turn) == (2, BLACK)
    do(page, "undo")
    page.host.advance(LONG_ENOUGH)
    assert page.game.ply == 0
    assert page.host.announced[-1] == "Taken back: move the 1 from g7 to g6. Black to move."


def test_the_computers_opening_move_cannot_be_taken_back():
    page = begun(side=WHITE)
    page.host.advance(LONG_ENOUGH)
    do(page, "undo")
    assert (page.game.ply, tiles(page).near) == (1, WHITE)


INTERRUPTIONS = {
    "undo": lambda page: do(page, "undo"),
    "resign": lambda page: do(page, "resign 0", "proceed"),
    "new game": lambda page: do(page, "new", "start", "proceed"),
    "record": lambda page: page.open(str(Record(start=Position.start(WHITE)))),
    "school": lambda page: do(page, "learn"),
    "console restart": lambda page: page.game.restart(),
    "console move": lambda page: page.game.play("e4-e5"),
}


@pytest.mark.parametrize("steps_taken", [0, 3])
@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_no_stale_move_lands(interrupt, steps_taken, monkeypatch):
    monkeypatch.setattr("parlour.kit.job.MOST_STEPS", 1)
    page = begun()
    page.game.play("g7-g6")
    page.host.advance(COURTESY_MS + steps_taken)
    assert page.play.session.thinking == WHITE
    interrupt(page)
    log = page.game.log
    page.host.advance(LONG_ENOUGH)
    assert page.game.log == log


def test_the_school_holds_the_computer_and_the_clocks():
    page = begun(control=MINUTE_EACH)
    page.game.play("g7-g6")
    do(page, "learn")
    page.host.advance(600_000)
    do(page, "close")
    page.host.advance(LONG_ENOUGH)
    assert (page.game.ply, page.game.over) == (2, False)


def test_a_new_game_asks_before_replacing_one_in_progress():
    page = begun(level=None)
    page.game.play("g7-g6")
    do(page, "new", "start")
    assert "The game in progress will be lost." in shown(page)
    do(page, "close")
    assert (page.game.ply, levels(page)) == (1, [0, 0])


def test_a_rematch_keeps_the_settings():
    page = begun(level=2, side=WHITE, control=MINUTE_EACH)
    do(page, "resign 1", "proceed", "rematch", "proceed")
    assert levels(page) == [2, 0]
    assert (page.play.session.control, page.game.position.turn) == (MINUTE_EACH, WHITE)


@pytest.mark.parametrize(("side", "drawn"), [(BLACK, True), (WHITE, False)])
def test_the_computer_takes_a_draw_only_when_behind(side, drawn):
    mover = ("black", "white")[side]
    page = begun(f"black f11:1* e9:8 g9:8; white f1:1*; {mover} to move", side=side, level=2)
    do(page, f"draw offer {side}")
    page.host.advance(LONG_ENOUGH)
    assert (page.game.over, page.game.offer_by) == (drawn, None)


def test_two_bare_tribuns_can_end_after_a_refusal_and_a_declined_offer_is_not_repeated():
    page = TribunPage(PaperHost())
    page.open(
        "Tribun record 1 White: Computer, level 2 Start: black f9:1*; white f1:1*; black to move"
        " Moves: 1. black offers a draw 2. white declines the draw 3. f9-f10 Result: unfinished"
    )
    page.host.advance(LONG_ENOUGH)
    assert (page.game.offer_by, page.game.position.turn) == (WHITE, BLACK)
    do(page, "draw decline 0")
    page.game.play("f10-f11")
    page.host.advance(LONG_ENOUGH)
    assert (page.game.offer_by, page.game.position.turn) == (None, BLACK)
    do(page, "draw offer 0")
    page.host.advance(LONG_ENOUGH)
    assert page.game.outcome == Outcome(None, Ending.AGREEMENT)


def test_a_lead_that_it_has_not_used_in_sixty_moves_is_a_draw():
    page = begun("black f11:1*; white f1:1* a1:2; black to move", level=2)
    for move in ["f11-f10", "f1-f2", "f10-f11", "f2-f1"] * 15:
        assert page.game.play(move)
    do(page, "draw offer 0")
    page.host.advance(LONG_ENOUGH)
    assert page.game.outcome == Outcome(None, Ending.AGREEMENT)


def test_a_hidden_tab_searches_as_much_as_a_shown_one(monkeypatch):
    def nodes(wait):
        now = 0

        def monotonic():
            nonlocal now
            now += 1 / 1024
            return now

        monkeypatch.setattr("parlour.kit.job.time", SimpleNamespace(monotonic=monotonic))
        thinking = thinking_for(Position.start(), 4, 0.5)
        try:
            while True:
                next(thinking)
                now += wait
        except StopIteration as end:
            return end.value.nodes

    assert nodes(wait=1) == nodes(wait=0) > 200


def test_a_hints_clicks_make_its_action():
    page = begun(SAMPLER)
    do(page, "hint")
    page.host.advance(LONG_ENOUGH)
    assert page.host.announced[-1].startswith("Hint: attack the tribun on h8 and win.")
    assert "h8, white tribun 1, step 2" in shown(page)
    assert tiles(page).cursor == tiles(page).route[0]
    do(page, *(f"tile {cid}" for cid in tiles(page).route), "submit")
    assert page.game.winner == BLACK


def test_a_hint_is_dropped_with_its_position():
    page = begun(level=None)
    do(page, "hint")
    page.game.play("g7-g6")
    page.host.advance(LONG_ENOUGH)
    assert (page.board.coach.advice, tiles(page).route) == (None, ())


@pytest.mark.parametrize(("level", "warned"), [(1, True), (None, False)])
def test_the_warning_starts_on_only_against_the_computer(level, warned):
    page = begun(SAMPLER.replace("black to", "white to"), level=level, side=WHITE)
    assert ("Your tribun on h8 is attacked!" in page.host.announced[-1]) == warned
    do(page, f"warning {'off' if warned else 'on'}")
    assert tiles(page).threatened == (None if warned else parse_tile("h8"))


def test_clocks_run_in_silence_and_follow_the_rules():
    page = begun(level=None, control=MINUTE_EACH)
    said, page.host.focused = list(page.host.announced), ()
    page.host.advance(25_000)
    assert (page.host.announced, page.host.focused) == (said, ())
    page.game.play("g7-g6")
    assert ">0:47<" in shown(page)
    page.host.advance(60_000)
    assert page.game.outcome == Outcome(BLACK, Ending.OUT_OF_TIME)


def test_a_move_after_the_flag_fell_does_not_count_though_no_timer_rang():
    page = begun(level=None, control=MINUTE_EACH)
    page.host.time += 70_000
    assert not page.game.play("g7-g6")
    assert page.game.position == Position.start()
    assert page.game.outcome == Outcome(WHITE, Ending.OUT_OF_TIME)
    do(page, "close", "undo")
    assert page.game.play("g7-g6")


def test_space_just_after_the_flag_falls_presses_nothing():
    page = begun(level=None, control=MINUTE_EACH)
    click(page, "g7 g6")
    page.host.advance(70_000)
    assert page.host.focused == ("#result",)
    assert not page.take_key(Key(" "))
    assert page.game.outcome == Outcome(WHITE, Ending.OUT_OF_TIME)


def test_review_steps_through_offers_too_and_calls_none_a_blunder():
    page = begun(TRAP, level=None)
    assert all(map(page.game.play, ["black offers a draw", "f9-f8", "black resigns"]))
    do(page, "review")
    page.host.advance(LONG_ENOUGH)
    assert page.review.analysis.blunders == (2,)
    do(page, "review_go 1")
    assert "1. Black offers a draw" in shown(page)


def test_a_flag_leaves_a_half_typed_form_open():
    page = begun(level=None, control=MINUTE_EACH)
    do(page, "record")
    page.host.advance(70_000)
    assert (page.game.over, page.dialogs.top) == (True, "game-record")


def test_review_finds_the_losing_move_and_plays_on_from_before_it():
    page = begun(TRAP)
    page.game.play("f9-f8")
    page.host.advance(LONG_ENOUGH)
    assert page.game.winner == WHITE
    do(page, "review")
    page.host.advance(LONG_ENOUGH)
    assert "2. White: attack the tribun on f8 and win" in shown(page)
    assert "White has won." in shown(page)
    do(page, "review_blunder")
    assert page.review.analysis.blunders == (1,)
    assert "Better: " in shown(page)
    assert "Now White can attack the tribun on f8 and win." in shown(page)
    page.take_key(Key("ArrowLeft"))
    assert [each.tone for each in tiles(page).sketches] == ["advised"]
    do(page, "review_play")
    assert (page.dialogs.top, page.game.winner) == ("confirm", WHITE)
    do(page, "proceed")
    assert (page.review, page.game.position) == (None, Position.parse(TRAP))


def test_playing_on_asks_before_cutting_a_game_in_progress():
    page = begun(level=None)
    page.game.play("g7-g6")
    do(page, "review", "review_go 0", "review_play")
    assert page.game.ply == 1
    do(page, "proceed")
    assert (page.game.ply, page.review) == (0, None)


def test_an_unchanged_board_is_not_composed_again():
    page = begun()
    assert tiles(page).scene().faces is tiles(page).scene().faces


def test_beating_the_computer_leads_to_its_next_level():
    page = begun(SAMPLER, level=2, control=MINUTE_EACH)
    assert "Legionary" in shown(page)
    play(page, "f9 h8")
    for text in ("You win", "The 4 on f9 attacked White’s tribun.", "Next level: Centurion"):
        assert text in shown(page)
    do(page, "next_level", "proceed")
    assert levels(page) == [0, 3]
    assert (page.game.ply, page.play.session.control, page.dialogs.top) == (0, MINUTE_EACH, None)


def test_a_loss_and_a_win_at_the_top_have_no_next_level():
    lost, topped = begun(SAMPLER), begun(SAMPLER, level=5)
    lost.game.resign()
    play(topped, "f9 h8")
    assert "Computer wins" in shown(lost)
    assert "Next level" not in shown(lost) + shown(topped)
