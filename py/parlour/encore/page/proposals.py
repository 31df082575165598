"""What could cost a game of Encore, and when it would."""

from parlour.encore.engine.commands import Concede
from parlour.encore.page.seating import Seating
from parlour.encore.page.views.dialogs import CONCEDE
from parlour.kit.language import Language, Text
from parlour.kit.proposal import Proposal, Question

__all__ = ["concede", "leave"]


def concede(seating: Seating, language: Language) -> Proposal:
    def give_up() -> None:
        if reason := seating.send(Concede()):
            seating.table.refuse(reason)

    question = Question(
        Text("Concede this game?", "确定认输？")(language),
        Text("Your opponent will win.", "对方将获胜。")(language),
        CONCEDE(language),
    )
    return Proposal(give_up, question)


def leave(seating: Seating, language: Language) -> Proposal:
    """For the lobby. If there are two screens, that closes the link."""
    question = Question(
        Text("Leave this game?", "离开本局？")(language),
        Text("The game is not saved.", "对局不会被保存。")(language),
        Text("Leave", "离开")(language),
    )
    return Proposal(seating.pairing.leave, question if seating.in_progress else None)
