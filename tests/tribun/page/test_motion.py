import pytest

from parlour.table.audit import assert_followable
from parlour.tribun import TILES, Opcode, Position, choose_action, decode
from parlour.tribun.page import TribunPage
from parlour.tribun.page.beats import AIM_MS
from parlour.tribun.page.board import TribunBoard
from parlour.tribun.page.sketch import sketch
from tests.tribun.page.paper import begun, do, shown
from tests.tribun.page.screen import SAMPLER


def test_a_replayed_attack_is_aimed_on_the_board_as_it_was_and_then_lands():
    page = begun(SAMPLER, level=None)
    page.host.watched = True
    page.game.play("f9xg7")
    assert "aimed" not in shown(page)
    do(page, "replay")
    while not page.board.beat.detail:
        page.host.advance(100)
    assert 'class="sketch aimed"' in shown(page)
    assert "g7, white 2" in shown(page)
    page.host.advance(AIM_MS)
    assert "g7, black 4, last move" in shown(page)
    page.skip()
    assert page.board.tiles.ui.position == page.game.position


@pytest.mark.parametrize(
    ("start", "games"),
    [
        (Position.parse(SAMPLER.replace("black to", "white to")), 1),
        pytest.param(None, 100, marks=pytest.mark.slow),
    ],
    ids=["quick", "long"],
)
def test_every_tile_that_changes_has_an_arrow_and_every_step_a_line(start, games):
    def choose(game, _seat, chance):
        position = game.state.position
        word = choose_action(position, 1, seed=chance.below(2**32), nodes=30)
        if chance.below(4) == 0:
            word = chance.pick(sorted(position.legal_actions()))
        after, arrows = position.apply(word), sketch(position, word, "played").arrows
        changed = {cid for cid in TILES if position.board[cid] != after.board[cid]}
        assert changed <= {cid for arrow in arrows for cid in arrow[:2]}
        return word

    counts = assert_followable(TribunPage.rules, TribunBoard, start, games=games, choose=choose)
    assert counts["lines"] >= counts["steps"] >= games


def test_a_victim_stands_until_its_killer_arrives():
    page = begun(SAMPLER)
    position = page.game.position
    kill = min(word for word in position.legal_actions() if decode(word).opcode is Opcode.KILL)
    page.game.play(kill)
    fallen = {face.cid: face.fallen for face in page.board.tiles.scene().faces if face.fallen}
    assert fallen == {decode(kill).target: position.units()[decode(kill).target]}
