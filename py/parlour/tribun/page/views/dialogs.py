"""The result of a game."""

from typing import NamedTuple

from htpy import Element, button, div, p

from parlour.kit.parts import on, remembered, small_dialog
from parlour.tribun.engine.units import BLACK, WHITE, Unit
from parlour.tribun.page.views.board import token


class Rematch(NamedTuple):
    note: str
    open: bool = True
    """Whether it can be asked for here."""
    wanted: bool = False
    """Whether one of two screens has asked already."""


class Finish(NamedTuple):
    winner: int | None
    verdict: str
    reason: str
    rematch: Rematch
    challenger: str | None
    """The computer's next level, if this one was beaten."""


@remembered
def result(finish: Finish) -> Element:
    honoured = (BLACK, WHITE) if finish.winner is None else (finish.winner,)
    tribuns = [token(Unit(colour, 1, tribun=True)) for colour in honoured]
    challenger, rematch = finish.challenger, finish.rematch
    again = button(
        on("click", "rematch"), class_={"primary": not challenger}, disabled=not rematch.open
    )
    answers = [
        challenger and button(".primary.wide", on("click", "next_level"))[f"Face the {challenger}"],
        button(on("click", "close"))["See the board"],
        button(on("click", "review"))["Review"],
        button(on("click", "new"))["New game"],
        again["Rematch"],
        p(".note.wide")[rematch.note],
    ]
    laurels = div(".laurels", aria_hidden="true")[tribuns]
    return small_dialog("result", finish.verdict, finish.reason, answers, figure=laurels)
