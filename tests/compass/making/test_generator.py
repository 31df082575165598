from dataclasses import replace

import pytest

from parlour import InputError
from parlour.compass import parse_level, solve
from parlour.compass.bot.grader import grade
from parlour.compass.bot.solver import finish
from parlour.compass.making.generator import Recipe, endless, generate, generating
from parlour.compass.making.tiers import TIER_BANDS

RECIPE = Recipe(4, 4, arrows=6, walls=2, windows=1, ports=1, odds=(0.05, 0.2))


@pytest.mark.parametrize("wanted", range(1, 6))
def test_level_has_the_recipes_pieces_odds_and_grade(wanted):
    level = generate(replace(RECIPE, grade=wanted), seed=1)
    assert (level.rows, level.columns, len(level.arrows), len(level.walls)) == (4, 4, 6, 2)
    assert sorted(gate.kind for gate in level.gates) == ["port", "window"]
    assert 0.05 <= solve(level).random_odds <= 0.2
    assert grade(level) == wanted
    assert parse_level(str(level)) == level


def test_seed_decides_the_level():
    assert generate(RECIPE, 1) == generate(RECIPE, 1) != generate(RECIPE, 2)


def test_search_shows_progress_and_admits_defeat():
    shown = []
    with pytest.raises(InputError, match="found no such level"):
        shown.extend(generating(Recipe(3, 3, arrows=2, grade=5), 1, steps=1500))
    assert shown == sorted(shown)
    assert 0 == shown[0] < shown[-1] <= 1


@pytest.mark.parametrize(
    ("symmetry", "image"),
    [("mirror", lambda r, c: (r, 5 - c)), ("half-turn", lambda r, c: (5 - r, 5 - c))],
)
def test_pieces_keep_the_symmetry(symmetry, image):
    level = generate(replace(RECIPE, symmetry=symmetry), 1)
    for cells in (level.walls, {arrow.cell for arrow in level.arrows}):
        assert {image(*cell) for cell in cells} == cells


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rows": 7}, "2 to 6 rows"),
        ({"arrows": 21}, "1 to 20 arrows"),
        ({"walls": -1}, "fewer than 0"),
        ({"walls": 11}, "do not fit on the board"),
        ({"ports": 16}, "do not fit in the rim"),
        ({"odds": (0, 0)}, "odds above 0"),
        ({"grade": 6}, "from 0 to 5"),
        ({"arrows": 5, "symmetry": "mirror"}, "no solvable board"),
    ],
)
def test_impossible_recipe_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        generate(replace(RECIPE, **change), 1)


@pytest.mark.parametrize(("tier", "band"), TIER_BANDS.items())
def test_endless_level_is_titled_and_within_its_band(tier, band):
    level = finish(endless(tier, "gull"))
    assert level.title
    assert level.tier == tier
    assert band.arrows[0] <= len(level.arrows) <= band.arrows[1]
    assert band.grades[0] <= grade(level) <= band.grades[1]
    assert band.odds[0] <= solve(level).random_odds <= band.odds[1]


def test_seed_can_be_typed_again_in_any_case_and_spacing():
    assert finish(endless(2, "grey gull")) == finish(endless(2, " Grey  GULL "))
    assert finish(endless(2, "grey gull")) != finish(endless(2, "grey tern"))


def test_unknown_tier_is_refused():
    with pytest.raises(InputError, match="from 1 to 5, not 6"):
        finish(endless(6, "gull"))


def test_seed_means_the_same_on_every_python():
    expected = """\
title: Restless haven
tier: 3
phase: N

+  -  -  -  S  +
-  #  .  .  <  -
-  >  .  v  <  -
-  >  v  .  ^  -
-  >  .  .  #  -
+  -  -  E  N  +"""
    assert str(finish(endless(3, "gull"))) == expected
