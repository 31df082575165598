import shutil
from dataclasses import replace
from importlib import import_module
from statistics import median

import pytest

from parlour import InputError
from parlour.compass import (
    GameController,
    ReleaseResolver,
    campaign,
    campaign_level,
    campaign_number,
    read_level,
    solve,
)
from parlour.compass.bot.grader import grade
from parlour.compass.bot.solver import finish
from parlour.compass.making.recipe import finding_doors, with_one_piece_fewer
from parlour.compass.making.tiers import TIER_BANDS
from parlour.kit.content import content_folder
from tests.compass.boards import drawn


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the level files, from which the campaign is read."""
    copy = shutil.copytree(content_folder("levels"), tmp_path / "levels")
    monkeypatch.setattr(
        import_module("parlour.compass.formats.campaign"), "content_folder", lambda _: copy
    )
    campaign_level.cache_clear()
    yield copy
    campaign_level.cache_clear()


def pieces(level):
    return {gate.kind for gate in level.gates} | ({"wall"} if level.walls else set())


def of_tier(tier):
    return [level for level in campaign() if level.tier == tier]


def puzzles(levels):
    return [level for level in levels if not level.lesson]


def images(level):
    """Where the arrows and walls stand, in all eight rotations and reflections."""
    marks = dict.fromkeys(level.walls, "#") | {arrow.cell: "o" for arrow in level.arrows}
    rows, columns = range(1, level.rows + 1), range(1, level.columns + 1)
    grid = tuple(tuple(marks.get((row, column), ".") for column in columns) for row in rows)
    for _ in range(4):
        grid = tuple(zip(*grid[::-1], strict=True))
        yield from (grid, grid[::-1])


@pytest.mark.parametrize("number", range(1, 51))
def test_level_is_cleared_by_the_solvers_order(number):
    game = GameController(campaign_level(number))
    assert all(game.release(arrow).released for arrow in solve(game.level).order)
    assert game.won


def test_fifty_titled_levels_come_in_five_tiers():
    assert [level.tier for level in campaign()] == sorted([1, 2, 3, 4, 5] * 10)
    assert len({level.title for level in campaign() if level.title}) == 50
    assert len(list(content_folder("levels").glob("*.txt"))) == 50


@pytest.mark.parametrize(
    ("tier", "arrows", "grades", "odds"),
    [
        (1, (2, 6), (0, 3), (0.5, 1)),
        (2, (5, 8), (1, 3), (0.05, 0.25)),
        (3, (6, 10), (1, 3), (0.01, 0.05)),
        (4, (8, 12), (2, 4), (0.002, 0.01)),
        (5, (10, 16), (3, 5), (0, 0.001)),
    ],
)
def test_tier_keeps_to_its_band(tier, arrows, grades, odds):
    band = TIER_BANDS[tier]
    assert (band.arrows, band.grades, band.odds) == (arrows, grades, odds)
    for levels in (of_tier(tier), puzzles(of_tier(tier))):
        assert odds[0] <= median(solve(level).random_odds for level in levels) <= odds[1]
    for level in of_tier(tier):
        assert len(level.arrows) <= arrows[1], level.title
        assert grade(level) <= grades[1], level.title
    for level in puzzles(of_tier(tier)):
        assert len(level.arrows) >= arrows[0], level.title
        assert grade(level) >= grades[0], level.title
        assert odds[0] / 3 <= solve(level).random_odds <= odds[1] * 3, level.title


def test_most_levels_with_windows_take_more_than_counting():
    assert sum(grade(level) >= 2 for level in puzzles(of_tier(3))) > 5


def test_each_tier_has_its_piece_and_none_that_comes_later():
    assert all(pieces(level) <= {"wall"} for level in of_tier(1))
    assert all(pieces(level) == {"wall"} for level in of_tier(2))
    assert all(pieces(level) - {"wall"} == {"window"} for level in of_tier(3))
    assert all("port" in pieces(level) for level in of_tier(4))
    assert all(pieces(level) == {"wall", "window", "port"} for level in of_tier(5))


def test_seven_levels_at_most_teach_and_each_in_one_short_line():
    lessons = [level.lesson for level in campaign() if level.lesson]
    assert len(lessons) <= 7
    assert max(map(len, lessons)) <= 48


def test_late_levels_have_fifty_winning_orders_at_most():
    assert all(solve(level).solutions <= 50 for level in puzzles(campaign()[30:]))


def test_every_wall_and_gate_matters():
    for level in puzzles(campaign()):
        whole = solve(level)
        for part in map(solve, with_one_piece_fewer(level)):
            assert (part.solutions, part.random_odds) != (whole.solutions, whole.random_odds), level


@pytest.mark.parametrize("tier", [3, 4, 5])
def test_half_the_gates_at_least_let_an_arrow_out(tier):
    doors = sum(len(finish(finding_doors(level))) for level in of_tier(tier))
    assert doors >= sum(len(level.gates) for level in of_tier(tier)) / 2


def test_no_layout_is_a_rotation_or_reflection_of_another():
    seen = {}
    for level in campaign():
        assert seen.setdefault(min(images(level)), level) is level


def test_sizes_vary_and_most_layouts_are_symmetric():
    assert len({(level.rows, level.columns) for level in campaign()}) >= 12
    assert sum(len(set(images(level))) < 8 for level in campaign()) >= 45


def test_taking_the_first_legal_arrow_loses_from_level_11_on():
    for level in puzzles(campaign()[10:]):
        game = GameController(level)
        while legal := ReleaseResolver.legal(game.board):
            game.release(legal[0])
        assert not game.won, level.title


def test_every_kind_of_blocked_tap_can_be_met_at_the_start_of_some_level():
    starts = [level.start for level in campaign()]
    taps = [ReleaseResolver.resolve(board, arrow) for board in starts for arrow in board.remaining]
    assert {tap.reason for tap in taps} == {None, "arrow", "wall", "aperture"}


def test_first_level_has_one_clear_and_one_blocked_arrow_and_cannot_be_lost():
    level = campaign_level(1)
    assert (len(level.arrows), len(ReleaseResolver.legal(level.start))) == (2, 1)
    assert solve(level).random_odds == 1


@pytest.mark.parametrize("piece", ["wall", "window", "port"])
def test_new_piece_arrives_in_a_small_lesson_that_only_it_can_lose(piece):
    level = next(level for level in campaign() if piece in pieces(level))
    assert 0 < len(level.lesson) <= 48
    assert len(level.arrows) <= 4
    assert pieces(level) == {piece}
    bare = replace(level, walls=frozenset(), gates=frozenset())
    assert solve(level).random_odds < solve(bare).random_odds == 1


def test_last_level_has_everything():
    level = campaign_level(50)
    assert (level.rows, level.columns, pieces(level)) == (6, 6, {"wall", "window", "port"})
    assert solve(level).random_odds <= 0.0001


def test_only_a_shipped_level_has_a_number():
    assert campaign_number(campaign_level(23)) == 23
    assert campaign_number(drawn("^.", "..")) is None


@pytest.mark.parametrize("number", [0, 51, -1, "7", None])
def test_unknown_level_number_is_an_error(number):
    with pytest.raises(InputError, match="from 1 to 50"):
        campaign_level(number)


def test_bad_file_is_named_and_is_read_only_when_needed(folder):
    (folder / "01-first-light.txt").write_bytes(b"title: Broken\ntier: nine\n+ +")
    assert campaign_level(2).tier == 1
    with pytest.raises(InputError, match=r"levels/01-first-light\.txt, line 2, column 7: the tier"):
        campaign()


def test_two_files_for_one_number_are_an_error(folder):
    shutil.copy(folder / "01-first-light.txt", folder / "01-twin.txt")
    with pytest.raises(InputError, match="found 2"):
        campaign()


def test_missing_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"absent\.txt: cannot read the file"):
        read_level(tmp_path / "absent.txt")
