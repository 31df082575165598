"""The browser as a page's host."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from itertools import count
from typing import TYPE_CHECKING, cast

from js import (
    Date,
    MessageChannel,
    clearTimeout,
    document,
    location,
    matchMedia,
    navigator,
    setTimeout,
    window,
)
from pyodide.ffi import create_proxy, to_js

from parlour.browser import dom, files
from parlour.browser.dom import Action
from parlour.kit.host import Cancel
from parlour.kit.job import REST_MS

if TYPE_CHECKING:
    from parlour.browser.link import BrowserNetwork
    from parlour.kit.sound import Cue


class BrowserHost:
    live = True

    def __init__(
        self,
        perform: Callable[[Action], None],
        draw_soon: Callable[[], None],
        open_console: Callable[[], None],
        when_loaded: Callable[[Action], None],
    ) -> None:
        self.build: str = document.documentElement.dataset.build
        self.languages: tuple[str, ...] = tuple(navigator.languages)
        self.download = files.download
        self.redraw = draw_soon
        self.open_console = open_console
        self._perform = perform
        self._when_loaded = when_loaded
        self._motion = matchMedia("(prefers-reduced-motion: reduce)")
        self._landscape = matchMedia("(orientation: landscape) and (max-height: 650px)")
        self._portrait = matchMedia("(orientation: portrait)")
        self._roomy = matchMedia("(min-width: 68.75em) and (height > 40.625em)")
        for query in (self._portrait, self._roomy):
            dom.listen(query, "change", lambda _: self.redraw())
        self._focus_wanted: tuple[str, ...] = ()
        self._news: str | None = None
        self._timers: dict[int, Action] = {}
        self._timer_ids = count()
        self._timer_proxy = create_proxy(self._on_timer)  # one proxy serves every timer

    @property
    def address(self) -> str | None:
        return location.origin + location.pathname if location.protocol != "file:" else None

    @property
    def reduced_motion(self) -> bool:
        return bool(self._motion.matches)

    @property
    def watched(self) -> bool:
        return not document.hidden

    @property
    def short_landscape(self) -> bool:
        return bool(self._landscape.matches)

    @property
    def portrait(self) -> bool:
        return bool(self._portrait.matches)

    @property
    def roomy(self) -> bool:
        return bool(self._roomy.matches)

    @cached_property
    def network(self) -> "BrowserNetwork":
        link = import_module("parlour.browser.link")
        return cast("BrowserNetwork", link.BrowserNetwork(self, self._perform))

    @property
    def utc_offset(self) -> float:
        return float(Date.new().getTimezoneOffset()) * -60_000

    def now(self) -> float:
        return float(Date.now())

    def after(self, milliseconds: float, callback: Callable[[], None]) -> Cancel:
        timer = next(self._timer_ids)
        self._timers[timer] = callback
        handle = None
        if milliseconds <= REST_MS and document.hidden:
            self._unthrottled.postMessage(timer)
        else:
            handle = setTimeout(self._timer_proxy, milliseconds, timer)

        def cancel() -> None:
            self._timers.pop(timer, None)
            clearTimeout(handle)

        return cancel

    def _on_timer(self, timer: int) -> None:
        # It may yet be cancelled, while it waits at the console's gate.
        if timer in self._timers:
            self._perform(lambda: self._timers.pop(timer, lambda: None)())

    @cached_property
    def _unthrottled(self) -> dom.JsObject:
        """A hidden tab's timers ring once a second, or once a minute. Messages are not held up."""
        channel = MessageChannel.new()
        dom.listen(channel.port1, "message", lambda event: self._on_timer(event.data))
        channel.port1.start()
        return channel.port2

    def when_loaded(self, action: Action) -> None:
        self._when_loaded(action)

    def announce(self, message: str) -> None:
        self._news = message
        self.redraw()

    def speak(self) -> None:
        """After the patch. Before it, the change would cost `js/motion.js` a layout."""
        if (news := self._news) is not None:
            self._news = None
            dom.announce(news)

    def sound(self, cue: "Cue") -> None:
        window.parlourSignals.sound(to_js(cue))

    def call(self, message: str) -> None:
        window.parlourSignals.call(message)

    def focus(self, *selectors: str) -> None:
        self._focus_wanted = selectors

    def reveal(self, selector: str) -> None:
        dom.reveal(selector)

    def take_focus_request(self) -> tuple[str, ...]:
        wanted, self._focus_wanted = self._focus_wanted, ()
        return wanted

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        def report(copied: object) -> None:
            self._perform(lambda: done(bool(copied)))

        # Pages on plain HTTP have no clipboard at all.
        dom.ask(getattr(navigator, "clipboard", None), "writeText", text, then=report)
