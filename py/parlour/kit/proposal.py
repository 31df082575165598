"""Whatever could cost a game, with the question to ask first when it would."""

from collections.abc import Callable
from typing import NamedTuple

from htpy import Element, button

from parlour.kit.language import Language, Text
from parlour.kit.parts import on, remembered, small_dialog

__all__ = ["Proposal", "Question", "confirm"]

_KEEP_PLAYING = Text("Keep playing", "继续对局")


class Question(NamedTuple):
    title: str
    consequence: str
    answer: str


class Proposal(NamedTuple):
    carry_out: Callable[[], object]
    question: Question | None
    """None if nothing would be lost."""


@remembered
def confirm(question: Question, language: Language) -> Element:
    """Its intents are `proceed` and `close`. The answer that loses nothing takes the focus."""
    return small_dialog(
        "confirm",
        question.title,
        question.consequence,
        button(on("click", "proceed"))[question.answer],
        button(".primary", on("click", "close"))[_KEEP_PLAYING(language)],
    )
