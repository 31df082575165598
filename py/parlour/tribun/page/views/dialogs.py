"""The small dialogs: a question before something is lost, and the result."""

from typing import NamedTuple

from htpy import Element, Node, button, div, h2, p

from parlour.kit.parts import modal, on, remembered
from parlour.tribun.engine.game import Outcome
from parlour.tribun.engine.units import BLACK, WHITE, Unit
from parlour.tribun.page import words
from parlour.tribun.page.views.board import token


class Question(NamedTuple):
    title: str
    consequence: str
    answer: str
    intent: str


class Rematch(NamedTuple):
    note: str
    open: bool = True
    """Whether it can be asked for here."""
    wanted: bool = False
    """Whether one of two screens has asked already."""


_LOST = "The game on the board will be lost."
ABANDONING = Question("Start a new game?", _LOST, "New game", "proceed")
LOADING = Question("Open this record?", _LOST, "Open record", "proceed")
PAIRING = Question("Play on two screens?", _LOST, "Two screens", "proceed")
LEAVING = Question(
    "Leave this game?", "The link to the other screen will close.", "Leave", "proceed"
)
BRANCHING = Question("Play on from here?", "The later moves will be lost.", "Play on", "proceed")


def resigning(seat: int) -> Question:
    loser, winner = words.SIDES[seat], words.SIDES[1 - seat]
    return Question(f"Resign as {loser}?", f"{winner} will win.", "Resign", f"resign {seat}")


@remembered
def confirm(question: Question) -> Element:
    answers = [
        button(on("click", "close"))["Keep playing"],
        button(".primary", on("click", question.intent))[question.answer],
    ]
    return _card("confirm", question.title, question.consequence, answers)


@remembered
def result(outcome: Outcome, rematch: Rematch) -> Element:
    honoured = (BLACK, WHITE) if outcome.winner is None else (outcome.winner,)
    tribuns = [token(Unit(colour, 1, tribun=True)) for colour in honoured]
    answers = [
        button(on("click", "close"))["See the board"],
        button(on("click", "review"))["Review"],
        button(".primary.wide", on("click", "rematch"), disabled=not rematch.open)["Rematch"],
        p(".note.wide")[rematch.note],
    ]
    laurels = div(".laurels", aria_hidden="true")[tribuns]
    return _card("result", words.verdict(outcome), words.reason(outcome), answers, laurels)


def _card(name: str, title: str, text: str, answers: Node, figure: Node = None) -> Element:
    heading = h2(id=f"{name}-title")[title]
    card = div(".panel.result")[figure, heading, p[text], div(".actions")[answers]]
    return modal(name, card, labelled_by=f"{name}-title")
