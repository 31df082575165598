"""Listeners that come and go. One proxy serves them all, so none can leak or die too early."""

from collections.abc import Callable

from pyodide.ffi import create_proxy

from parlour.browser.dom import JsObject
from parlour.browser.host import Action

Listener = Callable[[JsObject], None]


class Switchboard:
    def __init__(self, perform: Callable[[Action], None]) -> None:
        self.perform = perform
        self._plugged: list[tuple[JsObject, dict[str, Listener]]] = []
        self._ring = create_proxy(self._on_event)

    def plug(self, target: JsObject, **listeners: Listener) -> None:
        """The page is redrawn after each event."""
        self._plugged.append((target, listeners))
        for event in listeners:
            target.addEventListener(event, self._ring)

    def unplug(self, target: JsObject) -> None:
        for event in self._listeners(target):
            target.removeEventListener(event, self._ring)
        self._plugged = [entry for entry in self._plugged if entry[0] != target]

    def _listeners(self, target: JsObject) -> dict[str, Listener]:
        return next((listeners for known, listeners in self._plugged if known == target), {})

    def _on_event(self, event: JsObject) -> None:
        listener = self._listeners(event.currentTarget)[event.type]
        self.perform(lambda: listener(event))
