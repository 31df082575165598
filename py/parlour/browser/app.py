"""The loop: a DOM event becomes an intent, the page takes it, and one patch shows the result."""

import traceback
from collections import deque
from functools import partial

from js import console, document, parlourBoot, window

from parlour.browser import dom, files
from parlour.browser.console_door import ConsoleDoor
from parlour.browser.dom import JsObject
from parlour.browser.drag import Drag
from parlour.browser.host import Action, BrowserHost
from parlour.browser.offline import keep_for_offline
from parlour.browser.right_click import RightClick
from parlour.kit.page import Key, Page
from parlour.kit.parts import render

FAULT = "Something went wrong, and that step was not finished. The console has the details."


class App:
    def __init__(self, model: type[Page]) -> None:
        self._root = document.getElementById("app")
        self._shown = ""
        self._drawing_due = False
        self._warned = False
        self._early_intents: deque[str] = deque()
        self._console = ConsoleDoor(self)
        self._host = BrowserHost(self.perform, self._draw_soon, self._console.open)
        self._right_click = RightClick(self._host, self._send)
        self._drag = Drag(self._send, self._right_click.cancel)
        self._key_used = self._click_changed_screen = False
        self.page = model(self._host)

    def start(self) -> None:
        dom.listen(self._root, "click", self._on_click)
        dom.listen(self._root, "input", self._on_field)
        dom.listen(self._root, "change", self._on_field)
        dom.listen(document, "keydown", self._on_key)
        dom.listen(document, "keyup", self._on_key_up)
        dom.listen(window, "beforeunload", self._on_leaving)
        dom.listen(window, "pagehide", lambda _: self.perform(self.page.put_away))
        dom.listen(self._root, "pointerover", self._on_attention)
        dom.listen(self._root, "focusin", self._on_attention)
        self._right_click.listen(self._root)
        self._drag.listen(self._root)
        self._early_intents.extend(parlourBoot.handOver())
        self.perform(lambda: None)
        document.documentElement.toggleAttribute("data-ready", True)
        dom.when_idle(self._prepare_for_offline)
        dom.listen(window, "online", lambda _: self._prepare_for_offline())

    def _prepare_for_offline(self) -> None:
        if window.navigator.onLine:
            self._console.fetch_library()
            keep_for_offline()

    def warn(self, message: str) -> None:
        """Show one line, until the player next does something."""
        dom.show_notice(message)
        self._warned = True

    def perform(self, action: Action) -> None:
        """Do something to the page and draw it. A fault leaves the last good screen standing."""
        self._drawing_due = True
        self._guard(action)
        while self._early_intents and not self.page.busy:
            self._guard(partial(self.page.handle, *self._early_intents.popleft().split()))
        self._guard(self._draw)
        self._drawing_due = False

    def _guard(self, action: Action) -> None:
        try:
            action()
        except Exception:
            console.error(traceback.format_exc())
            self.warn(FAULT)

    def _draw_soon(self) -> None:
        if not self._drawing_due:
            self._drawing_due = True
            self._host.after(0, lambda: None)

    def _draw(self) -> None:
        html = str(render(self.page.view()))
        holder = dom.focused()
        if html != self._shown:
            dom.patch(self._root, html)
            self._shown = html
            document.documentElement.lang = self.page.language_tag
        document.documentElement.toggleAttribute("data-busy", self.page.busy)
        self._place_focus(holder)

    def _place_focus(self, holder: JsObject | None) -> None:
        wanted = self._host.take_focus_request()
        if holder is not None and holder.closest("#console"):
            return
        if dom.focus_first(wanted) or holder is None:
            return
        if not dom.can_hold_focus(holder):
            dom.focus_first(self.page.refuge)
        elif holder != document.activeElement:
            holder.focus()  # moving a node blurs it

    def _send(self, intent: str, *value: str) -> None:
        if self._warned:
            self._warned = False
            dom.show_notice(None)
        self.perform(partial(self.page.handle, *intent.split(), *value))

    def _on_click(self, event: JsObject) -> None:
        # The second half of a double tap was not meant for the screen that the first half opened.
        echo = event.detail > 1 and self._click_changed_screen
        if echo or self._right_click.caused(event) or self._drag.caused(event):
            event.preventDefault()
            return
        dialog = dom.open_dialog()
        if control := event.target.closest("[data-click]:not([inert] *)"):
            event.preventDefault()
            self._send(control.dataset.click)
        self._click_changed_screen = dom.open_dialog() != dialog

    def _on_field(self, event: JsObject) -> None:
        field = event.target
        intent = field.getAttribute(f"data-{event.type}")
        if intent and field.type == "file":
            files.read_chosen(field, partial(self._on_file, intent))
        elif intent and field.type == "checkbox":
            self._send(intent, "on" if field.checked else "off")
        elif intent:
            self._send(intent, field.value)

    def _on_file(self, intent: str, name: str, data: bytes | None) -> None:
        if data is None:
            self.warn(f"The browser could not read {name}.")
        else:
            self.perform(partial(self.page.receive, intent, name, data))

    def _on_attention(self, event: JsObject) -> None:
        """Hover and focus. Focus that a patch moved is heard once that patch is done."""
        kind = event.type
        if kind == "pointerover" and (event.pointerType != "mouse" or self._drag.active):
            return
        if control := event.target.closest(f"[data-{kind}]"):
            hear = partial(self.page.handle, *control.getAttribute(f"data-{kind}").split())
            if self._drawing_due:
                self._host.after(0, hear)
            else:
                self.perform(hear)

    def _on_key(self, event: JsObject) -> None:
        def press() -> None:
            if self.page.press(Key(event.key, event.shiftKey, dom.focused_intent())):
                self._key_used = True
                event.preventDefault()

        self._key_used = False
        if event.ctrlKey and (event.code == "Backquote" or event.key == "`"):
            event.preventDefault()
            self.perform(self._console.toggle)
        elif event.repeat and event.key == "Enter" and dom.focused_intent():
            event.preventDefault()  # or a held key presses each button that focus moves on to
        elif event.key == "Escape" and self._drag.active:
            self._drag.cancel()
        elif not (event.ctrlKey or event.metaKey or event.altKey):
            self.perform(press)

    def _on_key_up(self, event: JsObject) -> None:
        if self._key_used:
            event.preventDefault()  # a button takes Space as it comes up

    def _on_leaving(self, event: JsObject) -> None:
        if self.page.in_progress:
            event.preventDefault()


def start(model: type[Page]) -> App:
    """Take over the prerendered page."""
    app = App(model)
    app.start()
    return app
