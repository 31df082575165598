"""What could cost a game of Tribun, and when it would."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from parlour.kit.proposal import Proposal, Question
from parlour.tribun.formats.records import Record
from parlour.tribun.page.new_game import Settings
from parlour.tribun.page.seating import Seating
from parlour.tribun.page.words import SIDES

__all__ = ["BRANCHING", "begin", "load", "pair", "play_on", "resign", "start_alone"]

_LOST = "The game on the board will be lost."
ABANDONING = Question("Start a new game?", _LOST, "New game")
LOADING = Question("Open this record?", _LOST, "Open record")
PAIRING = Question("Play on two screens?", _LOST, "Two screens")
LEAVING = Question("Leave this game?", "The link to the other screen will close.", "Leave")
BRANCHING = Question("Play on from here?", "The later moves will be lost.", "Play on")


def begin(seating: Seating, settings: Settings) -> Proposal:
    """What the New game sheet asks for. A host keeps the link."""
    sitting = seating.sitting
    if seating.hosting:
        question = ABANDONING if sitting.in_progress and sitting.game.can_undo else None
        return Proposal(partial(sitting.begin, settings), question)
    if settings.remote:
        return _on_one_screen(seating, seating.pairing.open, PAIRING)
    return start_alone(seating, settings)


def start_alone(seating: Seating, settings: Settings) -> Proposal:
    return _on_one_screen(seating, lambda: seating.sitting.begin(settings), ABANDONING)


def load(seating: Seating, record: Record) -> Proposal:
    return _on_one_screen(seating, lambda: seating.sitting.open_record(record), LOADING)


def pair(seating: Seating) -> Proposal:
    loses = seating.sitting.in_progress and not seating.shared
    return Proposal(seating.pairing.open, PAIRING if loses else None)


def play_on(seating: Seating, ply: int) -> Proposal:
    sitting = seating.sitting
    if seating.shared:
        record = sitting.record()
        return load(seating, replace(record, words=record.words[:ply], result=None))
    loses = sitting.in_progress and ply < sitting.game.ply
    return Proposal(partial(sitting.rewind, ply, "Playing on."), BRANCHING if loses else None)


def resign(seating: Seating, seat: int) -> Proposal:
    question = Question(f"Resign as {SIDES[seat]}?", f"{SIDES[1 - seat]} will win.", "Resign")
    return Proposal(partial(seating.sitting.game.resign, seat), question)


def _on_one_screen(seating: Seating, action: Callable[[], None], question: Question) -> Proposal:
    """If there are two screens, that means leaving the other."""

    def leave_first() -> None:
        seating.pairing.leave()
        action()

    if seating.shared:
        return Proposal(leave_first, LEAVING)
    return Proposal(action, question if seating.sitting.in_progress else None)
