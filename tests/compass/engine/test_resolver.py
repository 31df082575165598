import pytest

from parlour.compass import Cell, ReleaseResolver, parse_level
from tests.compass.boards import TWO_DOORS, drawn

resolve = ReleaseResolver.resolve


def facing(gate, phase, row="> . ."):
    """A board whose top row ends in this aperture on the east."""
    return parse_level(f"phase: {phase}\n+ - - - +\n- {row} {gate}\n- . . . -\n+ - - - +").start


@pytest.mark.parametrize(
    ("token", "ray", "side", "index"),
    [
        ("^", ["r1c3"], "N", 3),
        (">", ["r2c4"], "E", 2),
        ("v", ["r3c3", "r4c3"], "S", 3),
        ("<", ["r2c2", "r2c1"], "W", 2),
    ],
)
def test_clear_arrow_follows_its_ray_out(token, ray, side, index):
    result = resolve(drawn("....", f"..{token}.", "....", "....").start, "r2c3")
    assert (result.released, result.reason, result.blocker) == (True, None, None)
    assert [cell.id for cell in result.ray] == ray
    assert (result.aperture.side, result.aperture.index) == (side, index)
    assert result.board.won


@pytest.mark.parametrize(
    ("row", "reason"), [("> < #", "arrow"), ("> ^ ^", "arrow"), ("> # <", "wall")]
)
def test_first_thing_on_the_ray_blocks_it(row, reason):
    result = resolve(facing("S", "N", row), "r1c1")
    assert (result.released, result.reason, result.blocker) == (False, reason, Cell(1, 2))


def test_pieces_behind_and_beside_do_not_block():
    assert resolve(drawn("###", "<>.", "###").start, "r2c2").released


@pytest.mark.parametrize(("gate", "open_in"), [("-", "NESW"), ("E", "E"), ("NS", "NS")])
@pytest.mark.parametrize("phase", "NESW")
def test_aperture_is_judged_in_the_phase_before_the_turn(gate, open_in, phase):
    result = resolve(facing(gate, phase), "r1c1")
    expected = (None, None) if phase in open_in else ("aperture", result.aperture)
    assert (result.reason, result.blocker) == expected


@pytest.mark.parametrize(("before", "after"), ["NE", "ES", "SW", "WN"])
def test_release_turns_the_compass_and_every_arrow_clockwise(before, after):
    board = resolve(drawn("^....", "#^>v<", phase=before).start, "r1c1").board
    assert str(board) == str(drawn(".....", "#>v<^", phase=after))


def test_gates_do_not_turn():
    board = resolve(parse_level(TWO_DOORS).start, "r1c3").board
    assert str(board).splitlines() == [
        "phase: E",
        "",
        "+  -  -  E  +",
        "-  v  .  .  -",
        "-  .  #  .  NS",
        "-  >  .  .  -",
        "+  -  -  -  +",
    ]


def test_legal_lists_only_arrows_that_can_leave():
    assert ReleaseResolver.legal(parse_level(TWO_DOORS).start) == ("r1c3",)


def test_results_print_as_sentences():
    board = parse_level(TWO_DOORS).start
    assert repr(resolve(board, "r3c1")) == "<r3c1 is blocked by the arrow at r1c1>"
    assert repr(resolve(board, "r1c3")) == (
        "<r1c3 left through the exit at the south end of column 3; phase E>"
    )
    assert repr(resolve(facing("SE", "N"), "r1c1")) == (
        "<r1c1 is blocked by the ES port at the east end of row 1>"
    )
