"""A page: screen state that takes intents and gives a view."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple, Protocol

from htpy import Node

from parlour.kit.errors import InputError
from parlour.kit.host import Host


class Key(NamedTuple):
    """A key press, named as `KeyboardEvent.key` names it."""

    name: str
    shift: bool = False
    target: str | None = None
    """The focused element's click intent: empty if it has none, and None if nothing has focus."""


class Logged(Protocol):
    @property
    def log(self) -> Sequence[str]:
        """The commands so far, as lines of Python that replay on a fresh `game`."""


class Page(ABC):
    """The intent `release r2c3` calls `on_release("r2c3")`; the view is then drawn again."""

    refuge: tuple[str, ...] = ("button",)
    """Selectors, best first, for where focus goes when a redraw takes away its holder."""

    game: Logged
    """What the console calls `game`. Its commands redraw the page, as taps do."""

    examples: ClassVar[Mapping[str, str]] = {}
    """Things to try in the console, and what each does."""

    def __init__(self, host: Host) -> None:
        self.host = host

    @abstractmethod
    def view(self) -> Node: ...

    @property
    def log(self) -> Sequence[str]:
        """What the console calls `log`: lines that bring a fresh page to this game."""
        return self.game.log

    @property
    def busy(self) -> bool:
        """Whether input is locked for a presentation."""
        return False

    @property
    def in_progress(self) -> bool:
        """Whether leaving would lose something. Nothing is stored, so the browser asks first."""
        return False

    def handle(self, intent: str, *arguments: str) -> None:
        handler = getattr(self, f"on_{intent}", None)
        if handler is None:
            raise InputError(f"{type(self).__name__} has no intent {intent!r}")
        handler(*arguments)

    def receive(self, intent: str, name: str, data: bytes) -> None:
        """Take a file that the player opened through a `file_button`."""
        getattr(self, f"on_{intent}")(name, data)

    def put_away(self) -> None:  # noqa: B027
        """The page is being left, and the browser may bring it back just as it is."""

    @property
    def language_tag(self) -> str:
        return "en"

    def on_console(self) -> None:
        self.host.open_console()

    def press(self, key: Key) -> bool:
        """Take a key, and say whether it was used. Native buttons need no help from here."""
        return False
