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
from parlour.kit.content import content_folder
from tests.compass.boards import drawn


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """A copy of the level files, from which the campaign is read."""
    copy = shutil.copytree(content_folder("levels"), tmp_path / "levels")
    monkeypatch.setattr(import_module("parlour.compass.campaign"), "content_folder", lambda _: copy)
    campaign_level.cache_clear()
    yield copy
    campaign_level.cache_clear()


def pieces(level):
    return {gate.kind for gate in level.gates} | ({"wall"} if level.walls else set())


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
    ("tier", "fewest", "most", "hardest", "easiest"),
    [
        (1, 2, 6, 0.5, 1),
        (2, 5, 8, 0.05, 0.25),
        (3, 6, 10, 0.01, 0.05),
        (4, 8, 12, 0.002, 0.01),
        (5, 10, 16, 0, 0.001),
    ],
)
def test_tier_keeps_to_its_band(tier, fewest, most, hardest, easiest):
    levels = [level for level in campaign() if level.tier == tier and not level.lesson]
    odds = [solve(level).random_odds for level in levels]
    assert all(fewest <= len(level.arrows) <= most for level in levels)
    assert hardest <= median(odds) <= easiest
    assert hardest / 3 <= min(odds) <= max(odds) <= easiest * 3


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
