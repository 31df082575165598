"""What both ends have in common: the words that cross the link, and the limits on a shared game.

The link's log is the game's words. A guest's command is one word, or a wish for a rematch.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TypedDict

from parlour.kit.host import Host
from parlour.tribun.engine.game import Event, Result
from parlour.tribun.engine.position import Position
from parlour.tribun.fsm import TileFsm
from parlour.tribun.page.sitting import Sitting
from parlour.tribun.page.timed_game import TimedGame
from parlour.tribun.page.views.dialogs import Rematch
from parlour.tribun.page.views.table import Advice
from parlour.tribun.page.words import SIDES

__all__ = ["GAME", "REMATCH", "SharedGame", "SharedSitting", "View"]

GAME = "tribun"
REMATCH = "rematch"


class View(TypedDict):
    """All that the words do not say. It is the same size however long the game."""

    seat: int | None
    start: str
    clocks: object
    rematch_wanted_by: int | None


class SharedGame(TimedGame):
    """A game that is not one person's to take back or replace, even from the console."""

    seat: int | None = None
    """The colour that is played on this screen."""

    def undo(self) -> Result:
        return self.refuse("nothing is taken back on two screens")

    def load(self, position: Position) -> Result:
        return self.refuse("a game on two screens is set up by its host, with New game")

    def resign(self, seat: int | None = None) -> Result:
        return super().resign(self.seat if seat is None else seat)

    def offer_draw(self, seat: int | None = None) -> Result:
        return super().offer_draw(self.seat if seat is None else seat)

    def refuse(self, reason: str) -> Result:
        """Left out of the log, since a game on one screen would not refuse it."""
        result = Result(reason=reason)
        self._tell(Event("", self.position, result))
        return result

    def _trespass(self, seat: int) -> str | None:
        if self.seat is None:
            return "this screen only watches"
        return None if seat == self.seat else f"you play {SIDES[self.seat]}"


class SharedSitting(Sitting, ABC):
    game: SharedGame

    def __init__(self, host: Host, changed: Callable[[], None], game: SharedGame) -> None:
        super().__init__(host, changed, game)
        self.seats = ()
        self.rematch_wanted_by: int | None = None
        self._refusal: tuple[TileFsm | None, Advice] | None = None

    @property
    @abstractmethod
    def linked(self) -> bool:
        """Whether the other end is there."""

    @property
    def can_take_back(self) -> bool:
        return False

    @property
    def helps(self) -> bool:
        return self.game.over

    @property
    def advice(self) -> Advice | None:
        """A refusal stands until the game or the selection changes."""
        if self._refusal and self._refusal[0] is self.board.ui:
            return self._refusal[1]
        return super().advice

    @property
    def rematch_offer(self) -> Rematch:
        wisher, seat = self.rematch_wanted_by, self.game.seat
        if wisher is None:
            return super().rematch_offer._replace(open=seat is not None)
        if wisher == seat:
            return Rematch(f"Waiting for {SIDES[1 - wisher]} to agree.", open=False, wanted=True)
        return Rematch(f"{SIDES[wisher]} wants a rematch.", open=seat is not None, wanted=True)

    def pause(self, paused: bool) -> None:
        """The other player is not kept waiting by what this one reads."""

    def _take_seat(self, seat: int | None) -> None:
        self.game.seat = seat
        self.seats = () if seat is None else (seat,)
        if seat is not None:
            self.board.near = seat

    def _note_wish(self, wisher: int | None) -> None:
        news, self.rematch_wanted_by = wisher != self.rematch_wanted_by, wisher
        if news and wisher is not None:
            self._host.announce(self.rematch_offer.note)

    def _present(self, event: Event) -> None:
        reason = event.result.reason
        self._refusal = None
        if reason:
            self._refusal = self.board.ui, Advice("warning", f"Refused: {reason}.")
            self._host.redraw()
        super()._present(event)
