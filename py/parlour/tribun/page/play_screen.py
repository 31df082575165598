"""Reads a sitting, and lays out the table that it is played at."""

from typing import Literal

from htpy import Node
from markupsafe import Markup

from parlour.tribun.page import words
from parlour.tribun.page.remote import HostSitting, SharedSitting
from parlour.tribun.page.sitting import Sitting
from parlour.tribun.page.timed_game import whole_seconds
from parlour.tribun.page.views import prompt, table
from parlour.tribun.page.views.board import board_view

__all__ = ["play_screen"]


def play_screen(
    sitting: Sitting, now: float, link: Markup | None = None, *, welcoming: bool, inert: bool
) -> Node:
    return table.screen(
        table.masthead(can_undo=sitting.can_take_back, link=link),
        _strip(sitting, "far", now),
        board_view(sitting.board.scene()),
        _strip(sitting, "near", now),
        _record(sitting, now),
        _prompt(sitting, welcoming),
        inert=inert,
    )


def _strip(sitting: Sitting, edge: Literal["far", "near"], now: float) -> Node:
    board, opponent, clocks = sitting.board, sitting.opponent, sitting.game.clocks
    colour = board.near if edge == "near" else 1 - board.near
    level = opponent.level if opponent and opponent.colour == colour else None
    dial = None
    if clocks:
        main, buffer = map(whole_seconds, clocks.reading(colour, now))
        dial = table.Dial(main, buffer, clocks.running and clocks.turn == colour)
    you = isinstance(sitting, SharedSitting) and colour in sitting.seats
    player = table.Player(colour, board.height(colour), _badge(sitting, colour), level, dial, you)
    return table.strip(player, edge)


def _badge(sitting: Sitting, colour: int) -> str | None:
    game, opponent = sitting.game, sitting.opponent
    if game.over:
        return "Winner" if game.winner == colour else None
    if opponent and opponent.colour == colour and opponent.thinking:
        return table.THINKING
    return "To move" if game.position.turn == colour else None


def _record(sitting: Sitting, now: float) -> Node:
    game, advice = sitting.game, sitting.advice
    left = game.clocks.game_time_left(now) if game.clocks and not game.over else None
    return table.record(
        sitting.moves,
        left is not None and table.time_left(whole_seconds(left)),
        advice and table.advice(advice),
        game.offer_by is not None and not game.over and table.offer(game.offer_by, sitting.seats),
    )


def _prompt(sitting: Sitting, welcoming: bool) -> Node:
    game, ui = sitting.game, sitting.board.ui
    if outcome := game.outcome:
        return prompt.ended(outcome, sitting.rematch_offer)
    if isinstance(sitting, SharedSitting):
        return _shared_prompt(sitting)
    if ui is None and sitting.opponent:
        side = words.SIDES[sitting.opponent.colour]
        return prompt.waiting("The computer is thinking…", f"It plays {side}.", False)
    if welcoming and ui and not ui.selected:
        return prompt.welcome()
    return prompt.building(ui, game.position, hint=ui is not None)


def _shared_prompt(sitting: SharedSitting) -> Node:
    game, ui = sitting.game, sitting.board.ui
    side = words.SIDES[game.position.turn]
    say = prompt.waiting if sitting.seats else prompt.watching
    if not sitting.linked and not (ui and ui.selected):
        if isinstance(sitting, HostSitting):
            return say("Waiting for your guest", "The game is kept. Pair again from the Menu.")
        return say("Waiting for the host", "The host keeps the game. Pair again from the Menu.")
    if ui:
        return prompt.building(ui, game.position)
    return say(
        f"{side} is choosing…", "Your turn is next." if sitting.seats else "You are watching."
    )
