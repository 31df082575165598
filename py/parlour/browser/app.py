"""The loop: a DOM event becomes an intent, the page takes it, and one patch shows the result."""

from collections import deque
from collections.abc import Callable
from functools import partial

from js import document, location, parlourBoot, window
from pyodide.ffi import create_once_callable

from parlour.browser import dom, files
from parlour.browser.console_loader import ConsoleLoader
from parlour.browser.dom import Action, JsObject
from parlour.browser.drag import Drag
from parlour.browser.early import EarlyInput
from parlour.browser.faults import Faults
from parlour.browser.host import BrowserHost
from parlour.browser.keys import Keyboard
from parlour.browser.late import LateCode
from parlour.browser.leaving import Leaving
from parlour.browser.offline import keep_for_offline
from parlour.browser.right_click import RightClick
from parlour.kit import pictures, quick_htpy
from parlour.kit.errors import InputError
from parlour.kit.page import Page
from parlour.kit.parts import render


class App:
    def __init__(self, model: type[Page]) -> None:
        self._root = document.getElementById("app")
        self._shown = ""
        self._drawing_due = False
        self.faults = Faults()
        self.enter: Callable[[Action], None] = self.carry_out
        """The console puts itself here, so that it can pause an action and hold back the rest."""
        self._unheard: deque[Action] = deque()
        self._late = LateCode(self.perform, self.faults)
        self._host = BrowserHost(
            self.perform, self._draw_soon, lambda: self._console.open(), self._late.when_loaded
        )
        self._right_click = RightClick(self._host, self._send)
        self._drag = Drag(self._send, self._right_click.cancel)
        self.page = page = model(self._host)
        self._console: ConsoleLoader = ConsoleLoader(self)
        self._keyboard = Keyboard(page, self.perform, self.faults, self._console.toggle, self._drag)
        self._early = EarlyInput(page, self._host, self._on_file)

    def start(self) -> None:
        dom.listen(self._root, "click", self._on_click)
        dom.listen(self._root, "input", self._on_field)
        dom.listen(self._root, "change", self._on_field)
        dom.listen(self._root, "skip", lambda _: self.perform(self.page.skip))
        dom.listen(window, "pagehide", lambda _: self.perform(self.page.hide))
        dom.listen(window, "resize", self._on_resize)
        dom.listen(self._root, "pointerover", self._on_attention)
        dom.listen(self._root, "focusin", self._on_attention)
        Leaving(self.page, self.perform).listen(self._root)
        files.listen_for_drops(partial(self._on_file, "file_drop"), self.faults.warn)
        self._keyboard.listen()
        self._right_click.listen(self._root)
        self._drag.listen(self._root)
        self._late.begin()
        self._early.keep(parlourBoot.handOver())
        self.perform(lambda: None)
        if self.page.link_openers:
            # Unlike `hashchange`, this also comes when the same link is opened again.
            dom.listen(window, "popstate", lambda _: self._follow_link())
            self._follow_link()
        document.documentElement.toggleAttribute("data-ready", True)
        window.setTimeout(create_once_callable(self._late.fetch))
        dom.when_idle(self._prepare_for_offline)
        dom.listen(window, "online", lambda _: self._prepare_for_offline())

    def _follow_link(self) -> None:
        if location.hash.startswith("#parl"):
            self.perform(partial(self._host.when_loaded, partial(self.page.follow, location.hash)))

    def _prepare_for_offline(self) -> None:
        if window.navigator.onLine:
            self._late.fetch()
            self._console.fetch_library()
            keep_for_offline()

    def perform(self, action: Action) -> None:
        self.enter(action)

    def carry_out(self, action: Action) -> None:
        """Do something to the page and draw it. A fault leaves the last good screen standing."""
        self._drawing_due = True
        while self._unheard:
            self._attempt(self._unheard.popleft())
        self._attempt(action)
        while self._early.due and not self._late.awaited:
            self._attempt(self._early.take_next)
        # To draw while an early file is read would undo, for a moment, what was typed after it.
        if not self._early.reading and not self._attempt(self._draw):
            self._attempt(self.page.on_close)  # it may be only a dialog that cannot be drawn
            self._attempt(self._draw)
        self._host.speak()
        busy = self.page.busy or self._early.reading or self._late.awaited
        document.documentElement.toggleAttribute("data-busy", busy)
        self._drawing_due = False

    def _attempt(self, action: Action) -> bool:
        return self.faults.attempt(action, self.page.recover)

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
            self._drag.mark_target()
            dom.set_language(self.page.language_tag)
        self._place_focus(holder)

    def _place_focus(self, holder: JsObject | None) -> None:
        wanted = self._host.take_focus_request()
        if holder is not None and holder.closest("#console"):
            return
        # A ring would be inherited from `autofocus`, by a player who has never touched a key.
        ring = self._keyboard.in_use
        if dom.focus_first(wanted, ring=ring) or holder is None:
            return
        if not dom.can_hold_focus(holder):
            dom.focus_first(self.page.focus_fallback, ring=ring)
        elif holder != document.activeElement:
            holder.focus()  # moving a node blurs it

    def _on_resize(self, _event: JsObject) -> None:
        holder = dom.focused()
        if holder is not None and not holder.closest("#console") and dom.is_hidden(holder):
            dom.focus_first(self.page.focus_fallback)

    def _send(self, intent: str, *value: str) -> None:
        self.faults.dismiss()
        self.perform(partial(self.page.handle, *intent.split(), *value))

    def _on_click(self, event: JsObject) -> None:
        if self._right_click.caused(event) or self._drag.caused(event):
            event.preventDefault()
            return
        self._keyboard.in_use = not event.detail
        if control := event.target.closest("[data-click]:not([inert] *)"):
            event.preventDefault()
            self._send(control.dataset.click)

    def _on_field(self, event: JsObject) -> None:
        field = event.target
        intent = field.getAttribute(f"data-{event.type}")
        if intent and field.type == "file":
            files.read_chosen(field, partial(self._on_file, intent))
        elif intent and field.type == "checkbox":
            self._send(intent, "on" if field.checked else "off")
        elif intent:
            self.faults.dismiss()
            self.perform(partial(self.page.enter, intent, field.value))

    def _on_file(self, intent: str, name: str, data: bytes | None) -> None:
        if data is None:
            self.perform(partial(self.faults.warn, f"The browser could not read {name}."))
        else:
            self.perform(partial(self._receive, intent, name, data))

    def _receive(self, intent: str, name: str, data: bytes) -> None:
        self.faults.dismiss()
        try:
            self.page.receive(intent, name, data)
        except InputError as error:
            self.faults.warn(str(error))

    def _on_attention(self, event: JsObject) -> None:
        """Hover and focus. Focus that a patch moved is heard before whatever comes next."""
        kind = event.type
        if kind == "pointerover" and (event.pointerType != "mouse" or self._drag.active):
            return
        if control := event.target.closest(f"[data-{kind}]"):
            hear = partial(self.page.handle, *control.getAttribute(f"data-{kind}").split())
            if self._drawing_due:
                self._unheard.append(hear)
                self._host.after(0, lambda: None)
            else:
                self.perform(hear)


def start(model: type[Page]) -> App:
    """Take over the prerendered page."""
    quick_htpy.install()
    pictures.shorten_by(dom.blob_address)
    app = App(model)
    app.start()
    return app
