"""A right click or a long press, as exactly one intent.

Android sends `contextmenu` for a long press and iOS does not, so we time the press ourselves and
take whichever comes first. Lifting the finger may then add a click, which is dropped.
"""

from collections.abc import Callable

from parlour.browser import dom
from parlour.browser.dom import JsObject
from parlour.kit.host import Cancel, Host

HOLD_MS = 500


class RightClick:
    def __init__(self, host: Host, send: Callable[[str], None]) -> None:
        self._host = host
        self._send = send
        self._cancel_timer: Cancel = lambda: None
        self._touching = False
        self._answered = False

    def listen(self, root: JsObject) -> None:
        dom.listen(root, "contextmenu", self._on_menu)
        dom.listen(root, "pointerdown", self._on_down)
        dom.listen(root, "pointerup", self._on_up)
        dom.listen(root, "pointercancel", self._on_up)
        dom.listen(root, "keydown", self._forget)

    def caused(self, click: JsObject) -> bool:
        """Whether this click is only the end of a long press."""
        return self._answered and bool(click.detail)

    def cancel(self) -> None:
        """The press has become a drag."""
        self._cancel_timer()

    def _forget(self, _event: JsObject) -> None:
        self._cancel_timer()
        self._touching = self._answered = False

    def _on_down(self, event: JsObject) -> None:
        self._forget(event)
        if event.pointerType != "mouse" and (intent := _intent_of(event)):
            self._touching = True
            self._cancel_timer = self._host.after(HOLD_MS, lambda: self._answer(intent))

    def _on_up(self, _event: JsObject) -> None:
        self._cancel_timer()

    def _on_menu(self, event: JsObject) -> None:
        if intent := _intent_of(event):
            event.preventDefault()
            self._answer(intent)

    def _answer(self, intent: str) -> None:
        self._cancel_timer()
        if not self._answered:
            self._answered = self._touching
            self._send(intent)


def _intent_of(event: JsObject) -> str | None:
    control = event.target.closest("[data-contextmenu]")
    return control.dataset.contextmenu if control else None
