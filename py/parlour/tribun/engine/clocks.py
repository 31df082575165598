"""Game clocks, worked out from timestamps and never from ticks. All times are in milliseconds."""

from dataclasses import astuple, dataclass, replace
from typing import NamedTuple

from parlour.kit.errors import InputError
from parlour.tribun.engine import actions
from parlour.tribun.engine.actions import EndReason
from parlour.tribun.engine.units import BLACK, WHITE, check_colour

__all__ = ["LARGEST_TIME", "MINUTE", "SECOND", "Allowance", "Clocks", "Reading", "TimeControl"]

SECOND = 1000
MINUTE = 60 * SECOND
LARGEST_TIME = 24 * 60 * MINUTE
"""The most that any one setting may be."""

_FOREVER = 2**53


def _check_time(value: object, name: str, least: int = 0, most: int = LARGEST_TIME) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not least <= value <= most:
        raise InputError(f"{name} is a number of milliseconds from {least} to {most}")
    return value


@dataclass(frozen=True)
class Allowance:
    """One side's time. The buffer is free on every turn, and the increment follows each move."""

    initial: int = 5 * MINUTE
    buffer: int = 20 * SECOND
    increment: int = 0

    def __post_init__(self) -> None:
        for name in ("initial", "buffer", "increment"):
            _check_time(getattr(self, name), name)
        if not self.initial + self.buffer:
            raise InputError("a side needs some main time or some buffer")


@dataclass(frozen=True)
class TimeControl:
    black: Allowance = Allowance()
    white: Allowance = Allowance()
    max_game_time: int | None = None

    def __post_init__(self) -> None:
        if self.max_game_time is not None:
            _check_time(self.max_game_time, "max_game_time", least=1)

    def of(self, colour: int) -> Allowance:
        return self.white if colour == WHITE else self.black


class Reading(NamedTuple):
    """What a side has left."""

    main: float
    buffer: float


@dataclass(frozen=True)
class Clocks:
    """Both clocks as they stood when this turn began. Any later reading follows from `now`."""

    control: TimeControl
    turn: int
    main: tuple[float, float]
    game_began: float
    turn_began: float
    stopped_at: float | None = None

    @classmethod
    def start(cls, control: TimeControl, turn: int, now: float) -> "Clocks":
        main = (control.black.initial, control.white.initial)
        return cls(control, check_colour(turn, "turn"), main, now, now)

    @property
    def running(self) -> bool:
        return self.stopped_at is None

    @property
    def deadline(self) -> float | None:
        """When the game ends unless somebody moves. Stopped clocks have none."""
        return min(self._flag_falls, self._game_ends) if self.running else None

    def verdict(self, now: float) -> int | None:
        """The referee's END word for the limit that was reached first. A tie is a loss on time."""
        moment = self._moment(now)
        if moment >= self._flag_falls:
            return actions.end(EndReason.OUT_OF_TIME, self.turn)
        return actions.end(EndReason.GAME_TIME) if moment >= self._game_ends else None

    def reading(self, colour: int, now: float) -> Reading:
        buffer = self.control.of(colour).buffer
        spent = self._moment(now) - self.turn_began if colour == self.turn else 0
        return Reading(max(0, self.main[colour] - max(0, spent - buffer)), max(0, buffer - spent))

    def game_time_left(self, now: float) -> float | None:
        if self.control.max_game_time is None:
            return None
        return max(0, self._game_ends - self._moment(now))

    def moved(self, now: float) -> "Clocks":
        """After a board action. One that comes too late stops the clocks; the verdict stands."""
        if not self.running or self.verdict(now) is not None:
            return self.stopped(now)
        after = self.handed_to(1 - self.turn, now)
        main = list(after.main)
        main[self.turn] += self.control.of(self.turn).increment
        return replace(after, main=(main[BLACK], main[WHITE]))

    def handed_to(self, turn: int, now: float) -> "Clocks":
        """After a take-back: time spent stays spent, none is earned, and stopped clocks go on."""
        main = (self.reading(BLACK, now).main, self.reading(WHITE, now).main)
        paused = now - self._moment(now)
        return Clocks(self.control, check_colour(turn, "turn"), main, self.game_began + paused, now)

    def stopped(self, now: float) -> "Clocks":
        return replace(self, stopped_at=self._moment(now))

    def to_data(self, now: float) -> dict[str, object]:
        """Ready for JSON. It holds durations only, so another device reads it by its own time."""
        moment = self._moment(now)
        return {
            "black": list(astuple(self.control.black)),
            "white": list(astuple(self.control.white)),
            "max_game_time": self.control.max_game_time,
            "turn": self.turn,
            "main": list(self.main),
            "game_time": moment - self.game_began,
            "turn_time": moment - self.turn_began,
            "running": self.running,
        }

    @classmethod
    def from_data(cls, data: object, now: float) -> "Clocks":
        match data:
            case {
                "black": [_, _, _] as black,
                "white": [_, _, _] as white,
                "max_game_time": limit,
                "turn": turn,
                "main": [black_main, white_main],
                "game_time": game_time,
                "turn_time": turn_time,
                "running": bool(running),
            }:
                game_began = now - _duration(game_time, "game_time")
                return cls(
                    TimeControl(Allowance(*black), Allowance(*white), limit),
                    check_colour(turn, "turn"),
                    (_duration(black_main, "main"), _duration(white_main, "main")),
                    game_began,
                    max(game_began, now - _duration(turn_time, "turn_time")),
                    None if running else now,
                )
        raise InputError("a field is missing or has the wrong shape", source="clocks")

    @property
    def _flag_falls(self) -> float:
        return self.turn_began + self.control.of(self.turn).buffer + self.main[self.turn]

    @property
    def _game_ends(self) -> float:
        return self.game_began + (self.control.max_game_time or float("inf"))

    def _moment(self, now: float) -> float:
        """The time that the clocks show: they run neither backwards nor past the game's end."""
        moment = now if self.stopped_at is None else self.stopped_at
        return max(self.turn_began, min(moment, self._flag_falls, self._game_ends))


def _duration(value: object, name: str) -> float:
    return _check_time(value, name, most=_FOREVER)
