"""Every card gets a small, sound picture of its own, from its data alone."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.encore.art import HEART_COLOURS, HEART_SHAPES, ICON_SHAPES, card_back, illustration
from parlour.encore.art.dice import Dice
from parlour.encore.art.motifs import MOTIFS
from parlour.encore.art.portrait import person_on
from parlour.encore.art.poster import motif_of
from parlour.encore.cards.model import Card, Heart, Kind
from parlour.encore.formats.card_library import card_set

MOST_BYTES = 3600
DRAWING_TAGS = {"svg", "g", "path", "circle", "use", "linearGradient", "stop"}
MEMBER = Card("m", Kind.MEMBER, {"en": "Ada"}, cost=4, hearts={Heart.RED: 1})


def live(title, **art):
    return Card("l", Kind.LIVE, {"en": title}, score=9, required=dict.fromkeys(Heart, 1), art=art)


def assert_sound(svg):
    root = ElementTree.fromstring(svg)
    ids = [element.get("id") for element in root.iter() if element.get("id")]
    assert root.get("viewBox") == "0 0 100 140"
    assert {element.tag.partition("}")[2] for element in root.iter()} <= DRAWING_TAGS
    assert not "".join(root.itertext())
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()([^")]*)', svg)) <= {f"#{name}" for name in ids}
    assert len(svg.encode()) <= MOST_BYTES


def test_every_shipped_card_has_a_sound_picture_of_its_own():
    pictures = [card_back(), *map(illustration, card_set().values())]
    for picture in pictures:
        assert_sound(picture)
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize("motif", MOTIFS)
def test_every_motif_makes_a_sound_poster(motif):
    assert_sound(illustration(live("Untitled", motif=motif)))


hearts = st.dictionaries(st.sampled_from(Heart), st.integers(1, 9))


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.builds(
        Card,
        id=st.text(),
        kind=st.sampled_from(Kind),
        name=st.fixed_dictionaries({"en": st.text()}),
        groups=st.lists(st.text(), max_size=2).map(tuple),
        cost=st.integers(0, 99),
        score=st.integers(0, 99),
        hearts=hearts,
        required=hearts,
        art=st.dictionaries(st.sampled_from(["hair", "prop", "motif"]), st.text()),
    )
)
def test_any_card_draws_soundly_and_the_same_each_time(card):
    assert_sound(illustration(card))
    assert illustration(card) == illustration(replace(card))


def test_the_dice_roll_the_same_on_every_python():
    dice = Dice("encore")
    assert [dice.between(0, 999) for _ in range(3)] == [374, 799, 917]


def test_cards_of_one_name_show_one_person_in_different_pictures():
    other = replace(MEMBER, id="other", cost=15, hearts={Heart.BLUE: 3})
    assert person_on(other) == person_on(MEMBER)
    assert illustration(other) != illustration(MEMBER)


def test_a_hint_changes_only_what_it_names():
    hinted = replace(MEMBER, art={"style": "drills"})
    assert person_on(hinted) == person_on(MEMBER)._replace(style="drills")


def test_an_unknown_hint_never_reaches_the_picture():
    assert illustration(replace(MEMBER, art={"hair": '"><b>'})) == illustration(MEMBER)


@pytest.mark.parametrize(
    ("title", "motif"),
    [("Our Last Fireworks", "fireworks"), ("Rainbow Road", "rainbow"), ("RAINY day", "rain")],
)
def test_a_title_chooses_its_motif(title, motif):
    assert motif_of(live(title)) == motif


def test_every_heart_differs_in_shape_as_well_as_colour():
    assert len({HEART_SHAPES[heart] for heart in Heart}) == len(Heart)
    assert len({HEART_COLOURS[heart] for heart in Heart}) == len(Heart)
    assert set(ICON_SHAPES) == {"blade", "energy", "draw", "score"}


def test_no_two_shipped_lives_share_a_motif():
    motifs = [motif_of(card) for card in card_set().values() if card.kind == Kind.LIVE]
    assert len(set(motifs)) == len(motifs)
