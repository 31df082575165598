"""What every game's command door has: a log that replays, and watchers.

Each game's own door adds `over`, `undo` and `can_undo`. Its commands return a `Result`, which is
true if the command took effect, and its `Event` has that `command` and `result`.
"""

import sys
from collections.abc import Callable
from typing import Generic, TypeVar

__all__ = ["Door"]

Event = TypeVar("Event")


class Door(Generic[Event]):
    def __init__(self) -> None:
        self._log: list[str] = []
        self._watchers: tuple[Callable[[Event], object], ...] = ()

    @property
    def log(self) -> tuple[str, ...]:
        """Every command so far, accepted or not, as Python that replays on a fresh `game`."""
        return tuple(self._log)

    def watch(self, watcher: Callable[[Event], object]) -> Callable[[], None]:
        """Tell `watcher` of each command, accepted or not. Returns a function that stops this."""

        def stop() -> None:
            self._watchers = tuple(each for each in self._watchers if each is not watcher)

        self._watchers += (watcher,)
        return stop

    def _report(self, line: str, event: Event) -> None:
        self._log.append(sys.intern(line))  # A repeated command then costs one pointer.
        self._tell(event)

    def _tell(self, event: Event) -> None:
        for watcher in self._watchers:
            watcher(event)
