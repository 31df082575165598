"""The New game sheet as a component: a form of plain strings, and the settings that it means."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import TypeVar

from htpy import Element

from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.page import one_of
from parlour.tribun.engine.clocks import LARGEST_TIME, MINUTE, SECOND, Allowance, TimeControl
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import BLACK, COLOUR_NAMES, WHITE
from parlour.tribun.formats import setups
from parlour.tribun.page.views import new_game as views
from parlour.tribun.page.words import SIDES

__all__ = ["NewGame", "Settings"]

T = TypeVar("T")

_PRESETS = {
    "blitz": Allowance(3 * MINUTE, 0, 2 * SECOND),
    "standard": Allowance(),
    "long": Allowance(15 * MINUTE, 30 * SECOND, 0),
}
_TIMES = {"initial": MINUTE, "buffer": SECOND, "increment": SECOND}
_CHOICES = {
    "opponent": "computer",
    "level": "1",
    "side": "black",
    "first": "black",
    "clocks": "none",
    "armies": "traditional",
    "shared": "on",
    "black-flip": "off",
    "white-flip": "off",
}
_TEXTS = {
    "position": "",
    "game-time": "",
    **{f"{side}-code": setups.grouped(setups.TRADITIONAL) for side in COLOUR_NAMES},
    **{
        f"{side}-{part}": str(getattr(Allowance(), part) // unit)
        for side in COLOUR_NAMES
        for part, unit in _TIMES.items()
    },
}


@dataclass(frozen=True)
class Settings:
    level: int | None = 1
    """The computer's level, or None for two people."""
    side: int = BLACK
    """The person's colour against the computer, or against another screen."""
    position: Position = field(default_factory=Position.start)
    control: TimeControl | None = None
    remote: bool = False


class NewGame:
    def __init__(
        self, host: Host, begin: Callable[[Settings], object], random: Random | None = None
    ) -> None:
        self._host = host
        self._begin = begin
        self._random = random or Random()
        self._form = _CHOICES | _TEXTS
        self._problems: dict[str, str] = {}
        self._preview: Position | None = None
        self.settings = Settings()
        """What the form last meant when it had no fault."""

    def view(self, *, remote: bool = False) -> Element:
        sizes = {
            name: setups.army_size(setups.decode(self._form[name]))
            for name in self._code_fields()
            if self._form["armies"] == "codes" and name not in self._problems
        }
        form = views.Form(self._form, self._problems, sizes, self._preview)
        return views.sheet(form, remote=remote)

    def on_setup_choose(self, name: str, option: str) -> None:
        options = views.OPTIONS[one_of(views.OPTIONS, name, "choice")]
        self._change(name, one_of(options, option, "option"))

    def on_setup_type(self, name: str, text: str) -> None:
        self._change(one_of(_TEXTS, name, "field"), text)

    def on_setup_random(self, name: str) -> None:
        code = setups.grouped(setups.encode(setups.random_army(self._random)))
        self._change(one_of(self._code_fields(), name, "field for a code"), code)
        self._host.announce(f"A random army: {code}.")

    def on_setup_start(self) -> None:
        self._interpret()
        if not self._problems:
            self._begin(self.settings)
            return
        name, problem = next(iter(self._problems.items()))
        self._host.announce(problem)
        self._host.focus(f"#setup-{name}")

    def _change(self, name: str, value: str) -> None:
        self._form[name] = value
        self._interpret()

    def _interpret(self) -> None:
        """Read the whole form, drawing any lots afresh, and note the fault of each field."""
        self._problems = {}
        control, position = self._control(), self._position()
        self._preview = position
        if position and not self._problems:
            level = int(self._form["level"]) if self._form["opponent"] == "computer" else None
            remote = self._form["opponent"] == "remote"
            self.settings = Settings(level, self._colour("side"), position, control, remote)

    def _read(self, name: str, reader: Callable[[str], T]) -> T | None:
        try:
            return reader(self._form[name])
        except InputError as error:
            message = str(error)
            self._problems[name] = f"{message[0].upper()}{message[1:]}."
            return None

    def _colour(self, name: str) -> int:
        if self._form[name] == "random":
            return self._random.choice((BLACK, WHITE))
        return COLOUR_NAMES.index(self._form[name])

    def _code_fields(self) -> tuple[str, str]:
        return "black-code", "black-code" if self._form["shared"] == "on" else "white-code"

    def _position(self) -> Position | None:
        form = self._form
        if form["armies"] == "traditional":
            return Position.start(self._colour("first"))
        if form["armies"] == "position":
            return self._read("position", _playable)
        armies = [self._read(name, setups.decode) for name in self._code_fields()]
        if None in armies:
            return None
        black, white = (form[name] for name in self._code_fields())
        flips = (form["black-flip"] == "on", form["white-flip"] == "on")
        return setups.setup_position(black, white, flips, self._colour("first"))

    def _control(self) -> TimeControl | None:
        if self._form["clocks"] != "custom":
            preset = _PRESETS.get(self._form["clocks"])
            return TimeControl(preset, preset) if preset else None
        black, white = self._allowance(BLACK), self._allowance(WHITE)
        limit = self._time("game-time", "The game’s limit", MINUTE)
        return TimeControl(black, white, limit or None) if black and white else None

    def _allowance(self, colour: int) -> Allowance | None:
        side, owner = COLOUR_NAMES[colour], f"{SIDES[colour]}’s"
        times = [
            self._time(f"{side}-{part}", f"{owner} {views.TIMES[part][0].lower()}", unit)
            for part, unit in _TIMES.items()
        ]
        if None in times:
            return None
        return self._read(f"{side}-initial", lambda _: Allowance(*(time or 0 for time in times)))

    def _time(self, name: str, title: str, unit: int) -> int | None:
        return self._read(name, lambda text: _milliseconds(text, title, unit))


def _milliseconds(text: str, title: str, unit: int) -> int:
    """An empty field is no time, and a decimal comma is as good as a point."""
    number = text.strip().replace(",", ".") or "0"
    is_number = re.fullmatch(r"\d{1,6}\.?|\d{0,6}\.\d{1,2}", number)
    if is_number and float(number) * unit <= LARGEST_TIME:
        return round(float(number) * unit)
    units = "minutes" if unit == MINUTE else "seconds"
    raise InputError(f"{title} is a number of {units} from 0 to {LARGEST_TIME // unit}")


def _playable(text: str) -> Position:
    position = Position.parse(text)
    if position.over:
        raise InputError("the game is already over in this position")
    return position
