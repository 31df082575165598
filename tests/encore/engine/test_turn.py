"""The rules of a turn that no worked case covers: set-up, playing members, and the live."""

from itertools import combinations, permutations

import pytest

from parlour import encore
from parlour.encore import Activate, Answer, Pass
from parlour.encore.cards import abilities as do
from parlour.encore.cards.abilities import Cards
from parlour.encore.cards.terms import Slot, Stat, Trigger, Who, Zone
from parlour.encore.engine.live import match_hearts
from tests.encore.engine.tables import (
    ITSELF,
    A,
    B,
    Table,
    ability,
    blanks,
    live,
    member,
    members,
    using,
)


def new_game():
    return encore.GameSession(*list(encore.starter_decks().values())[:2], seed=1)


@pytest.mark.parametrize("choice", ["first", "second"])
def test_the_player_who_is_picked_decides_who_goes_first_and_mulligans_first(choice):
    game = new_game()
    chooser = game.actor
    game.submit(chooser, Answer(1, [choice]))
    assert game.view(None)["first"] == game.actor == (chooser if choice == "first" else 1 - chooser)


@pytest.mark.parametrize("count", [0, 2])
def test_a_mulligan_draws_before_it_shuffles_and_keeping_all_six_shuffles_nothing(count):
    def cards(zone):
        return [piece.card.id for piece in game._referee.state.zone(seat, zone)]

    game = new_game()
    seat = game.actor
    game.submit(seat, Answer(1, ["first"]))
    hand, deck = cards("hand"), cards("deck")
    ids = [card["id"] for card in game.view(seat)["players"][seat]["hand"]]
    game.submit(seat, Answer(2, ids[:count]))
    assert cards("hand") == hand[count:] + deck[:count]
    unshuffled = hand[:count] + deck[count:]
    assert sorted(cards("deck")) == sorted(unshuffled)
    assert (cards("deck") == unshuffled) is (count == 0)


@pytest.mark.parametrize("first", [A, B])
def test_the_first_player_leads_in_every_part_of_the_turn(first):
    side = {"live": [live()]}
    table = Table(side, side, "active", first=first)
    table.session.submit(first, Pass())
    table.session.submit(1 - first, Pass())
    table.finish_turn()
    order = [first, 1 - first]
    phases = [(e["phase"], e["seat"]) for e in table.events("phase") if e["turn"] == 2]
    parts = [(phase, seat) for phase in ("main", "live_set", "performance") for seat in order]
    assert phases == [*parts, ("judgment", first)]
    assert [e["seat"] for e in table.events("move") if e["zone"] == "success"] == order


def test_a_refresh_shuffles_and_comes_the_instant_that_the_deck_is_empty():
    last_card_on_stage = do.Move(Cards(Zone.DECK, count=1), Zone.STAGE)
    side = {"centre": member(), "deck": blanks(1), "waiting_room": members("PQRSTUVW")}
    hand = using(last_card_on_stage, do.Draw(8), **side).names("hand")
    assert hand != sorted(hand) == [*"PQRSTUVW"]


def test_with_no_blades_there_is_no_cheer():
    assert Table({"left": member(), "live": [live()]}, (), "performance").events("cheer") == []


def test_a_player_with_no_live_has_no_live_success():
    hopeful = member("m", ability(Trigger.LIVE_SUCCESS, do.Draw()))
    assert Table({"left": hopeful}, {"live": [live()]}, "judgment").events("ability") == []


def test_looking_at_exactly_the_whole_deck_is_no_refresh():
    table = using(do.Look(2), deck=members("PQ"), waiting_room=members("W"))
    assert (table.names("looking"), table.names("waiting_room")) == (["P", "Q"], ["W"])


def test_when_both_decks_need_a_refresh_the_first_player_goes_first():
    side = {"deck": [], "hand": members("H")}
    table = using(do.Move(Cards(Zone.HAND, Who.BOTH), Zone.WAITING_ROOM), b=side, **side)
    assert [entry["seat"] for entry in table.events("refresh")] == [A, B]


def test_surplus_and_score_icons_do_not_outlast_their_turn():
    greedy = member("m", ability(Trigger.ACTIVATED, do.Draw(do.Surplus())), red=3, blades=1)
    deck = [live(icons=["score"]), *blanks(9)]
    table = Table({"left": greedy, "live": [live()], "deck": deck}, (), "performance")
    table.finish_turn()
    table.activate("left")
    assert (table.names("hand"), table.events("judgment")[0]["scores"][A]["icons"]) == (
        ["blank"],
        1,
    )
    state = table.session._referee.state
    state.zone(A, "live").append(state.new_piece(live(score=4), A, "live"))
    assert table.side()["score"] == 4


def test_the_active_phase_wakes_only_its_own_players_cards():
    side = {"left": member(), "waiting": ["left"], "energy": (1, 2)}
    table = Table(side, side, "active")
    assert [(table.at("left", s)["waiting"], table.energy(s)) for s in (A, B)] == [
        (False, (4, 0)),
        (True, (1, 2)),
    ]


def test_with_no_energy_and_no_cards_left_play_goes_on():
    table = Table({"energy": (12, 0), "deck": []}, (), "active")
    assert (table.energy(), table.names("hand"), table.view["phase"]) == ((12, 0), [], "main")


@pytest.mark.parametrize(
    ("card", "slot", "baton", "code"),
    [
        (live("c"), "right", False, "not_a_member"),
        (member("c", cost=3), "right", False, "not_enough_energy"),
        (member("c", cost=7), "left", True, "not_enough_energy"),
        (member("c", cost=6), "left", True, None),
        (member("c", cost=2), "right", True, "no_baton_partner"),
        (member("c", cost=0), "left", True, "baton_needs_cost"),
    ],
)
def test_what_two_energy_and_a_member_of_cost_four_allow(card, slot, baton, code):
    table = Table({"left": member(cost=4), "energy": (2, 5), "hand": [card]})
    assert table.play("c", slot, baton).code == code


def test_a_baton_pass_takes_off_the_current_cost():
    table = using(do.Modify(Stat.COST, 3), hand=[member("big", cost=9)], energy=(4, 0))
    assert table.play("big", "left", baton=True)
    assert table.energy() == (0, 4)


def test_a_lock_follows_its_member():
    roamer = member("roamer", ability(Trigger.ON_ENTER, do.Reposition(ITSELF, Slot.RIGHT)), cost=0)
    table = Table({"hand": [roamer, member("m", cost=0)]})
    table.play("roamer", "left")
    assert [table.play("m", slot).code for slot in ("right", "left")] == ["slot_locked", None]


def test_only_an_activated_ability_in_its_own_slot_can_be_used():
    abilities = (ability(Trigger.ON_ENTER), ability(Trigger.ACTIVATED, slot=Slot.CENTRE))
    table = Table({"left": member("m", *abilities), "centre": member("m", *abilities)})
    codes = [table.activate("left", number).code for number in range(3)]
    assert codes == ["not_activated", "wrong_slot", "not_activated"]
    assert table.session.legal_commands(A) == [Activate(table.at("centre")["id"], 1), Pass()]


def test_at_most_three_cards_are_set_and_each_is_replaced():
    table = Table({"hand": members("PQRS")}, (), "live_set")
    assert table.answer(*"PQRS").code == "wrong_count"
    table.answer(*"PQR")
    assert table.events("draw")[0]["count"] == 3


@pytest.mark.parametrize(
    ("have", "need", "success"),
    [
        ({"colourless": 1}, {"colourless": 1}, True),
        ({"colourless": 1}, {"red": 1}, False),
        ({"blue": 1}, {"red": 1}, False),
        ({"wild": 1}, {"red": 1}, True),
        ({"wild": 1}, {"red": 1, "colourless": 1}, False),
    ],
)
def test_which_hearts_fill_which_requirement(have, need, success):
    assert match_hearts({}, have, need)["success"] is success


def test_a_live_that_leaves_at_live_start_is_cheered_but_not_matched():
    shy = live("shy", ability(Trigger.LIVE_START, do.Move(ITSELF, Zone.HAND)))
    table = Table({"left": member(blades=1), "live": [shy]}, (), "performance")
    table.accept()
    assert (len(table.events("cheer")), table.events("hearts")) == (1, [])


def test_score_icons_are_counted_as_the_judgment_opens():
    song = live("l", ability(Trigger.LIVE_SUCCESS, do.Move(Cards(Zone.CHEER), Zone.HAND)))
    table = Table({"live": [song], "resolution": [live(icons=["score"])]}, (), "judgment")
    assert (table.names("resolution"), table.view["result"]["scores"][A]["total"]) == ([], 2)


@pytest.mark.parametrize("ordered", [False, True])
def test_the_answers_to_a_prompt_are_a_sequence_of_every_pick(ordered):
    cards = Cards(Zone.WAITING_ROOM, count=2)
    step = do.Move(cards, Zone.DECK if ordered else Zone.HAND)
    table = using(step, waiting_room=members("PQRS"))
    ids = [candidate["id"] for candidate in table.prompt["candidates"]]
    expected = [Answer(1, picks) for picks in (permutations if ordered else combinations)(ids, 2)]
    answers = table.session.legal_commands(A)
    assert (answers, answers[1:3]) == (expected, expected[1:3])
    assert answers != 0
    assert repr(answers).endswith(", ... 4 more]" if ordered else "skip=False)]")
