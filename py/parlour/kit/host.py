"""What a page may ask of its surroundings, and surroundings that need no browser."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from parlour.kit.sound import Cue
    from parlour.kit.transport import Network, PaperNetwork

Cancel = Callable[[], None]


class Host(Protocol):
    """Time, focus and speech are passed in, so that a page runs the same under pytest."""

    @property
    def build(self) -> str:
        """Names this build of the site."""

    @property
    def address(self) -> str | None:
        """The page's, with no query or fragment. A file on disk has none that others could use."""

    @property
    def live(self) -> bool:
        """False while the first paint is prerendered, when no Python will answer a click."""

    @property
    def reduced_motion(self) -> bool: ...

    @property
    def watched(self) -> bool:
        """Whether anyone could see things being played out: not in a hidden tab, nor on paper."""

    @property
    def short_landscape(self) -> bool:
        """Whether the styles are using their layout for a phone on its side."""

    @property
    def portrait(self) -> bool:
        """Whether the window is at least as tall as it is wide. A change redraws the page."""

    @property
    def roomy(self) -> bool:
        """Whether the window is a desktop's, with room beside a board. A change redraws too."""

    @property
    def languages(self) -> tuple[str, ...]:
        """The player's language tags, best first."""

    @property
    def network(self) -> "Network":
        """Reaches other windows and devices. It is late code: see `when_loaded`."""

    @property
    def utc_offset(self) -> float:
        """Milliseconds by which the player's own time is ahead of UTC."""

    def now(self) -> float:
        """Milliseconds on a clock that keeps going while the tab or the device sleeps."""

    def after(self, milliseconds: float, callback: Callable[[], None]) -> Cancel:
        """Call back later, then redraw."""

    def when_loaded(self, action: Callable[[], object]) -> None:
        """Do it once the code that is imported late is here, which is usually at once."""

    def redraw(self) -> None:
        """Draw a change that came from outside an intent or a timer."""

    def announce(self, message: str) -> None:
        """Say it in the status region, even if it was the last thing said."""

    def sound(self, cue: "Cue") -> None: ...

    def call(self, message: str) -> None:
        """Put this in the tab's title whenever the tab is hidden. An empty one ends that."""

    def focus(self, *selectors: str) -> None:
        """After the next patch, focus the first of these that can take focus."""

    def reveal(self, selector: str) -> None:
        """After the next patch, scroll this into view, and leave the focus where it is."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        """Put text on the clipboard, and report whether the browser allowed it."""

    def download(self, name: str, text: str) -> None: ...

    def open_console(self) -> None: ...


@dataclass
class PaperHost:
    """A host that writes down what it is asked. Its clock moves only when told to."""

    build: str = "unbuilt"
    address: str | None = "https://example.test/game.html"
    live: bool = True
    reduced_motion: bool = False
    watched: bool = False
    short_landscape: bool = False
    portrait: bool = False
    roomy: bool = True
    languages: tuple[str, ...] = ("en",)
    time: float = 0
    utc_offset: float = 0
    announced: list[str] = field(default_factory=list)
    sounded: "list[Cue]" = field(default_factory=list)
    calling: str = ""
    focused: tuple[str, ...] = ()
    clipboard: str = ""
    downloads: dict[str, str] = field(default_factory=dict)
    console_open: bool = False
    _timers: dict[object, tuple[float, Callable[[], None]]] = field(default_factory=dict)

    @cached_property
    def network(self) -> "PaperNetwork":
        return cast("PaperNetwork", import_module("parlour.kit.transport").PaperNetwork())

    def now(self) -> float:
        return self.time

    def after(self, milliseconds: float, callback: Callable[[], None]) -> Cancel:
        timer = object()
        self._timers[timer] = (self.time + milliseconds, callback)

        def cancel() -> None:
            self._timers.pop(timer, None)

        return cancel

    def advance(self, milliseconds: float) -> None:
        """Let time pass, running each timer as it falls due."""
        end = self.time + milliseconds
        while due := [timer for timer, (time, _) in self._timers.items() if time <= end]:
            self.time, callback = self._timers.pop(min(due, key=lambda t: self._timers[t][0]))
            callback()
        self.time = end

    def when_loaded(self, action: Callable[[], object]) -> None:
        action()

    def redraw(self) -> None:
        """Paper is drawn on only by calling the page's view."""

    def announce(self, message: str) -> None:
        self.announced.append(message)

    def sound(self, cue: "Cue") -> None:
        self.sounded.append(cue)

    def call(self, message: str) -> None:
        self.calling = message

    def focus(self, *selectors: str) -> None:
        self.focused = selectors

    def reveal(self, selector: str) -> None:
        """Paper does not scroll."""

    def copy(self, text: str, done: Callable[[bool], None]) -> None:
        self.clipboard = text
        done(True)

    def download(self, name: str, text: str) -> None:
        self.downloads[name] = text

    def open_console(self) -> None:
        self.console_open = True
