"""Reads a sitting, and lays out the table that it is played at, its Menu and its result."""

from typing import Literal

from htpy import Node
from markupsafe import Markup

from parlour.tribun.bot import LEVELS
from parlour.tribun.engine.actions import DrawKind, draw
from parlour.tribun.engine.game import Ending
from parlour.tribun.page import words
from parlour.tribun.page.remote import HostSitting, SharedSitting
from parlour.tribun.page.sitting import Sitting
from parlour.tribun.page.timed_game import whole_seconds
from parlour.tribun.page.views import menu, prompt, table
from parlour.tribun.page.views.board import board_view
from parlour.tribun.page.views.dialogs import Finish

__all__ = ["finish_of", "menu_sheet", "play_screen"]


def play_screen(sitting: Sitting, now: float, link: Markup | None, *, inert: bool) -> Node:
    return table.screen(
        table.masthead(can_undo=sitting.can_take_back, link=link),
        _strip(sitting, "far", now),
        board_view(sitting.board.scene()),
        _strip(sitting, "near", now),
        _record(sitting, now),
        _prompt(sitting),
        inert=inert,
    )


def menu_sheet(sitting: Sitting) -> Node:
    game, board = sitting.game, sitting.board
    seats = tuple(
        menu.Seat(seat, game.refusal(seat, draw(DrawKind.OFFER, seat)) is None)
        for seat in sitting.seats
        if not game.over
    )
    warn, quick = sitting.coach.warns, board.quick_transition
    reviewable = game.can_undo and sitting.helps
    return menu.sheet(seats, named=board.named, quick=quick, warn=warn, reviewable=reviewable)


def finish_of(sitting: Sitting) -> Finish | None:
    outcome, last, level = sitting.game.outcome, sitting.last_turn, sitting.next_level
    if outcome is None:
        return None
    verdict, reason = words.verdict(outcome), words.reason(outcome)
    if sitting.opponent and outcome.winner is not None:
        verdict = "You win" if outcome.winner in sitting.seats else "The computer wins"
    if last and outcome.reason is Ending.TRIBUN_ATTACKED:
        reason = words.final_blow(last.position, last.word)
    challenger = LEVELS[level].name if level else None
    return Finish(outcome.winner, verdict, reason, sitting.rematch_offer, challenger)


def _strip(sitting: Sitting, edge: Literal["far", "near"], now: float) -> Node:
    board, opponent, clocks = sitting.board, sitting.opponent, sitting.game.clocks
    colour = board.near if edge == "near" else 1 - board.near
    level = LEVELS[opponent.level].name if opponent and opponent.colour == colour else None
    dial = None
    if clocks:
        main, buffer = map(whole_seconds, clocks.reading(colour, now))
        dial = table.Dial(main, buffer, clocks.running and clocks.turn == colour)
    you = sitting.seats == (colour,)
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


def _prompt(sitting: Sitting) -> Node:
    game, ui = sitting.game, sitting.board.ui
    if finish := finish_of(sitting):
        return prompt.ended(finish)
    if isinstance(sitting, SharedSitting):
        return _shared_prompt(sitting)
    if ui is None and sitting.opponent:
        side = words.SIDES[sitting.opponent.colour]
        return prompt.waiting("The computer is thinking…", f"It plays {side}.", False)
    if sitting.untouched and ui and not ui.selected:
        return prompt.welcome()
    return prompt.building(ui, game.position, hint=ui is not None, last=_last_move(sitting))


def _last_move(sitting: Sitting) -> str | None:
    turn = sitting.last_turn
    return turn and words.news(turn.position, turn.word)


def _shared_prompt(sitting: SharedSitting) -> Node:
    game, ui = sitting.game, sitting.board.ui
    side = words.SIDES[game.position.turn]
    say = prompt.waiting if sitting.seats else prompt.watching
    if not sitting.linked and not (ui and ui.selected):
        if isinstance(sitting, HostSitting):
            return say("Waiting for your guest", "The game is kept. Pair again from the Menu.")
        return say("Waiting for the host", "The host keeps the game. Pair again from the Menu.")
    if ui:
        return prompt.building(ui, game.position, last=_last_move(sitting))
    return say(
        f"{side} is choosing…", "Your turn is next." if sitting.seats else "You are watching."
    )
