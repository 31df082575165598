"""The code that a page imports late. It is fetched once the page is ready, and taps wait for it."""

import sys
from collections.abc import Callable

from js import document, parlourBoot

from parlour.browser import dom
from parlour.browser.dom import Action
from parlour.browser.faults import Faults

WAITING = "Still loading. What you do will be kept."
UNREACHABLE = "Part of the game could not be downloaded. Check that you are online, and try again."


class LateCode:
    def __init__(self, perform: Callable[[Action], None], faults: Faults) -> None:
        self._perform, self._faults = perform, faults
        self._loaded = not document.querySelector("meta[name=late]")
        self._begun = self._fetching = self._failed = False
        self._chores: list[Action] = []
        """What the page asked for as it was made. Nobody is waiting, so it outlives a failure."""
        self._taps: list[Action] = []

    @property
    def awaited(self) -> bool:
        return bool(self._taps)

    def begin(self) -> None:
        """The page is made, so whatever waits from now on is the player's doing."""
        self._begun = True
        document.documentElement.toggleAttribute("data-loaded", self._loaded)

    def when_loaded(self, action: Action) -> None:
        if self._loaded:
            action()
        elif not self._begun:
            self._chores.append(action)
        elif action not in self._taps:
            self._taps.append(action)
            _show_waiting(WAITING)
            self.fetch()

    def fetch(self) -> None:
        if not (self._loaded or self._fetching):
            self._fetching = True
            # What the browser refused last time may still be in its HTTP cache.
            cache = "reload" if self._failed else "default"
            dom.ask(parlourBoot, "installLate", cache, then=self._on_settled)

    def _on_settled(self, installed: object) -> None:
        self._fetching, self._loaded, self._failed = False, bool(installed), not installed
        if taps := self._taps:
            _show_waiting("")
        if installed:
            sys.path_importer_cache.clear()
            for action in (*self._chores, *taps):
                self._perform(action)
            document.documentElement.toggleAttribute("data-loaded", True)
        self._chores, self._taps = [] if installed else self._chores, []
        if taps:
            self._perform((lambda: None) if installed else self._apologise)

    def _apologise(self) -> None:
        self._faults.warn(UNREACHABLE)


def _show_waiting(message: str) -> None:
    status = document.getElementById("status")
    status.className = "waiting" if message else "visually-hidden"
    status.textContent = message
