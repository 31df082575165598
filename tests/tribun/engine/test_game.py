import pytest

from parlour import InputError, tribun
from parlour.tribun import BLACK, WHITE, Ending, GameController, Outcome, Position


def test_a_player_acts_only_in_turn_and_in_their_own_colour():
    game = GameController()
    for action in ("g7-g6", "black resigns", "black offers a draw", "white is out of time"):
        assert not game.submit(WHITE, action).accepted
    assert game.ply == 0


def test_an_offer_outlives_board_actions_and_can_be_accepted():
    game = GameController()
    assert game.offer_draw()
    assert game.play("g7-g6")
    assert not game.accept_draw(BLACK)
    assert game.accept_draw()
    assert (game.outcome, game.offer_by, game.ply) == (Outcome(None, Ending.AGREEMENT), None, 3)


def test_a_declined_player_is_blocked_until_the_other_offers():
    game = GameController()
    game.offer_draw(BLACK)
    game.decline_draw()
    assert game.play("g7-g6")
    assert not game.offer_draw(BLACK)
    game.offer_draw(WHITE)
    game.retract_draw()
    assert (game.offer_by, game.blocked) == (None, None)
    assert game.offer_draw(BLACK)


@pytest.mark.parametrize(
    ("command", "action", "outcome"),
    [
        ("play", "f6#g4 black wins", Outcome(BLACK, Ending.TRIBUN_ATTACKED)),
        ("play", "white resigns", Outcome(BLACK, Ending.RESIGNATION)),
        ("referee", "black is out of time", Outcome(WHITE, Ending.OUT_OF_TIME)),
        ("referee", "game time is up", Outcome(None, Ending.GAME_TIME)),
    ],
)
def test_an_ending_stops_play_until_it_is_undone(command, action, outcome):
    game = GameController(Position.parse("black f6:2*; white g4:1*; black to move"))
    getattr(game, command)(action)
    assert (game.outcome, game.legal_actions()) == (outcome, set())
    assert game.resign().reason == "the game is over"
    game.undo()
    assert not game.over


def test_an_ending_clears_the_offer_and_the_block():
    game = GameController()
    game.offer_draw(BLACK)
    assert repr(game).endswith("black to move; black offers a draw")
    game.resign(WHITE)
    assert (game.offer_by, game.winner) == (None, BLACK)
    assert repr(game).endswith("\nblack won: resignation")
    game.undo()
    game.decline_draw()
    assert game.blocked == BLACK
    game.referee("game time is up")
    assert (game.blocked, game.winner, str(game.outcome)) == (
        None,
        None,
        "drawn: game time used up",
    )


@pytest.mark.parametrize(
    ("seat", "action", "reason"),
    [
        (BLACK, "black offers a draw", "an offer already stands"),
        (WHITE, "white offers a draw", "an offer already stands"),
        (BLACK, "black accepts the draw", "white has no offer open"),
        (BLACK, "black declines the draw", "white has no offer open"),
        (WHITE, "white retracts the offer", "white has no offer open"),
        (BLACK, "black retracts the offer", None),
        (WHITE, "white accepts the draw", None),
    ],
)
def test_only_its_maker_retracts_an_offer_and_only_the_other_answers(seat, action, reason):
    game = GameController()
    game.offer_draw(BLACK)
    assert game.refusal(seat, action) == game.submit(seat, action).reason == reason


def test_the_referee_gives_only_its_own_words_and_only_once():
    game = GameController()
    for action in ("g7-g6", "black resigns", "black offers a draw"):
        assert game.referee(action).reason == "only a player can do that"
    assert game.referee("white is out of time")
    assert game.referee("game time is up").reason == "the game is over"


def test_undo_and_restart_go_back_as_far_as_the_start():
    game = GameController(Position.start(WHITE))
    assert (game.can_undo, repr(game.undo())) == (False, "<refused: nothing to undo>")
    word = game.offer_draw().word
    assert (game.can_undo, game.words) == (True, (word,))
    assert repr(game.restart()) == "<accepted>"
    assert (game.position, game.offer_by, game.words) == (Position.start(WHITE), None, ())
    assert game.log[-1] == "game.load(tribun.Position.start(1))"


def test_a_game_starts_only_from_a_position():
    with pytest.raises(InputError, match="expected a Position, not str"):
        GameController("black to move")


def test_a_side_with_no_action_loses():
    stuck = "black f1:6*; white e2:1 g2:1 k3:1*; black to move"
    game = GameController(Position.parse(stuck))
    assert game.outcome == Outcome(WHITE, Ending.NO_LEGAL_ACTION)
    assert not game.referee("white has no action")
    assert game.referee("black has no action")


def test_the_log_replays_and_watchers_hear_every_command():
    game, heard = GameController(), []
    game.watch(lambda event: heard.append(event.command))
    game.load(Position.parse("black f6:2*; white f1:1*; black to move"))
    game.submit(WHITE, "f6-g4")
    game.play("f6-g4")
    game.resign()
    game.undo()
    copy = GameController()
    exec("\n".join(game.log), {"game": copy, "tribun": tribun})
    assert (copy.positions, copy.log) == (game.positions, tuple(heard))


@pytest.mark.parametrize(("seat", "action"), [(2, "g7-g6"), (0, "g7"), (0, -1), (0, None)])
def test_nonsense_raises_and_leaves_no_trace(seat, action):
    game = GameController()
    with pytest.raises(InputError):
        game.submit(seat, action)
    assert game.log == ()
