"""The drawer: opening and closing, its keys and buttons, and the room for a phone's keyboard."""

import platform
from functools import partial

from js import document, window

from parlour.browser import dom
from parlour.browser.console import view
from parlour.browser.console.panel import COMMANDS
from parlour.browser.console.terminal import App, DrawerTerminal
from parlour.browser.dom import Action, JsObject
from parlour.debug.entries import is_unfinished

__all__ = ["App", "Drawer"]

_ARROWS = {"ArrowUp": -1, "ArrowDown": +1}


class Drawer:
    def __init__(self, app: App) -> None:
        self._page = app.page
        self._opener: JsObject | None = None
        document.body.insertAdjacentHTML("beforeend", str(view.drawer()))
        self._element = document.getElementById("console")
        self._terminal = terminal = DrawerTerminal(app, self._element, self._reveal)
        self._console, self._field = terminal.console, terminal.field
        self._console.take_over()
        app.enter = self._console.gate.enter
        dom.listen(window, "keydown", self._on_any_key, capture=True)
        dom.listen(self._element, "keydown", self._on_key)
        dom.listen(self._element, "click", self._on_click)
        dom.listen(self._element, "mousedown", self._on_mouse_down)
        dom.listen(window, "resize", lambda _: self._keep_the_focus())
        for event in ("resize", "scroll"):
            dom.listen(window.visualViewport, event, lambda _: self._clear_the_keyboard())
        terminal.write("note", f"Python {platform.python_version()}. Try game, log or help.\n")
        app.faults.report_to(self._on_news)

    def toggle(self) -> None:
        opening = bool(self._element.hidden)
        self._element.hidden = not opening
        document.documentElement.toggleAttribute("data-console", opening)
        if opening:
            self._opener = dom.focused()
            self._clear_the_keyboard()
            dom.focus_first(["#console textarea", "#console select"])
        else:
            self._terminal.hang_up()
            self._console.gate.enter(self._give_focus_back)
        self._terminal.refresh()

    def _reveal(self) -> None:
        if self._element.hidden:
            self.toggle()
        if dom.is_hidden(self._field.element):
            self._terminal.panel.show(False)
        if not self._element.contains(document.activeElement):
            self._field.element.focus()

    def _give_focus_back(self) -> None:
        document.getElementById("app").inert = False
        if self._opener is not None and dom.can_hold_focus(self._opener):
            self._opener.focus()
        else:
            dom.focus_first(self._page.focus_fallback)

    def _on_news(self, news: str | Exception) -> None:
        if isinstance(news, str):
            self._terminal.write("output", news)
        else:
            self._console.show_fault(news)

    def _on_any_key(self, event: JsObject) -> None:
        """Ahead of the page, which hears no key while it is paused or showing the past."""
        if self._element.hidden or not hasattr(event, "key"):
            return
        held, control = self._console.gate.held, event.ctrlKey and not event.altKey
        if control and event.key == "c" and not self._has_selection():
            self._terminal.stop()
        elif held and control and (event.code == "Backquote" or event.key == "`"):
            event.stopPropagation()
            self.toggle()
        elif (held or self._console.timeline.away) and not (
            self._element.contains(event.target) or (control and event.code == "Backquote")
        ):
            event.stopPropagation()

    def _has_selection(self) -> bool:
        field = self._field.element
        return field.selectionStart != field.selectionEnd or not window.getSelection().isCollapsed

    def _on_key(self, event: JsObject) -> None:
        if event.ctrlKey or event.metaKey or event.altKey or event.isComposing:
            return
        event.stopPropagation()
        key, field = event.key, self._field
        if key == "Escape":
            self.toggle()
        elif event.target != field.element or event.shiftKey:
            return
        elif key == "Enter" and self._terminal.prompt and is_unfinished(field.text):
            field.add_line()
        elif key == "Enter":
            self._terminal.enter(field.take())
        elif key == "Tab" and field.text:  # from an empty field, Tab moves on
            self._complete()
        elif key in _ARROWS and field.is_at_edge(_ARROWS[key]):
            field.recall(_ARROWS[key])
        else:
            return
        event.preventDefault()

    def _on_mouse_down(self, event: JsObject) -> None:
        """The field keeps the focus, or a phone's keyboard would come and go with each button."""
        if event.target.closest("[data-key]") and document.activeElement == self._field.element:
            event.preventDefault()

    def _on_click(self, event: JsObject) -> None:
        if not (control := event.target.closest("[data-key]:not([aria-disabled=true])")):
            return
        key, terminal, field = control.dataset.key, self._terminal, self._field
        if key in COMMANDS:
            terminal.panel.press(key)
            return
        actions: dict[str, Action] = {
            "close": self.toggle,
            "timeline": self._toggle_timeline,
            "copy": self._copy,
            "save": lambda: self._page.host.download("console.py", self._console.transcript.script),
            "tab": self._complete,
            "earlier": partial(field.recall, -1),
            "later": partial(field.recall, +1),
            "next": partial(terminal.enter, "next"),
            "continue": partial(terminal.enter, "continue"),
            "stop": terminal.stop,
            "run": lambda: terminal.enter(field.take()),
        }
        actions[key]()
        if key in ("tab", "earlier", "later"):
            field.element.focus()

    def _toggle_timeline(self) -> None:
        self._terminal.panel.show(not self._terminal.panel.shown)
        self._terminal.refresh()
        self._keep_the_focus()

    def _keep_the_focus(self) -> None:
        """In a small drawer, the timeline takes the field's place."""
        if dom.focused() is None or dom.is_hidden(document.activeElement):
            dom.focus_first(["#console [data-key=timeline]"])

    def _complete(self) -> None:
        if words := self._field.complete(self._console.complete):
            self._terminal.write("output", "  ".join(words) + "\n")

    def _copy(self) -> None:
        text = self._console.transcript.text

        def done(copied: bool) -> None:
            if not copied:
                self._page.host.download("console.txt", text)
            self._terminal.write("note", f"{'Copied' if copied else 'Saved'} the transcript.\n")

        self._page.host.copy(text, done)

    def _clear_the_keyboard(self) -> None:
        """A phone's keyboard covers the window without making it smaller."""
        seen, style = window.visualViewport, self._element.style
        zoomed = seen.scale > 1.01
        below = document.documentElement.clientHeight - seen.offsetTop - seen.height
        style.setProperty("--above", f"{0 if zoomed else seen.offsetTop}px")
        style.setProperty("--below", f"{0 if zoomed else max(below, 0)}px")
