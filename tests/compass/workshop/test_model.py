import pytest

from parlour import compass
from parlour.compass.bot.solver import finish
from parlour.compass.making.generator import endless
from parlour.compass.workshop import WorkshopPage
from parlour.compass.workshop.voyage import LONGEST_SEED, next_seed
from parlour.kit.errors import InputError
from parlour.kit.host import PaperHost
from parlour.kit.page import Key
from parlour.kit.parts import render

FACING = "+ - - +\n- > < -\n- . . -\n+ - - +"
PAIR = "; mine\ntitle: A pair!\n+ - - +\n- < > -\n- . . -\n+ - - +"


@pytest.fixture
def shop():
    return WorkshopPage(PaperHost())


def shown(shop):
    shop.host.advance(10_000)
    return str(render(shop.view()))


def test_each_edit_is_judged_and_the_verdict_spoken(shop):
    shop.on_text(FACING)
    assert "No arrow can leave at the start." in shown(shop)
    shop.on_text(PAIR)
    shop.handle("erase", "1", "1")
    shown(shop)
    assert shop.host.announced[-1] == (
        "Empty cell at row 1, column 1. Solvable. Winning orders: 1. Random odds: 100%. Grade: 0."
    )


def test_a_cancelled_judgement_shows_no_old_figures_and_can_be_taken_up_again(shop):
    assert "Solvable" in shown(shop)
    shop.on_text(FACING)
    shop.on_stop_judging()
    assert "Not judged" in shown(shop)
    shop.on_judge()
    assert "Not solvable" in shown(shop)


def test_bad_text_stays_in_its_box_and_leaves_the_board(shop):
    before = shop.level
    shop.on_text(PAIR.replace("<", "?"))
    assert "line 4, column 3" in shown(shop)
    assert "- ? &gt; -" in shown(shop)
    assert shop.level == before
    shop.on_download()
    assert compass.parse_level(shop.host.downloads["sea-trial.txt"]) == before


@pytest.mark.parametrize("data", [b"+ - +", b"\x00\x01", b";" * 70_000], ids=len)
def test_a_bad_file_changes_nothing(shop, data):
    before = shop.editor.draft
    shop.receive("open", "bad.txt", data)
    assert "bad.txt, line 1, column" in shown(shop)
    assert shop.editor.draft == before


def test_a_file_comes_back_with_its_comments(shop):
    shop.receive("open", "pair.txt", PAIR.replace("\n", "\r\n").encode("utf-16"))
    shop.on_download()
    assert shop.host.downloads == {"a-pair.txt": PAIR}


def test_a_run_of_typing_is_one_undo(shop):
    before = shop.level
    for typed in ("N", "New", "New "):
        shop.on_title(typed)
    assert (shop.level.title, shop.editor.caption("title")) == ("New", "New ")
    shop.on_undo_edit()
    assert shop.level == before
    shop.on_redo_edit()
    assert shop.level.title == "New"


def test_leaving_is_questioned_only_with_unsaved_edits(shop):
    assert not shop.in_progress
    shop.on_rows("2")
    assert shop.in_progress
    shop.on_download()
    assert not shop.in_progress


def test_an_empty_board_has_nothing_to_judge_or_play(shop):
    shop.on_blank()
    assert "Place an arrow" in shown(shop)
    shop.on_mode("test")
    assert "No arrows yet" in shown(shop)


def test_following_why_clears_a_level(shop):
    shop.on_mode("test")
    while not shop.game.won:
        shop.on_why()
        assert "named advised" in shown(shop)
        shop.on_release(shop.table.advice.arrow)
        assert "named advised" not in shown(shop)
    assert "Level complete" in shown(shop)


def test_a_console_command_is_shown_on_the_real_board(shop):
    shop.game.release(compass.solve(shop.level).order[0])
    assert shop.mode == "test"


def test_the_next_endless_level_is_made_during_play(shop):
    shop.on_mode("endless")
    shop.on_seed("  Reef-9 ")
    assert not shop.press(Key("Enter", target=""))
    assert "The next one is ready." in shown(shop)
    assert shop.game.level == finish(endless(1, "reef-9"))
    shop.on_next()
    assert shop.game.level == finish(endless(1, "reef-10"))


def test_making_a_level_can_be_cancelled(shop):
    shop.on_mode("endless")
    shop.on_stop_making()
    assert "Cancelled" in shown(shop)
    shop.on_sail()
    assert "data-arrow" in shown(shop)


@pytest.mark.parametrize("seed", ["reef", "reef-99", "x" * LONGEST_SEED, "9" * LONGEST_SEED])
def test_the_next_seed_is_another_that_can_be_typed(seed):
    assert next_seed(seed) != seed
    assert len(next_seed(seed)) <= LONGEST_SEED


@pytest.mark.parametrize("intent", ["rows 7", "touch 0 0", "tool axe", "copy 51", "tier 0"])
def test_a_senseless_intent_is_refused(shop, intent):
    with pytest.raises(InputError):
        shop.handle(*intent.split())
