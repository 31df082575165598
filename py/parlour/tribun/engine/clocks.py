"""The session's clocks, for two colours that take turns, and with Tribun's words for a flag."""

from typing import Self

from parlour.session import clocks
from parlour.session.clocks import Allowance, TimeControl
from parlour.tribun.engine.rules import word_for
from parlour.tribun.engine.units import BLACK, WHITE, check_colour

__all__ = ["Allowance", "Clocks", "TimeControl"]


class Clocks(clocks.Clocks):
    @classmethod
    def start(cls, control: TimeControl, turn: int, now: float) -> Self:
        return super().start(control, check_colour(turn, "turn"), now)

    @property
    def turn(self) -> int:
        return BLACK if BLACK in self.actors else WHITE

    def verdict(self, now: float) -> int | None:
        """The referee's END word for the limit that was reached first. A tie is a loss on time."""
        flag = self.flag(now)
        return flag and word_for(flag[1], flag[0])

    def moved(self, now: float) -> Self:
        """After a board action. One that comes too late stops the clocks; the verdict stands."""
        return self.passed(self.turn, [1 - self.turn], now) if self.running else self
