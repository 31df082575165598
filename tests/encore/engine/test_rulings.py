"""Twenty worked cases at the edges of the rules."""

import pytest

from parlour.encore import Answer
from parlour.encore.cards import abilities as do
from parlour.encore.cards.abilities import Cards
from parlour.encore.cards.terms import Kind, Op, Orientation, Slot, Stat, Trigger, Who, Zone
from tests.encore.engine.tables import ITSELF, A, B, Table, ability, blanks, live, member

A_LIVE_FROM_THE_WAITING_ROOM = Cards(Zone.WAITING_ROOM, kind=Kind.LIVE, count=1)


def user(*steps):
    return member("user", ability(Trigger.ACTIVATED, *steps))


def test_01_a_baton_discount_stops_at_zero():
    old, new = member("old", cost=9), member("new", cost=4)
    table = Table({"energy": (0, 6), "centre": old, "hand": [new]})
    assert table.play("new", "centre", baton=True)
    assert table.names("waiting_room") == ["old"]
    assert table.energy() == (0, 6)


def test_02_replacing_without_a_baton_pass_costs_the_full_price():
    bonus = ability(Trigger.ON_ENTER, do.If((do.BatonPassed(),), (do.Draw(),)))
    side = {"energy": (5, 0), "left": member("old"), "hand": [member("new", bonus, cost=4)]}
    table = Table(side)
    assert table.play("new", "left")
    assert (table.energy(), table.names("hand")) == ((1, 4), [])
    assert table.events("move")[0]["cards"] == ["old"]
    assert table.events("move")[0]["n"] < table.events("ability")[0]["n"]
    with_baton = Table(side)
    with_baton.play("new", "left", baton=True)
    assert (with_baton.energy(), with_baton.names("hand")) == ((3, 2), ["blank"])


def test_03_emptying_a_slot_lifts_its_lock():
    fetch = do.Move(A_LIVE_FROM_THE_WAITING_ROOM, Zone.HAND)
    leave = ability(Trigger.ACTIVATED, fetch, cost=(do.Move(ITSELF, Zone.WAITING_ROOM),))
    table = Table({"energy": (6, 0), "hand": [member("two", leave), member("four", cost=4)]})
    table.play("two", "centre")
    before = table.view
    assert table.play("four", "centre").code == "slot_locked"
    assert table.play("four", "centre", baton=True).code == "slot_locked"
    assert table.view == before
    assert table.activate("centre")
    assert table.prompt["purpose"] == "no_target"
    table.answer()
    assert table.play("four", "centre")
    assert (table.energy(), table.names("hand")) == ((0, 6), [])


def test_04_waiting_members_give_hearts_but_no_blades():
    stage = {"left": member(red=2, blades=1), "right": member(blue=3, blades=4)}
    table = Table(stage | {"waiting": ["right"], "live": [live(red=2, blue=3)]}, (), "performance")
    match = table.accept(until="hearts")["match"]
    assert table.names("resolution") == ["blank"]
    assert (match["stage"], match["success"], match["surplus"]) == ({"red": 2, "blue": 3}, True, 0)


def test_05_costs_are_all_or_nothing_and_effects_do_what_they_can():
    discard = do.Move(Cards(Zone.HAND, count=2), Zone.WAITING_ROOM)
    toll = ability(Trigger.LIVE_START, do.May(cost=(do.Pay(2),), otherwise=(discard,)))
    side = {"energy": (1, 0), "hand": [member("only")], "left": member("m", toll), "live": [live()]}
    table = Table(side, (), "performance")
    assert table.prompt["unpayable"] == table.answer().code == "not_enough_energy"
    assert table.answer(skip=True)
    assert (table.energy(), table.names("waiting_room")) == ((1, 0), ["only"])


@pytest.mark.parametrize(("yellow", "wild", "success"), [(2, 2, True), (3, 1, False)])
def test_06_wild_hearts_are_spread_over_two_lives(yellow, wild, success):
    side = {
        "left": member(red=1, blue=1, yellow=yellow, blades=wild),
        "deck": [live(icons=["wild"])] * 5,
        "live": [live("x", red=2, any=1), live("y", blue=2, any=1)],
    }
    match = Table(side, (), "performance").accept(until="hearts")["match"]
    assert (match["success"], match["surplus"]) == (success, 0)


def test_07_one_unpaid_live_sinks_them_all():
    reward = ability(Trigger.LIVE_SUCCESS, do.Draw())
    side = {
        "left": member(green=4, blades=3),
        "deck": [member("green", icons=["green"])] * 9,
        "live": [live("x", reward, any=3), live("y", score=2, green=2, any=3)],
    }
    table = Table(side, {"live": [live()]}, "performance")
    table.accept(until="judgment")
    assert table.names("waiting_room") == ["x", "y"]
    assert table.names("resolution") == ["green"] * 3
    table.accept()
    assert (table.names("resolution"), table.events("ability")) == ([], [])


def test_08_setting_only_members_cycles_them():
    star = member("star", ability(Trigger.LIVE_START, do.Draw()), blades=6)
    table = Table({"hand": [member("m")] * 5, "left": star}, {"hand": blanks(1)}, "live_set")
    table.answer("m", "m")
    assert table.side()["hand_count"] == 5
    assert [card["card"] for card in table.view["players"][A]["live"]] == [None, None]
    table.answer()
    assert table.names("waiting_room") == ["m", "m"]
    assert table.events("ability") == table.events("cheer") == []


def test_09_draw_icons_come_before_cheer_triggers():
    few = do.Compare(do.Count(Cards(Zone.HAND)), Op.AT_MOST, 7)
    watch = Cards(Zone.CHEER, kind=Kind.LIVE)
    fan = member("fan", ability(Trigger.CHEER, do.If((few,), (do.Draw(),)), watch=watch), blades=3)
    side = {"hand": blanks(7), "left": fan, "live": [live()]}
    table = Table(side | {"deck": [live(icons=["draw"]), *blanks(9)]}, (), "performance")
    table.accept(until="hearts")
    assert (table.side()["hand_count"], len(table.events("ability"))) == (8, 1)


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_10_becomes_applies_before_plus_and_minus(order):
    plus = ability(Trigger.ACTIVATED, do.Modify(Stat.BLADES, 2))
    becomes = ability(Trigger.ACTIVATED, do.Modify(Stat.BLADES, 3, becomes=True))
    table = Table({"left": member("m", plus, becomes, blades=1)})
    for number in order:
        table.activate("left", number)
    assert table.at("left")["blades"] == 5


def test_11_refresh_in_the_middle_of_a_cheer():
    side = {"left": member(blades=5), "deck": blanks(2), "waiting_room": blanks(10)}
    side = Table(side | {"live": [live()]}, (), "performance").side()
    assert (len(side["resolution"]), side["deck"], side["waiting_room"]) == (5, 7, [])


def test_12_a_look_deeper_than_the_deck():
    take = do.Move(Cards(ref="seen", count=1), Zone.HAND)
    scout = user(do.Look(5), take, do.Move(Cards(ref="seen"), Zone.WAITING_ROOM))
    table = Table({"left": scout, "deck": map(member, "PQR"), "waiting_room": blanks(8)})
    table.activate("left")
    assert table.names("looking") == ["P", "Q", "R", "blank", "blank"]
    assert [card["card"] for card in table.session.view(B)["players"][A]["looking"]] == [None] * 5
    table.answer("Q")
    assert table.names("hand") == ["Q"]
    assert (table.side()["deck"], len(table.names("waiting_room"))) == (6, 4)


def test_13_milling_through_the_end_of_the_deck():
    miller = user(do.Move(Cards(Zone.DECK, count=5), Zone.WAITING_ROOM))
    table = Table({"left": miller, "deck": blanks(3), "waiting_room": blanks(6)})
    table.activate("left")
    assert table.events("refresh")[0]["count"] == 9
    assert (table.side()["deck"], len(table.names("waiting_room"))) == (7, 2)


def test_14_a_score_of_zero_beats_no_score():
    side = {"left": member(blades=2), "deck": [live(icons=["score"])] * 5}
    side["live"] = [live(score=6, any=14)]
    table = Table(side, {"live": [live("zero", score=0)]}, "performance")
    assert [score["total"] for score in table.accept(until="judgment")["scores"]] == [None, 0]
    table.accept()
    assert (table.names("success", B), table.view["first"]) == (["zero"], B)


def test_15_success_abilities_can_still_change_who_wins():
    a = {"live": [live("one"), live("two", score=2)], "resolution": [live("c", icons=["score"])]}
    boost = ability(Trigger.LIVE_SUCCESS, do.Modify(Stat.SCORE, 2))
    table = Table(a, {"live": [live("three", boost, score=3)]}, "judgment")
    assert [score["total"] for score in table.view["result"]["scores"]] == [4, 5]
    table.accept()
    assert table.names("success", B) == ["three"]
    assert table.names("waiting_room") == ["one", "two", "c"]
    plain = Table(a, {"live": [live("three", score=3)]}, "judgment")
    plain.accept()
    assert plain.answer("one", "two").code == "wrong_count"
    plain.answer("two")
    assert (plain.names("success"), plain.names("success", B)) == (["two"], [])


def test_16_in_an_ordinary_tie_both_move_a_live():
    a = {"success": [live()], "live": [live("one"), live("two", score=2)]}
    table = Table(a, {"success": [live()], "live": [live(score=3)]}, "judgment")
    table.accept()
    table.answer("one")
    assert [len(table.names("success", seat)) for seat in (A, B)] == [2, 2]
    assert table.view["first"] == A


@pytest.mark.parametrize(("successes", "first"), [(1, B), (2, A)])
def test_17_a_tie_wins_nobody_the_game(successes, first):
    a, b = ({"success": [live()] * count, "live": [live(score=5)]} for count in (2, successes))
    table = Table(a, b, "judgment")
    table.accept()
    assert [len(table.names("success", seat)) for seat in (A, B)] == [2, 2]
    assert (table.view["first"], table.session.over) == (first, False)


def test_18_both_reaching_three_successes_is_a_draw():
    gift = user(do.As(Who.BOTH, (do.Move(A_LIVE_FROM_THE_WAITING_ROOM, Zone.SUCCESS),)))
    side = {"success": [live()] * 2, "waiting_room": [live()]}
    table = Table(side | {"left": gift}, side)
    table.activate("left")
    assert table.view["outcome"] == {"winner": None, "reason": "both"}


def test_19_the_active_player_empties_their_pending_abilities_first():
    def waits(slot, who):
        target = Cards(Zone.STAGE, who, slot=slot)
        return ability(Trigger.LIVE_SUCCESS, do.Turn(target, Orientation.WAITING))

    on_success, on_wait = (
        ability(t, do.Draw()) for t in (Trigger.LIVE_SUCCESS, Trigger.MEMBER_WAITS)
    )
    a = {"left": member("a3", on_wait), "right": member("a4", on_wait)}
    a["live"] = [live("a1", waits(Slot.LEFT, Who.YOU)), live("a2", on_success)]
    b = {"live": [live("b1", waits(Slot.RIGHT, Who.OPPONENT)), live("b2", on_success)]}
    table = Table(a, b, "judgment")
    for name in ("a1", "a3", "b1"):
        if name != "b1":
            assert (
                table.session.submit(B, Answer(table.prompt["step"], ["0"])).code == "not_your_turn"
            )
        assert table.answer(name)
        assert table.prompt["purpose"] == "resolve"
        table.answer()
    assert [e["card"] for e in table.events("ability")] == ["a1", "a3", "a2", "b1", "a4", "b2"]


def test_20_each_copy_has_its_own_once_per_turn():
    twin = member("twin", ability(Trigger.ACTIVATED, do.Draw(), cost=(do.Pay(1),), per_turn=1))
    in_centre = Cards(Zone.STAGE, slot=Slot.CENTRE)
    shift = ability(
        Trigger.ACTIVATED, do.Reposition(Cards(Zone.STAGE, slot=Slot.LEFT), Slot.CENTRE)
    )
    away = do.Move(in_centre, Zone.WAITING_ROOM, save="gone")
    blink = ability(Trigger.ACTIVATED, away, do.Move(Cards(ref="gone"), Zone.STAGE))
    table = Table(
        {"energy": (4, 0), "left": twin, "centre": twin, "right": member("m", shift, blink)}
    )
    assert table.activate("left")
    assert table.activate("centre")
    table.activate("right", 0)
    assert table.activate("centre").code == "limit_reached"
    table.activate("right", 1)
    assert table.activate("centre")
    assert table.activate("centre").code == "limit_reached"
    assert (table.side()["hand_count"], table.energy()) == (3, (1, 3))
