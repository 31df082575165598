from dataclasses import replace

import pytest

from parlour import InputError
from parlour.compass import parse_level, solve
from parlour.compass.generator import Recipe, distance, generate

RECIPE = Recipe(4, 4, arrows=6, walls=2, windows=1, ports=1, odds=0.1)


@pytest.mark.parametrize("seed", range(3))
def test_level_has_the_recipes_pieces_and_odds(seed):
    level = generate(RECIPE, seed, steps=1000)
    assert (level.rows, level.columns, len(level.arrows), len(level.walls)) == (4, 4, 6, 2)
    assert sorted(gate.kind for gate in level.gates) == ["port", "window"]
    assert solve(level).random_odds == pytest.approx(0.1, rel=0.25)
    assert parse_level(str(level)) == level


def test_seed_decides_the_level():
    assert generate(RECIPE, 1, steps=50) == generate(RECIPE, 1, steps=50)
    assert generate(RECIPE, 1, steps=50) != generate(RECIPE, 2, steps=50)


def test_climb_improves_on_a_start_that_is_already_solvable():
    start, end = generate(RECIPE, 1, steps=0), generate(RECIPE, 1, steps=200)
    assert solve(start).solvable
    assert distance(end, RECIPE) < distance(start, RECIPE)


@pytest.mark.parametrize(
    ("symmetry", "image"),
    [("mirror", lambda r, c: (r, 5 - c)), ("half-turn", lambda r, c: (5 - r, 5 - c))],
)
def test_pieces_keep_the_symmetry(symmetry, image):
    level = generate(replace(RECIPE, symmetry=symmetry), 1, steps=100)
    for cells in (level.walls, {arrow.cell for arrow in level.arrows}):
        assert {image(*cell) for cell in cells} == cells


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rows": 7}, "2 to 6 rows"),
        ({"arrows": 21}, "1 to 20 arrows"),
        ({"walls": 11}, "do not fit on the board"),
        ({"ports": 16}, "do not fit in the rim"),
        ({"odds": 0}, "odds above 0"),
        ({"arrows": 5, "symmetry": "mirror"}, "no solvable board"),
    ],
)
def test_impossible_recipe_is_refused(change, cause):
    with pytest.raises(InputError, match=cause):
        generate(replace(RECIPE, **change), 1)
