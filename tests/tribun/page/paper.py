"""The Tribun page on a paper host, where time is in the test's hands."""

from parlour.kit.host import PaperHost
from parlour.kit.parts import render
from parlour.tribun import Position, parse_tile, tile_name
from parlour.tribun.page import TribunPage
from parlour.tribun.page.new_game import Settings

LONG_ENOUGH = 5000


def begun(position=None, **settings):
    page = TribunPage(PaperHost())
    start = Position.parse(position) if position else Position.start()
    page.sitting.begin(Settings(position=start, **settings))
    return page


def do(page, *intents):
    for intent in intents:
        page.handle(*intent.split())


def click(page, names):
    do(page, *(f"tile {parse_tile(name)}" for name in names.split()))


def play(page, names):
    click(page, names)
    page.handle("submit")


def shown(page):
    return str(render(page.view()))


def tiles_in(page, state):
    return {tile_name(face.cid) for face in page.board.scene().faces if face.state == state}
