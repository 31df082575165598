"""The small dialogs: a question before something is lost, and the result."""

from typing import NamedTuple

from htpy import Element, Node, button, div, h2, p

from parlour.kit.parts import modal, on, remembered
from parlour.tribun.engine.units import BLACK, WHITE, Unit
from parlour.tribun.page.views.board import token


class Question(NamedTuple):
    title: str
    consequence: str
    answer: str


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
def confirm(question: Question) -> Element:
    answers = [
        button(on("click", "close"))["Keep playing"],
        button(".primary", on("click", "proceed"))[question.answer],
    ]
    return _card("confirm", question.title, question.consequence, answers)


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
    return _card("result", finish.verdict, finish.reason, answers, laurels)


def _card(name: str, title: str, text: str, answers: Node, figure: Node = None) -> Element:
    heading = h2(id=f"{name}-title")[title]
    card = div(".panel.result")[figure, heading, p[text], div(".actions")[answers]]
    return modal(name, card, labelled_by=f"{name}-title")
