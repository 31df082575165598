import pickle
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import InputError
from parlour.encore.cards import Format
from parlour.encore.formats.card_library import card_set
from parlour.encore.formats.deck_list import parse_deck, starter_decks

DECKS = starter_decks()
DECK = DECKS["lantern"]
FULL_WIDTH = str.maketrans("0123456789", "０１２３４５６７８９")


def listed(pattern):
    return "\n".join(pattern.format(n=n, id=card.id, **card.name) for card, n in DECK.entries)


def refusal(text, cards=None):
    with pytest.raises(InputError) as caught:
        parse_deck(text, cards)
    return caught.value


@pytest.mark.parametrize(
    "pattern",
    [
        *("{n} {id}", "{n}x {id}", "{n}X{id}", "{n} × {en}", "{n}\t{en}", "{n},{id},", "{id},{n}"),
        *("{en} x{n}", "{n}张{zh}", "{n}{zh}", "{n}，{zh}", '"{n}";"{id}";"{en}"', "{n} {id} // !"),
    ],
)
def test_every_spelling_reads_the_same(pattern):
    text = listed(pattern)
    assert parse_deck(text) == DECK
    assert parse_deck(text.upper().translate(FULL_WIDTH)) == DECK
    assert parse_deck(f"Count,Card\n\n{text}\n".replace("\n", "\r\n").encode("utf-8-sig")) == DECK


def test_a_line_for_each_copy_in_any_order_is_the_same_deck():
    assert parse_deck("\n".join(card.id for card in reversed(DECK.cards))) == DECK


@pytest.mark.parametrize("name", DECKS)
def test_a_deck_and_its_half_read_back(name):
    deck, half = DECKS[name], DECKS[name].half()
    assert parse_deck(str(deck)) == deck
    assert parse_deck(deck.text("zh")).blurb == deck.blurb
    assert parse_deck(str(half)) == half == half.half()
    assert (half.format, len(half.cards)) == (Format.HALF, 30)


def test_every_problem_is_listed_with_its_line():
    error = refusal("4 Popy Wick\n3 lp-02\n\n2 LP-02\n-1 lp-03\n1.5 lp-04")
    assert str(error).splitlines() == [
        'line 1: no card is called "popy wick"; did you mean lp-01 (Poppy Wick)?',
        "line 4: that makes 5 copies of lp-02 (Momo Akari); the most is 4",
        'line 5: the count must be a whole number up to 4, not "-1"',
        'line 6: the count must be a whole number up to 4, not "1.5"',
    ]
    assert [problem.line for problem in error.problems] == [1, 4, 5, 6]
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


def test_a_short_deck_is_told_both_sizes():
    assert "needs 24 members, and this list has 4 (a full deck needs 48)" in str(refusal("4 lp-01"))


def test_a_name_that_two_cards_share_is_refused():
    cards = {**card_set(), "twin": replace(card_set()["lp-01"], id="twin")}
    assert "could be lp-01 (Poppy Wick) or twin" in str(refusal("4 Poppy Wick", cards))


def test_an_id_beside_another_cards_name_is_refused():
    assert "could be lp-01" in str(refusal("4,lp-01,Momo Akari"))


def test_an_oversized_list_is_refused():
    assert "too large" in str(refusal("4 lp-01\n" * 5000))


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.binary() | (st.text() | st.text("0123４x×-.,#lp \n")).map(str.encode))
def test_any_extra_bytes_give_a_legal_deck_or_an_input_error(extra):
    try:
        deck = parse_deck(str(DECK).encode() + extra)
    except InputError:
        return
    assert deck == DECK
