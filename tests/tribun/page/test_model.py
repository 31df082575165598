import pytest

from parlour import InputError
from parlour.kit.host import PaperHost
from parlour.kit.page import Key
from parlour.kit.parts import render
from parlour.tribun import BLACK, TILES, WHITE, Position, decode, parse_tile, tile_name
from parlour.tribun.engine.hexes import NEIGHBOURS
from parlour.tribun.page import TribunPage
from parlour.tribun.page.cursor import walk
from tests.tribun.page.screen import CLICKS, SAMPLER


@pytest.fixture
def page():
    page = TribunPage(PaperHost())
    page.game.load(Position.parse(SAMPLER))
    return page


def click(page, names):
    for name in names.split():
        page.handle("tile", str(parse_tile(name)))


def play(page, names):
    click(page, names)
    page.handle("submit")


def tiles_in(page, state):
    return {tile_name(face.cid) for face in page.board.scene().faces if face.state == state}


def shown(page):
    return str(render(page.view()))


@pytest.mark.parametrize(("opcode", "names"), CLICKS.items())
def test_each_action_waits_for_submit(page, opcode, names):
    click(page, names)
    assert page.game.words == ()
    page.handle("submit")
    assert [decode(word).opcode for word in page.game.words] == [opcode]
    assert page.host.announced[-1].startswith("Black: ")
    assert 'aria-label="Moves"><ol>' in shown(page)


def test_an_illegal_selection_is_previewed_and_explained_but_not_submitted(page):
    page.game.load(Position.parse("black f11:1* f7:3 f5:2; white f1:1*; black to move"))
    play(page, "f6 f7 f7 f7 f5 f5")
    assert page.game.words == ()
    assert "5 is not a valid height" in shown(page)
    assert "f6, preview: black 5" in shown(page)


def test_the_last_move_stays_marked_through_a_take_back(page):
    play(page, "f7 f6")
    page.game.play("h8-h7")
    assert tiles_in(page, "lastOpponentMove") == {"h8", "h7"}
    page.handle("undo")
    assert tiles_in(page, "lastOpponentMove") == {"f7", "f6"}


def test_previous_goes_back_one_option(page):
    click(page, "f9 g7")
    kill = page.board.ui.pending
    click(page, "g7")
    page.handle("back")
    assert page.board.ui.pending == kill


def test_quick_switch_selects_with_the_click_that_cancels(page):
    click(page, "f9 b3")
    assert tiles_in(page, "selected") == set()
    page.handle("quick", "on")
    click(page, "f9 b3")
    assert tiles_in(page, "selected") == {"b3"}


def test_a_draw_offer_keeps_the_selection_and_can_be_accepted(page):
    click(page, "f9")
    page.handle("draw", "offer", "1")
    assert tiles_in(page, "selected") == {"f9"}
    page.handle("draw", "accept", "0")
    assert "Both players agreed" in shown(page)
    assert tiles_in(page, "default") == set(map(tile_name, TILES))


def test_resigning_asks_first_and_the_other_colour_opens_the_rematch(page):
    page.handle("ask_resign", "0")
    assert not page.game.over
    page.handle("resign", "0")
    assert "Black resigned." in shown(page)
    page.handle("rematch")
    assert (page.game.position, page.overlay) == (Position.start(WHITE), None)


def test_only_an_unfinished_game_is_guarded(page):
    assert not page.in_progress
    play(page, "f7 f6")
    page.handle("new")
    assert page.in_progress
    page.game.resign()
    assert not page.in_progress


def test_a_seat_that_is_played_elsewhere_cannot_be_played_here(page):
    page.sitting.seats = (BLACK,)
    play(page, "f7 f6")
    click(page, "h8")
    assert tiles_in(page, "selected") == tiles_in(page, "selectable") == set()
    with pytest.raises(InputError, match="White is not played on this device"):
        page.handle("resign", "1")


def test_space_on_another_button_is_left_to_that_button(page):
    click(page, "f7 f6")
    assert not page.press(Key(" ", target="flip"))
    assert page.game.words == ()
    assert page.press(Key(" "))
    assert len(page.game.words) == 1


@pytest.mark.parametrize("near", [BLACK, WHITE])
@pytest.mark.parametrize(("sideways", "keys"), [(False, "qweasd"), (True, "weadzx")])
def test_six_keys_reach_the_six_neighbours(near, sideways, keys):
    assert {walk(60, key, near=near, sideways=sideways) for key in keys} == set(NEIGHBOURS[60])


@pytest.mark.parametrize("intent", ["tile 6", "tile x", "draw tear 0", "resign 2"])
def test_nonsense_is_refused(page, intent):
    with pytest.raises(InputError):
        page.handle(*intent.split())
