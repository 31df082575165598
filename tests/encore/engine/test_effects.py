"""The effect runner, on cards made for the purpose."""

import pytest

from parlour import encore
from parlour.encore.cards import abilities as do
from parlour.encore.cards.abilities import Cards
from parlour.encore.cards.terms import (
    Duration,
    Heart,
    Kind,
    Measure,
    Op,
    Orientation,
    Stat,
    Trigger,
    Who,
    Zone,
)
from parlour.encore.engine.timing import LOOP_LIMIT
from tests.encore.engine.tables import (
    DISCARD,
    ITSELF,
    A,
    B,
    Table,
    ability,
    blanks,
    live,
    member,
    using,
)


def test_an_optional_discard_is_one_skippable_pick_and_declining_spends_no_use():
    watch = {"watch": Cards(Zone.STAGE), "per_turn": 1, "optional": True, "cost": (DISCARD,)}
    host = member("host", ability(Trigger.MEMBER_ENTERS, do.Draw(2), **watch))
    table = Table({"left": host, "energy": (6, 0), "hand": [member("m")] * 4})
    table.play("m", "centre")
    assert (table.prompt["purpose"], table.prompt["skippable"]) == ("discard", True)
    table.answer(skip=True)
    table.play("m", "right")
    table.answer("m")
    assert table.names("hand") == ["m", "blank", "blank"]
    table.play("m", "left", baton=True)
    assert table.prompt is None


def test_a_search_looks_the_same_to_the_opponent_with_or_without_a_match():
    take = do.Move(Cards(ref="seen", kind=Kind.LIVE, count=1), Zone.HAND, reveal=True)
    hit, miss = (using(do.Look(2), take, deck=[top, *blanks(5)]) for top in (live(), member()))
    assert [c["reason"] for c in hit.prompt["candidates"]] == [None, "no_match"]
    assert hit.session.view(B) == miss.session.view(B)
    assert hit.answer()
    assert miss.answer()
    assert hit.session.view(B) == miss.session.view(B)


def test_a_mandatory_cost_among_hidden_cards_is_asked_even_with_no_match():
    show = do.Reveal(Cards(Zone.HAND, kind=Kind.LIVE, count=1))
    shy = member("shy", ability(Trigger.ON_ENTER, do.Draw(), cost=(show,)), cost=0)
    hit, miss = (Table({"hand": [shy, other]}) for other in (live(), member()))
    hit.play("shy", "left")
    miss.play("shy", "left")
    assert hit.session.view(B) == miss.session.view(B)
    assert miss.prompt["unpayable"] == "not_enough_cards"
    hit.answer("l")
    assert hit.session.view(B)["result"]["cards"] == ["l"]


def test_only_the_chooser_knows_the_order_of_cards_put_back():
    steps = (do.Look(3), do.Move(Cards(ref="seen"), Zone.DECK), do.Draw(3))
    table = using(*steps, deck=map(member, "PQRS"))
    assert len(set(table.session.legal_commands(A))) == 6
    table.answer("R", "P", "Q")
    assert table.names("hand") == ["R", "P", "Q"]
    assert not any("cards" in entry for entry in table.session.view(B)["log"])


def test_the_log_names_public_cards_bound_for_the_deck_but_not_their_order():
    table = using(do.Move(Cards(Zone.WAITING_ROOM), Zone.DECK), waiting_room=map(member, "PQ"))
    table.answer("Q", "P")
    assert table.events("move", B)[0]["cards"] == ["P", "Q"]


def test_a_card_that_goes_unseen_from_top_to_bottom_is_hidden_from_its_owner_too():
    (entry,) = using(do.Move(Cards(Zone.DECK, count=1), Zone.DECK_BOTTOM)).events("move", A)
    assert (entry["count"], "cards" in entry) == (1, False)


def test_a_look_with_nothing_to_choose_waits_to_be_read():
    table = using(do.Look(1))
    assert (table.prompt["purpose"], table.names("looking")) == ("look", ["blank"])


def test_a_waiting_member_cannot_pay_by_waiting():
    table = using(do.Draw(), cost=(do.Turn(ITSELF, Orientation.WAITING),))
    assert table.activate("left").code == "already_waiting"
    assert table.view["activations"][0]["waits"]


def test_every_turn_of_a_member_records_its_cause():
    rival = do.Turn(Cards(Zone.STAGE, Who.OPPONENT, count=1), Orientation.WAITING)
    user = member("user", ability(Trigger.ACTIVATED, rival, cost=(do.Turn(ITSELF, rival.to),)))
    table = Table({"left": user}, {"left": member()}, desk=True)
    table.activate("left")
    table.session.submit(A, encore.DeskTurn(table.at("left")["id"]))
    table.session.submit(A, encore.Pass())
    assert [e["cause"] for e in table.events("turn_member")] == ["player", "effect", "desk", "rule"]


def test_the_opponent_can_be_made_to_choose():
    table = using(do.As(Who.OPPONENT, (DISCARD,)), b={"hand": [member("x"), member("y")]})
    assert (table.session.actor, table.session.view(A)["prompt"]["candidates"]) == (B, [])
    table.answer("y")
    assert (table.names("waiting_room", B), table.session.actor) == (["y"], A)


def test_a_formation_change_moves_only_those_who_change_slot():
    dancer = member("dancer", ability(Trigger.MEMBER_MOVES, do.Draw()))
    table = using(do.Formation(), centre=dancer)
    assert len(set(table.session.legal_commands(A))) == 6
    table.answer("", "dancer", "user")
    assert (table.at("right")["card"], table.names("hand")) == ("user", [])
    table.activate("right")
    table.answer("dancer", "user", "")
    assert table.names("hand") == ["blank"]


def test_a_number_and_a_colour_feed_a_modifier():
    steps = (do.PayAny(5), do.ChooseColour(), do.Modify(Stat.HEARTS, do.Paid("paid")))
    table = using(*steps, energy=(3, 0))
    assert table.answer("4").code == "not_a_candidate"
    table.answer("2")
    table.answer("blue")
    assert (table.at("left")["hearts"], table.energy()) == ({"blue": 2}, (1, 2))


def test_if_you_do_needs_the_whole_action():
    two = do.Move(Cards(Zone.HAND, count=2), Zone.WAITING_ROOM, save="gone")
    steps = (two, do.If((do.Did("gone"),), (do.Draw(3),)))
    assert [using(*steps, hand=blanks(n)).side()["hand_count"] for n in (1, 2)] == [0, 3]


def test_modifiers_end_with_this_turn_or_the_next():
    table = using(do.Modify(Stat.BLADES, 1), do.Modify(Stat.BLADES, 2, until=Duration.NEXT_TURN))
    blades = []
    for _ in range(3):
        blades.append(table.at("left")["blades"])
        table.finish_turn()
    assert blades == [3, 2, 0]


def test_a_constant_counts_waiting_blades_and_never_itself():
    many = do.Compare(do.Count(Cards(Zone.STAGE), Measure.BLADES), Op.AT_LEAST, 4)
    star = member("star", ability(Trigger.CONSTANT, do.If((many,), (do.Modify(Stat.BLADES, 2),))))
    sides = ({"left": star, "right": member(blades=n), "waiting": ["right"]} for n in (3, 4))
    assert [Table(side).side()["blades"] for side in sides] == [0, 2]


@pytest.mark.parametrize(("stat", "last"), [("blades", 3), ("hearts", 3), ("cost", 5)])
def test_a_source_that_has_left_is_read_as_it_last_was(stat, last):
    gone = do.Move(ITSELF, Zone.WAITING_ROOM)
    gain = do.Modify(Stat(stat), 3, heart=Heart.RED)
    steps = (gain, gone, do.Draw(do.Count(ITSELF, Measure(stat))))
    lasting = member(
        "lasting", ability(Trigger.CONSTANT, gain), ability(Trigger.ACTIVATED, *steps[1:])
    )
    table = Table({"left": lasting})
    table.activate("left", 1)
    assert table.side()["hand_count"] == using(*steps).side()["hand_count"] == last


def test_a_loop_that_nobody_can_stop_is_a_draw():
    rest = do.Turn(ITSELF, Orientation.WAITING)
    again = ability(Trigger.MEMBER_WAITS, do.Turn(ITSELF, Orientation.ACTIVE), rest)
    table = Table({"left": member("m", ability(Trigger.ACTIVATED, rest), again)})
    table.activate("left")
    assert table.view["outcome"] == {"winner": None, "reason": "loop"}


def test_a_loop_that_a_player_could_stop_is_no_draw():
    rest = do.Turn(ITSELF, Orientation.WAITING)
    again = ability(Trigger.MEMBER_WAITS, do.May((do.Turn(ITSELF, Orientation.ACTIVE), rest)))
    session = Table({"left": member("m", ability(Trigger.ACTIVATED, rest), again)}).session
    session.submit(A, session.legal_commands(A)[-2])
    for step in range(1, LOOP_LIMIT + 2):
        assert session.submit(A, encore.Answer(step))
    assert not session.over


def test_with_half_decks_a_tie_stops_at_one_success_and_two_win():
    side = {"success": [live()], "live": [live()]}
    tie, win = Table(side, side, "judgment", goal=2), Table(side, (), "judgment", goal=2)
    tie.accept()
    win.accept()
    assert (tie.session.over, win.session.winner) == (False, A)
