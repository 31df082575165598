"""What every game's command door has: a log that replays, and watchers.

Each game's own door adds `over`, `undo` and `can_undo`. Its commands return a `Result`, which is
true if the command took effect, and its `Event` has that `command` and `result`.
"""

import sys

from parlour.kit.watched import Event, Watched

__all__ = ["Door"]


class Door(Watched[Event]):
    def __init__(self) -> None:
        self._log: list[str] = []

    @property
    def log(self) -> tuple[str, ...]:
        """Every command so far, accepted or not, as Python that replays on a fresh `game`."""
        return tuple(self._log)

    def _report(self, line: str, event: Event) -> None:
        self._log.append(sys.intern(line))  # A repeated command then costs one pointer.
        self._tell(event)
