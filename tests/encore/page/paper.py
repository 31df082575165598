"""Encore's page with no browser: a way to open it, read it and play it."""

from parlour.encore.page import EncorePage
from parlour.kit.host import PaperHost
from parlour.kit.parts import render


def new_page(mode=None, seed=1, **host):
    page = EncorePage(PaperHost(**host))
    if mode:
        page.begin(mode, seed=seed)
    return page


def html(page):
    return str(render(page.view()))


def play_until(page, done):
    game = page.game
    while not done(game.view(None)):
        game.submit(game.actor, game.legal_commands(game.actor)[0])


def in_main(view):
    return view["phase"] == "main" and not view["prompt"]
