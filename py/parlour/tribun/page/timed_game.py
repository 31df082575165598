"""A game that keeps its own clocks and calls its own flags, whoever gives it commands."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from parlour.kit.host import Host
from parlour.tribun.engine.actions import Opcode, opcode_of
from parlour.tribun.engine.clocks import SECOND, Clocks, TimeControl
from parlour.tribun.engine.game import Event, GameController, Result
from parlour.tribun.engine.position import Position

__all__ = ["TimedGame", "whole_seconds"]


class TimedGame(GameController):
    """Timers only prompt a look at the time, so one that rings late costs nobody anything.

    The control takes effect at the next `load`. Taking a move back gives its time back too.
    """

    def __init__(self, host: Host, position: Position | None = None) -> None:
        super().__init__(position)
        self._host = host
        self.control: TimeControl | None = None
        self.clocks: Clocks | None = None
        self._earlier: list[Clocks] = []
        """The clocks that each word met."""
        self._paused = False
        self._stop_timer: Callable[[], None] = lambda: None
        self.watch(self._follow)

    def submit(self, seat: int, action: int | str) -> Result:
        self.call_flag()
        return super().submit(seat, action)

    def call_flag(self) -> None:
        """End the game if a limit has been reached."""
        if self.clocks and not self.over and (word := self.clocks.verdict(self._host.now())):
            self.referee(word)

    def pause(self, paused: bool) -> None:
        self._paused = paused
        self.keep_time()

    def keep_time(self) -> None:
        """Run or stop the clocks as the game now asks, and set a timer for the next second."""
        self._stop_timer()
        if self.clocks is None:
            return
        now = self._host.now()
        if self.over or self._paused:
            self.clocks = self.clocks.stopped(now)
            return
        self.clocks = _resumed(self.clocks, now)
        left = (self.clocks.deadline or now) - now
        self._stop_timer = self._host.after(left % SECOND or SECOND, self._tick)

    def _follow(self, event: Event) -> None:
        if not event.result:
            return
        now, word, turn = self._host.now(), event.result.word, self.position.turn
        if word is None:
            self.clocks = Clocks.start(self.control, turn, now) if self.control else None
            self._earlier = []
        elif self.clocks and self.ply < len(self._earlier):
            met = self._earlier.pop()
            if opcode_of(word) is not Opcode.DRAW:
                self.clocks = met.stopped(met.turn_began).handed_to(turn, now)
        elif self.clocks:
            self._earlier.append(self.clocks)
            if opcode_of(word) < Opcode.DRAW:
                self.clocks = _resumed(self.clocks, now).moved(now)
        self.keep_time()

    def _tick(self) -> None:
        self.call_flag()
        self.keep_time()


def whole_seconds(milliseconds: float) -> int:
    """Rounded up, so that a clock shows 0:00 only when its flag has fallen."""
    return ceil(milliseconds / SECOND)


def _resumed(clocks: Clocks, now: float) -> Clocks:
    if clocks.stopped_at is None:
        return clocks
    rest = now - clocks.stopped_at
    game_began, turn_began = clocks.game_began + rest, clocks.turn_began + rest
    return replace(clocks, game_began=game_began, turn_began=turn_began, stopped_at=None)
