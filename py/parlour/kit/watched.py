"""How a page hears of commands, whether they came from a tap, a bot or the console."""

from collections.abc import Callable
from typing import Generic, TypeVar

Event = TypeVar("Event")


class Watched(Generic[Event]):
    _watchers: tuple[Callable[[Event], object], ...] = ()

    def watch(self, watcher: Callable[[Event], object]) -> Callable[[], None]:
        """Tell `watcher` of each command, accepted or not. Returns a function that stops this."""

        def stop() -> None:
            self._watchers = tuple(each for each in self._watchers if each is not watcher)

        self._watchers += (watcher,)
        return stop

    def _tell(self, event: Event) -> None:
        for watcher in self._watchers:
            watcher(event)
