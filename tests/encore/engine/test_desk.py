"""The test desk: what each adjustment does, and which are refused."""

import pytest

from parlour.encore import DeskDraw, DeskEnergy, DeskMove, DeskTurn
from tests.encore.engine.tables import A, B, Table, live, member, members

STAR, SONG, GUEST = "stage0.1", "hand0.1", "hand0.2"


@pytest.fixture
def table():
    side = {"left": member("star"), "hand": [live("song"), member("guest")], "deck": members("P")}
    return Table(side, desk=True)


@pytest.mark.parametrize(
    ("command", "code"),
    [
        (DeskEnergy(A, 12, 1), "too_much_energy"),
        (DeskTurn("nothing"), "not_a_candidate"),
        (DeskTurn(GUEST), "not_on_stage"),
        (DeskMove(SONG, "stage"), "not_a_member"),
        (DeskMove(STAR, "stage", "left"), "same_slot"),
        (DeskMove(GUEST, "success"), "not_a_live"),
    ],
)
def test_a_refusal(table, command, code):
    assert table.session.submit(A, command).code == code


def test_the_desk_moves_cards_sets_energy_and_is_marked_in_the_log(table):
    for command in (DeskMove(GUEST, "stage", "left"), DeskMove(SONG, "success"), DeskEnergy(B, 12)):
        assert table.session.submit(A, command)
    assert (table.stage(), table.names("waiting_room")) == (["guest", None, None], ["star"])
    assert (table.names("success"), table.energy(B)) == (["song"], (12, 0))
    assert [entry["action"] for entry in table.events("desk")] == ["move", "move", "energy"]


def test_the_desk_stacks_a_deck_from_either_end(table):
    for command in (DeskMove(SONG, "deck_bottom"), DeskMove(GUEST, "deck_top"), *[DeskDraw(A)] * 3):
        assert table.session.submit(A, command)
    assert table.names("hand") == ["guest", "P", "song"]
