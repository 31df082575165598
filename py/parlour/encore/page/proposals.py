"""Whatever could cost a game, with the question to ask first when it would."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.encore.engine.commands import Concede
from parlour.encore.page.seating import Seating
from parlour.encore.page.views.dialogs import CONCEDE, Question
from parlour.kit.language import Text

__all__ = ["Proposal", "concede", "leave"]

CONCEDING = Question(
    Text("Concede this game?", "确定认输？"),
    Text("Your opponent will win.", "对方将获胜。"),
    CONCEDE,
)
LEAVING = Question(
    Text("Leave this game?", "离开本局？"),
    Text("The game is not saved.", "对局不会被保存。"),
    Text("Leave", "离开"),
)


class Proposal(NamedTuple):
    carry_out: Callable[[], object]
    question: Question | None
    """None if nothing would be lost."""


def concede(seating: Seating) -> Proposal:
    def give_up() -> None:
        if reason := seating.send(Concede()):
            seating.table.refuse(reason)

    return Proposal(give_up, CONCEDING)


def leave(seating: Seating) -> Proposal:
    """For the lobby. If there are two screens, that closes the link."""
    return Proposal(seating.pairing.leave, LEAVING if seating.in_progress else None)
