"""Shows a result that the rules have already decided, one frame at a time."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

from parlour.compass import Board, Release
from parlour.kit.errors import InputError
from parlour.kit.host import Cancel, Host
from parlour.kit.page import one_of

Stage = Literal["idle", "ray", "slide", "turn", "settle", "blocked", "undone"]

RAY_MS = 60
SETTLE_MS = 20
GLIMPSE_MS = 16
"""One frame of the display."""


class Tuner(NamedTuple):
    label: str
    least: int
    most: int


TUNERS = {
    "slide": Tuner("Slide time", 0, 600),
    "turn": Tuner("Turn time", 0, 600),
    "blocked": Tuner("Blocked emphasis", 200, 2000),
}


class Tuning(NamedTuple):
    """Milliseconds. They change how a result is shown, never the result."""

    slide: int = 130
    turn: int = 150
    blocked: int = 900

    def adjusted(self, name: str, value: str) -> "Tuning":
        label, least, most = TUNERS[one_of(TUNERS, name, "tuner")]
        if not value.isdecimal() or not least <= int(value) <= most:
            raise InputError(f"{label} runs from {least} to {most} ms, not {value!r}")
        return self._replace(**{name: int(value)})


@dataclass(frozen=True)
class Frame:
    """What the instrument shows, which during a release lags behind the game."""

    board: Board
    stage: Stage = "idle"
    release: Release | None = None
    offbeat: bool = False
    """Flips with each result, so that the same feedback twice plays twice."""


class Presentation:
    """Whatever it is asked to show replaces what it was showing."""

    def __init__(self, host: Host, board: Board) -> None:
        self.frame = Frame(board)
        self.tuning = Tuning()
        self._host = host
        self._timers: list[Cancel] = []

    @property
    def locked(self) -> bool:
        return self.frame.stage in ("ray", "slide", "turn", "settle")

    def show(self, board: Board, stage: Stage = "idle", release: Release | None = None) -> None:
        while self._timers:
            self._timers.pop()()
        self.frame = Frame(board, stage, release, not self.frame.offbeat)

    def show_blocked(self, release: Release) -> None:
        self.show(release.board, "blocked", release)
        self._at(self.tuning.blocked, partial(self.show, release.board))

    def show_released(self, before: Board, release: Release, settled: Callable[[], None]) -> None:
        """Ray, slide, turn, settle. All are timed from now, so slow redraws do not add up."""

        def finish() -> None:
            self.show(release.board)
            settled()

        (ray, elapsed), *later = self._script(before, release)
        self.show(ray.board, ray.stage, ray.release)
        for frame, milliseconds in later:
            self._at(elapsed, partial(self._cut_to, frame))
            elapsed += milliseconds
        self._at(elapsed, finish)

    def _script(self, before: Board, release: Release) -> list[tuple[Frame, int]]:
        """Each frame and its time.

        With no motion, a slide looks like the ray and a turn like the result, so neither is worth
        a redraw. Nor is settling, except to show the empty board before a panel covers it.
        """
        ray, settle = Frame(before, "ray", release), Frame(release.board, "settle")
        if self._host.reduced_motion:
            return [
                (frame, GLIMPSE_MS) for frame in ((ray, settle) if release.board.won else (ray,))
            ]
        return [
            (ray, RAY_MS),
            (Frame(before, "slide", release), self.tuning.slide),
            (Frame(release.board, "turn"), self.tuning.turn),
            (settle, SETTLE_MS),
        ]

    def _at(self, milliseconds: int, callback: Callable[[], None]) -> None:
        self._timers.append(self._host.after(milliseconds, callback))

    def _cut_to(self, frame: Frame) -> None:
        self.frame = frame
