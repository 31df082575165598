"""Each kind of cost is paid in full or not at all, alone or beside another."""

from typing import get_args

import pytest

from parlour.encore.cards import abilities as do
from parlour.encore.cards.abilities import Cards
from parlour.encore.cards.terms import Kind, Orientation, Trigger, Zone
from tests.encore.engine.tables import (
    DISCARD,
    ITSELF,
    Table,
    ability,
    blanks,
    live,
    member,
    members,
    using,
)

ACTIVE, WAITING = Orientation.ACTIVE, Orientation.WAITING
TWO_ENERGY, A_MEMBER = Cards(Zone.ENERGY, count=2), Cards(Zone.STAGE, count=1)
MILL = do.Move(Cards(Zone.DECK, count=2), Zone.WAITING_ROOM)
SHOW = do.Reveal(Cards(Zone.HAND, count=1))
LEAVE = do.Move(ITSELF, Zone.WAITING_ROOM)
GIVE_UP = do.Move(TWO_ENERGY, Zone.ENERGY_DECK)

# The costs, the energy that falls just short, the energy that is enough, and what is then left.
IN_ENERGY = {
    "pay": ((do.Pay(2),), (1, 5), (2, 0), (0, 2)),
    "wait": ((do.Turn(TWO_ENERGY, WAITING),), (1, 5), (2, 0), (0, 2)),
    "wake": ((do.Turn(TWO_ENERGY, ACTIVE),), (5, 1), (0, 2), (2, 0)),
    "give up": ((GIVE_UP,), (1, 0), (1, 1), (0, 0)),
    "pay and wait": ((do.Pay(1), do.Turn(TWO_ENERGY, WAITING)), (2, 5), (3, 0), (0, 3)),
    "pay, then give up what was paid": ((do.Pay(2), GIVE_UP), (1, 1), (2, 0), (0, 0)),
    "give up, then pay": ((GIVE_UP, do.Pay(2)), (3, 0), (4, 0), (0, 2)),
}
# The costs, a side that falls just short, one that is enough, and the waiting room afterwards.
IN_CARDS = {
    "discard": ((DISCARD,), {}, {"hand": members("H")}, ["H"]),
    "reveal": ((SHOW,), {}, {"hand": members("H")}, []),
    "reveal, then discard it": ((SHOW, DISCARD), {}, {"hand": members("H")}, ["H"]),
    "discard twice": ((DISCARD, DISCARD), {"hand": blanks(1)}, {"hand": blanks(2)}, ["blank"] * 2),
    "mill": ((MILL,), {"deck": blanks(1)}, {"deck": members("PQR")}, [*"PQ"]),
    "mill twice": ((MILL, MILL), {"deck": blanks(3)}, {"deck": members("PQRST")}, [*"PQRS"]),
    "this and a member leave": (
        (LEAVE, do.Move(A_MEMBER, Zone.WAITING_ROOM)),
        {},
        {"right": member("m")},
        ["user", "m"],
    ),
    "a member and this wait": (
        (do.Turn(A_MEMBER, WAITING), do.Turn(ITSELF, WAITING)),
        {},
        {"right": member("m")},
        [],
    ),
}


def refusal(costs, **side):
    table = Table({"left": member("user", ability(Trigger.ACTIVATED, cost=costs)), **side})
    before, code = table.view, table.activate("left").code
    assert table.view == before
    return code


def test_every_kind_of_cost_has_a_case():
    cases = [*IN_ENERGY.values(), *IN_CARDS.values()]
    assert {type(cost) for costs, *_ in cases for cost in costs} == set(get_args(do.Cost))


@pytest.mark.parametrize("case", IN_ENERGY)
def test_a_cost_in_energy(case):
    costs, short, enough, left = IN_ENERGY[case]
    assert refusal(costs, energy=short) == "not_enough_energy"
    assert using(cost=costs, energy=enough).energy() == left


@pytest.mark.parametrize("case", IN_CARDS)
def test_a_cost_in_cards(case):
    costs, short, enough, waiting_room = IN_CARDS[case]
    assert refusal(costs, **short) == "not_enough_cards"
    table = using(cost=costs, **enough)
    while table.prompt:
        assert table.session.submit(0, table.session.legal_commands(0)[0])
    assert (table.names("waiting_room"), table.events("declined")) == (waiting_room, [])


def test_a_member_that_has_left_cannot_pay_with_itself():
    table = using(LEAVE, do.May((do.Draw(),), (LEAVE,)))
    assert table.prompt["unpayable"] == "not_on_stage"


def test_a_triggered_ability_that_cannot_be_paid_for_does_nothing():
    keen = member("keen", ability(Trigger.ON_ENTER, do.Draw(), cost=(do.Pay(2),)))
    table = Table({"hand": [keen], "energy": (3, 0)})
    table.play("keen", "left")
    assert (table.prompt, table.energy(), table.names("hand")) == (None, (1, 2), [])


def test_a_pick_that_starves_a_later_cost_pays_nothing():
    a_live = do.Move(Cards(Zone.HAND, kind=Kind.LIVE, count=1), Zone.WAITING_ROOM)
    table = using(do.Draw(), cost=(DISCARD, a_live), hand=[live("X"), member("m")])
    table.answer("X")
    assert (table.prompt, table.names("hand")) == (None, ["X", "m"])


def test_a_cost_of_up_to_some_cards_may_be_paid_with_none():
    some = do.Move(Cards(Zone.HAND, count=2, up_to=True), Zone.WAITING_ROOM)
    assert using(do.Draw(), cost=(some,)).names("hand") == ["blank"]
