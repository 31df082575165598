"""The lobby and the three ways of playing, without a browser."""

import inspect
import random
import re
from pathlib import Path

import pytest

from parlour import encore
from parlour.encore.bot import choose_command
from parlour.encore.cards import Card
from parlour.encore.engine.commands import DeskDraw
from parlour.encore.formats.card_library import card_set
from parlour.encore.page import EncorePage, table_html
from parlour.encore.page.log_words import sentence
from parlour.kit.host import PaperHost
from parlour.kit.page import Key
from tests.encore.page.paper import html, in_main, new_page, play_until


@pytest.mark.parametrize(
    ("tags", "start"), [(("zh-CN", "en"), "开始"), (("fr", "zh"), "开始"), (("fr",), "Start")]
)
def test_the_language_follows_the_browser(tags, start):
    assert f">{start}<" in html(new_page(languages=tags))


def test_modes_are_segments_the_guide_is_a_toggle_and_tools_are_named_icons():
    page = new_page()
    page.handle("mode", "pass")
    modes = re.search(r'class="segments"[^>]*aria-label="Mode">.*?</div>', html(page))[0]
    assert re.findall(r'aria-pressed="(\w+)"', modes) == ["false", "true", "false", "false"]
    assert 'data-change="guide" type="checkbox" checked' in html(page)
    page.begin("desk", seed=1)
    play_until(page, in_main)
    assert re.findall(r'class="tool"[^>]*aria-label="(\w+)"><svg', html(page)) == ["Undo", "Menu"]


def test_pass_and_play_covers_the_table_whenever_the_actor_changes():
    page, dice, holder, hand_overs = new_page("pass"), random.Random(1), None, 0
    while not page.game.over:
        assert page.sitting.covered == (page.game.actor != holder)
        if page.sitting.covered:
            assert page.shown | {"can_undo": False} == page.game.view(None)
            assert "Pass the device" in html(page)
            page.handle("reveal")
            holder, hand_overs = page.game.actor, hand_overs + 1
        assert page.sitting.view["seat"] == holder
        page.sitting.send(dice.choice(page.game.legal_commands(holder)))
    assert hand_overs > 6
    assert "Rematch" in html(page)


def test_on_a_shared_device_only_ones_own_last_step_can_be_undone():
    page = new_page("pass")
    play_until(page, in_main)
    first = page.game.actor
    page.handle("reveal")
    page.handle("pass")
    assert "Undo last step" in html(page)
    assert page.press(Key("Undo"))
    assert (page.game.actor, page.sitting.covered) == (first, True)
    page.handle("reveal")
    page.handle("pass")
    page.handle("reveal")
    assert 'data-click="undo"' not in html(page)
    assert not page.press(Key("Undo"))
    assert page.sitting.send(encore.Undo()) == "nothing_to_undo"


def test_an_undo_that_takes_back_a_draw_is_logged_and_strikes_it_out():
    page = new_page("desk")
    play_until(page, in_main)
    page.handle("desk_draw")
    page.handle("undo")
    page.handle("history")
    assert "after hidden cards were seen" in html(page)
    assert "data-undone" in html(page)


def test_what_the_computer_did_is_said_aloud_and_stays_between_the_stages():
    page = new_page("computer")
    play_until(page, lambda view: in_main(view) and view["actor"] == 1)
    page.host.announced.clear()
    page.host.advance(60_000)
    assert any(line.startswith("Computer plays") for line in page.host.announced)
    assert not re.search(r"<b>Log</b> <span>Player (draws|gains)", html(page))


def test_the_result_can_be_put_aside_and_brought_back():
    page = new_page("computer")
    page.game.submit(1, encore.Concede())
    assert "You win" in html(page)
    page.handle("close")
    page.put_away()
    assert "Rematch" not in html(page)
    assert 'data-click="result"' in html(page)
    page.handle("result")
    assert "Rematch" in html(page)


def test_the_menu_is_one_tap_from_the_lobby_the_table_the_hand_over_and_the_result():
    lobby, table, covered, over = map(new_page, (None, "desk", "pass", "desk"))
    over.handle("concede")
    over.handle("proceed")
    for page in (lobby, table, covered, over):
        assert 'data-click="menu"' in html(page).split("<dialog")[-1]
        page.handle("menu")
        assert 'href="tribun.html"' in html(page)
        ids = re.findall(r' id="([^"]+)"', html(page))
        assert len(ids) == len(set(ids))


@pytest.mark.parametrize("mode", ["computer", "pass", "remote", "desk"])
def test_every_mode_draws_the_same_board(mode):
    def board(markup):
        return markup[markup.index('<section class="area"') : markup.index('<div id="rail"')]

    page = new_page(mode)
    page.lobby.guided, page.table.names = False, ("Player 1", "Player 2")
    assert board(html(page)) == board(table_html(page.shown, "en"))


def test_no_card_is_named_in_the_page():
    folder = Path(inspect.getfile(EncorePage)).parent
    source = "".join(file.read_text(encoding="utf-8") for file in folder.rglob("*.py"))
    assert [c.id for c in card_set().values() if c.id in source or c.name["en"] in source] == []


def test_a_page_that_the_browser_brings_back_is_covered():
    page = new_page("pass")
    page.handle("reveal")
    page.put_away()
    assert page.sitting.covered


def test_the_computer_moves_by_itself_but_its_results_wait_for_the_person():
    page, waited = new_page("computer"), 0
    while not page.game.over:
        page.host.advance(60_000)
        view = page.sitting.view
        if page.game.actor == 1:
            assert (view["prompt"]["kind"], view["actor"]) == ("result", 0)
            waited += 1
        if not page.game.over:
            assert page.sitting.send(page.game.legal_commands(page.game.actor)[0]) is None
    assert waited


def test_leaving_a_game_asks_first_and_stops_the_computer():
    page = new_page("computer")
    play_until(page, lambda view: view["actor"] == 1)
    left, commands = page.game, len(page.game.log)
    page.handle("lobby")
    assert page.in_progress
    page.press(Key("Escape"))
    assert page.game is left
    page.handle("proceed")
    assert page.game is left, "a question that was closed cannot be answered"
    page.handle("lobby")
    page.handle("proceed")
    page.host.advance(60_000)
    assert len(left.log) == commands
    assert not page.in_progress


def test_the_desk_shows_any_view_and_marks_what_it_does():
    page = new_page("desk")
    page.handle("desk_draw")
    assert "Only in a Main phase" in html(page)
    play_until(page, in_main)
    for vantage, seat in (("1", 1), ("spectator", None), ("0", 0)):
        page.handle("desk_view", vantage)
        assert page.sitting.view["seat"] == seat
    before = page.sitting.view["players"][0]
    page.handle("desk_draw")
    page.handle("desk_active", "9")
    member = next(c for c in before["hand"] if card_set()[c["card"]].kind == "member")
    page.handle("desk_card", member["id"])
    page.handle("desk_place", "left")
    page.handle("desk_move")
    play_until(page, in_main)
    page.handle("desk_origin", "stage")
    page.handle("desk_turn")
    after = page.sitting.view["players"][0]
    assert (after["energy_active"], after["stage"]["left"]["waiting"]) == (9, True)
    assert after["stage"]["left"]["card"] == member["card"]
    assert "[Test desk]" in html(page)


@pytest.mark.parametrize("mode", ["computer", "pass"])
def test_other_modes_have_no_desk(mode):
    page = new_page(mode)
    play_until(page, in_main)
    assert "test-desk" not in html(page)
    assert page.game.submit(page.game.actor, DeskDraw(0)).code == "desk_off"


def test_the_consoles_log_brings_a_fresh_page_to_the_same_game():
    page, fresh = new_page(), new_page()
    page.handle("deck", "0", "tide")
    page.handle("deck_edit", "1")
    page.handle("format", "full")
    page.begin("desk")
    play_until(page, lambda view: view["turn"] == 3)
    exec("\n".join(page.log), {"page": fresh, "encore": encore})
    assert fresh.game.view(0) == page.game.view(0)


def test_the_guide_speaks_until_it_is_ended():
    page = new_page("pass")
    page.handle("reveal")
    assert "End guide" in html(page)
    page.handle("guide", "off")
    assert "End guide" not in html(page)


def test_the_guide_explains_each_thing_in_the_turn_when_it_first_comes_up():
    page, turns = new_page("pass"), {}
    while page.game.view(None)["turn"] < 5 and not page.game.over:
        page.handle("reveal")
        view = page.shown
        for note in re.findall(r'class="guide"><p>(.*?)</p>', html(page)):
            turns.setdefault((view["seat"], note), set()).add(view["turn"])
        page.sitting.send(choose_command(view))
    assert all(len(met) == 1 for met in turns.values())
    assert {2} in [met for (_, note), met in turns.items() if "baton pass" in note]


def test_a_list_that_a_starter_replaced_can_be_had_back():
    page = new_page()
    page.handle("deck_edit", "0")
    page.handle("deck_type", "# an evening's work")
    page.handle("deck_from", "tide")
    assert "Previous list" in html(page)
    page.handle("deck_restore")
    assert page.lobby.editing.text == "# an evening's work"


def test_a_wrong_list_is_kept_with_every_problem_and_stops_the_start():
    page = new_page()
    page.handle("deck_edit", "0")
    page.handle("deck_type", "4 <b>nobody</b>\n\n2 nothing-at-all")
    assert "line 1: " in html(page)
    assert "line 3: " in html(page)
    assert "<b>nobody" not in html(page)
    page.receive("deck_open", "photo.png", b"\x89PNG\x00\x01")
    assert "photo.png" in html(page)
    assert page.lobby.editing.text.startswith("4 <b>")
    assert page.lobby.decks is None


@pytest.mark.parametrize(
    ("data", "english", "chinese"),
    [
        (b"4 Popy Wick", "did you mean lp-01 (Poppy Wick)?", "的卡牌；是不是lp-01（"),
        (b"\n5 lp-01", "line 2: that makes 5 copies", "第2行：lp-01（"),
        (b"1.5 lp-01", "must be a whole number", "数量必须是不超过4的整数"),
        (b"4 lp-01 3 lp-02", "write only the id", "请只写编号"),
        (b"x" * 201, "the line is too long", "这一行太长"),
        (b"# nothing", "the list has no cards", "卡表里没有卡牌"),
        (b"4 lp-01", "needs 24 members", "半卡组需要24张成员卡，此卡表有4张（标准卡组需要48张）"),
        (b"?\n" * 102, "there are more problems", "只列出前100个"),
        (b"4 \x01", "a.txt, line 1, column 3: U+0001", "a.txt，第1行，第3列：这里无法作为文本"),
        (b"\n" * 40_000, "too large", "文件过大：上限为32 KB"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_each_problem_of_a_list_is_told_in_the_pages_language(data, english, chinese):
    page = new_page()
    page.handle("deck_edit", "0")
    page.receive("deck_open", "a.txt", data)
    assert english in html(page)
    page.handle("language", "zh")
    assert chinese in html(page)
    assert english not in html(page)


def test_the_gallery_edits_one_line_and_the_download_reads_back():
    page = new_page()
    page.handle("deck_edit", "0")
    starter = page.lobby.editing.deck
    card, count = starter.entries[0]
    page.handle("deck_type", f"# mine\n{page.lobby.editing.text}")
    for _ in range(count):
        page.handle("deck_count", card.id, "-1")
    assert page.lobby.decks is None
    for _ in range(count):
        page.handle("deck_count", card.id, "1")
    page.handle("deck_download")
    (saved,) = page.host.downloads.values()
    assert saved.startswith("# mine\n")
    assert encore.parse_deck(saved) == starter


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_log_entry_of_random_games_becomes_a_whole_sentence(language):
    decks = list(encore.starter_decks().values())
    for seed in range(9):
        game, dice = (
            encore.GameSession(decks[seed % 3], decks[seed // 3], seed),
            random.Random(seed),
        )
        while not game.over:
            seat = game.view(None)["actor"]
            game.submit(seat, dice.choice(game.legal_commands(seat)))
        for entry in (*game.view(0)["log"], *game.view(None)["log"]):
            pieces = sentence(entry, ("A", "B"), language)
            words = "".join(piece for piece in pieces if not isinstance(piece, Card))
            assert "None" not in words, entry
            assert "_" not in words, entry
            assert words.endswith((".", "。")), entry


def test_only_a_deck_list_that_cannot_be_had_again_is_worth_asking_about():
    page = EncorePage(PaperHost())
    page.handle("deck_edit", "0")
    assert not page.in_progress
    page.handle("deck_type", "4 of something")
    assert page.in_progress
    page.handle("deck_download")
    assert not page.in_progress
