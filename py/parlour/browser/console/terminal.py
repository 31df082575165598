"""The drawer as the console's terminal: what it shows of a pause, and how it waits for an entry."""

import asyncio
from collections.abc import Callable
from typing import Protocol

from js import document
from pyodide.ffi import can_run_sync

from parlour.browser import dom
from parlour.browser.console.field import Field
from parlour.browser.console.output import Output
from parlour.browser.console.panel import Panel, eyes_of
from parlour.browser.console.suspension import Entrance, let_the_browser_run, wait_for
from parlour.browser.console.watchdog import Watchdog
from parlour.browser.dom import Action, JsObject
from parlour.browser.faults import Faults
from parlour.debug.console import Console
from parlour.debug.terminal import PDB, Kind
from parlour.kit.page import Page


class App(Protocol):
    """The page's loop."""

    page: Page
    faults: Faults
    enter: Callable[[Action], None]

    def perform(self, action: Action) -> None: ...

    def carry_out(self, action: Action) -> None: ...


class DrawerTerminal:
    """`reveal` opens the drawer."""

    def __init__(self, app: App, element: JsObject, reveal: Callable[[], None]) -> None:
        self._element, self._reveal = element, reveal
        self._output, self.field = Output(element), Field(element.querySelector("textarea"))
        self._entrance, self._watchdog = Entrance(), Watchdog(self._give_way)
        self.watch, self.stoppable = self._watchdog.watch, self._watchdog.everywhere
        self._answer: asyncio.Future[str | BaseException] | None = None
        self._prompt = ""
        self._shown: object = None
        self.console = Console(app.page, self, app.carry_out)
        self.panel = Panel(element, self.console.timeline, app.perform)

    @property
    def width(self) -> int:
        return self._output.width

    @property
    def visible(self) -> bool:
        return not self._element.hidden

    @property
    def can_wait(self) -> bool:
        return bool(can_run_sync()) and self._answer is None

    @property
    def prompt(self) -> str:
        """Empty for `input()`, which has printed its own."""
        return self._prompt if self._answer else PDB if self.console.breaks.post_mortem else ">>>"

    def write(self, kind: Kind, text: str) -> None:
        self.console.transcript.show(text)
        self._output.write(kind, text)

    def offer(self, text: str) -> None:
        self.field.set(text + "\n")

    def suspendably(self, callback: Callable[[], None]) -> None:
        def call() -> None:
            callback()
            self.refresh()

        self._entrance(call)

    def wait(self, prompt: str) -> str:
        self._answer, self._prompt = asyncio.get_event_loop().create_future(), prompt
        self._reveal()
        self.refresh()
        self._output.scroll_to_the_end()
        if isinstance(answer := wait_for(self._answer), BaseException):
            raise answer
        return answer

    def enter(self, text: str) -> None:
        if self._answer:
            self.write("input", f"{self._prompt} {text}\n" if self._prompt else f"{text}\n")
            self._give(text)
        elif text.strip():
            self.console.enter(text)
            self.refresh()

    def stop(self) -> None:
        if self._answer:
            self._give(KeyboardInterrupt())
        else:
            self._watchdog.stop()
            self.console.stop()

    def hang_up(self) -> None:
        """Nothing may be left waiting for a drawer that is closed."""
        self.console.breaks.hang_up()
        if self._answer:
            self._give(EOFError("the console was closed"))
        elif self.console.gate.held:
            self.stop()
        if self.console.timeline.away:
            self.panel.press("present")

    def refresh(self) -> None:
        console, held = self.console, self.console.gate.held
        if self.visible and self.panel.shown and not held:
            self.panel.draw()
        self._output.flush()
        busy = (console.running or held) and not self._answer
        self._output.element.ariaBusy = str(busy).lower()
        if self._shown != (shown := (held, self.prompt, self._banner())):
            self._shown = shown
            self._show(*shown)

    def _show(self, held: bool, prompt: str, words: str) -> None:
        find = self._element.querySelector
        document.getElementById("app").inert = held
        find(".console-prompt span").textContent = prompt or "?"
        find("[data-key=next]").hidden = not (held and prompt == PDB)
        find("[data-key=continue]").hidden = prompt != PDB
        find("[data-key=present]").hidden = held
        find(".console-banner").hidden = not words
        document.documentElement.toggleAttribute("data-banner", bool(words))
        if words != find(".console-banner p").textContent:
            find(".console-banner p").textContent = words
            dom.announce(words or "Back in the game.")

    def _banner(self) -> str:
        timeline = self.console.timeline
        if self.console.gate.held:
            waiting = "in the debugger" if self._prompt else "for input()"
            return f"Paused {waiting}" if self._answer else "Paused while Python runs"
        if not timeline.away:
            return ""
        eyes = f", as {eyes_of(timeline.seat)}" * (timeline.seat != timeline.past.seat)
        return f"Step {timeline.step} of {len(timeline)}{eyes}"

    def _give(self, answer: str | BaseException) -> None:
        assert self._answer is not None
        self._answer.set_result(answer)
        self._answer, self._output.element.ariaBusy = None, "true"

    def _give_way(self) -> None:
        with self.console.gate.hold():
            self.refresh()
            let_the_browser_run()
