"""The timeline's controls. Each does what one of `timeline`'s methods does in the REPL."""

from collections.abc import Callable
from functools import partial

from htpy import option

from parlour.browser import dom
from parlour.browser.dom import Action, JsObject
from parlour.debug.past import Entry
from parlour.debug.timeline import Timeline
from parlour.debug.tracebacks import format_error
from parlour.kit.errors import InputError
from parlour.kit.parts import render

COMMANDS = ("back", "forward", "play_on", "move", "finish", "present")


def eyes_of(seat: int | None) -> str:
    return "spectator" if seat is None else f"seat {seat}"


class Panel:
    def __init__(
        self, drawer: JsObject, timeline: Timeline, perform: Callable[[Action], None]
    ) -> None:
        self._timeline, self._perform = timeline, perform
        self._switch = drawer.querySelector("[data-key=timeline]")
        self._element = drawer.querySelector(".console-timeline")
        self._steps, self._eyes, self._changes = (
            drawer.querySelector(f".console-{part}") for part in ("steps", "eyes", "changes")
        )
        self._entries: list[Entry] = []
        self._seats: list[int | None] = []
        self._drawn: object = None
        self._problem: str | None = None
        dom.listen(self._steps, "change", self._on_step)
        dom.listen(self._eyes, "change", self._on_eyes)

    @property
    def shown(self) -> bool:
        return not self._element.hidden

    def show(self, shown: bool) -> None:
        self._element.hidden, self._switch.ariaExpanded = not shown, str(shown).lower()
        self._drawn = None

    def press(self, command: str) -> None:
        self._do(getattr(self._timeline, command))

    def draw(self) -> None:
        try:
            self._draw()
        except InputError as error:
            self._changes.textContent = f"{str(error).capitalize()}."
        except Exception as error:  # a patched view may raise anything
            self._changes.textContent = format_error(error)

    def _on_step(self, _event: JsObject) -> None:
        self._do(partial(self._timeline.go, self._steps.selectedIndex))

    def _on_eyes(self, _event: JsObject) -> None:
        self._do(partial(self._timeline.look, self._seats[self._eyes.selectedIndex]))

    def _do(self, command: Action) -> None:
        def attempt() -> None:
            self._drawn = self._problem = None
            try:
                command()
            except InputError as error:
                self._problem = f"{str(error).capitalize()}."
                dom.announce(self._problem)

        self._perform(attempt)

    def _draw(self) -> None:
        timeline = self._timeline
        past, step, seat = timeline.past, timeline.step, timeline.seat
        if self._drawn == (now := (past, past.last, step, seat, timeline.playing)):
            return
        problem, self._problem, self._drawn = self._problem, None, now
        self._list([Entry(0, None, "the start"), *past.entries(seat)])
        if past.eyes != self._seats:
            self._seats = past.eyes
            self._eyes.innerHTML = str(render(option[eyes_of(each)] for each in self._seats))
        self._steps.selectedIndex, self._eyes.selectedIndex = step, self._seats.index(seat)
        dom.scroll_to(self._steps.options.item(step))
        self._changes.textContent = problem or repr(timeline.changes())
        idle = step == past.last and not timeline.playing
        usable = {"back": step > 0, "forward": step < past.last, "play_on": step < past.last}
        for key, can in (usable | {"move": idle, "finish": idle, "stop": timeline.playing}).items():
            self._element.querySelector(f"[data-key={key}]").ariaDisabled = str(not can).lower()

    def _list(self, entries: list[Entry]) -> None:
        """A game mostly grows at its end, and a long list is dear to make again."""
        if entries[: len(self._entries)] != self._entries:
            self._entries, self._steps.innerHTML = [], ""
        news, self._entries = entries[len(self._entries) :], entries
        self._steps.insertAdjacentHTML("beforeend", str(render(option[str(it)] for it in news)))
