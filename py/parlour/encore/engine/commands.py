"""Everything that a player can ask of the table, as values that print as Python.

>>> command = Play("hand0.3", "centre", baton=True)
>>> from_json(to_json(command))
Play(card='hand0.3', slot='centre', baton=True)
"""

from collections.abc import Callable
from dataclasses import MISSING, dataclass, fields
from typing import Literal, get_args

from parlour.kit.errors import InputError

__all__ = [
    "DESK_ZONES",
    "SLOTS",
    "Activate",
    "Answer",
    "Command",
    "Concede",
    "DeskCommand",
    "DeskDraw",
    "DeskEnergy",
    "DeskMove",
    "DeskTurn",
    "DeskZone",
    "Pass",
    "Play",
    "Slot",
    "Undo",
    "from_json",
    "to_json",
]

Slot = Literal["left", "centre", "right"]
DeskZone = Literal["hand", "stage", "waiting_room", "success", "deck_top", "deck_bottom"]
SLOTS: tuple[Slot, ...] = get_args(Slot)
DESK_ZONES: tuple[DeskZone, ...] = get_args(DeskZone)

_LONGEST_ID = 40
_MOST_PICKS = 120


@dataclass(frozen=True)
class Command:
    """A well-formed request. Whether the rules allow it is for the session to say."""

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            is_valid, expected = _FIELDS[name]
            if not is_valid(value):
                raise InputError(f"{type(self).__name__}: {name} must be {expected}")


@dataclass(frozen=True)
class Play(Command):
    """Play a member from hand, at full cost or by baton pass."""

    card: str
    slot: Slot
    baton: bool = False


@dataclass(frozen=True)
class Activate(Command):
    """Use an activated ability, counted from 0 among all the abilities of its card."""

    card: str
    ability: int = 0


@dataclass(frozen=True)
class Pass(Command):
    """End the Main phase."""


@dataclass(frozen=True)
class Answer(Command):
    """Answer the prompt numbered `step` with the IDs of candidates, or decline it with `skip`."""

    step: int
    picks: tuple[str, ...] = ()
    skip: bool = False

    def __post_init__(self) -> None:
        picks: object = self.picks
        if isinstance(picks, list):
            object.__setattr__(self, "picks", tuple(picks))
        super().__post_init__()


@dataclass(frozen=True)
class Concede(Command):
    """Give the game up, at any moment."""


@dataclass(frozen=True)
class Undo(Command):
    """Take back this seat's last command and all that followed it. One step only."""


@dataclass(frozen=True)
class DeskCommand(Command):
    """An adjustment outside the rules, made during a Main phase at the test desk."""


@dataclass(frozen=True)
class DeskDraw(DeskCommand):
    """Draw a card for `player`."""

    player: int


@dataclass(frozen=True)
class DeskMove(DeskCommand):
    """Move a card to a zone of its owner. The stage needs a slot."""

    card: str
    zone: DeskZone
    slot: Slot = "centre"


@dataclass(frozen=True)
class DeskTurn(DeskCommand):
    """Turn a stage member from active to waiting, or back."""

    card: str


@dataclass(frozen=True)
class DeskEnergy(DeskCommand):
    """Set the energy zone of `player`, which holds twelve cards at most."""

    player: int
    active: int
    waiting: int = 0


def to_json(command: Command) -> dict[str, object]:
    """The command as data that is ready for `json.dumps`."""
    values = {k: list(v) if isinstance(v, tuple) else v for k, v in vars(command).items()}
    return {"kind": type(command).__name__, **values}


def from_json(data: object) -> Command:
    """Read what `to_json` wrote. Anything else raises InputError."""
    if not isinstance(data, dict):
        raise InputError(f"a command must be an object, not {type(data).__name__}")
    name = data.get("kind")
    if not isinstance(name, str) or name not in _KINDS:
        raise InputError(f"a command's kind must be one of {', '.join(_KINDS)}")
    values = {key: value for key, value in data.items() if key != "kind"}
    known = fields(_KINDS[name])
    if values.keys() - {field.name for field in known}:
        names = ", ".join(["kind", *(field.name for field in known)])
        raise InputError(f"{name}: the only fields are {names}")
    for field in known:
        if field.default is MISSING and field.name not in values:
            raise InputError(f"{name}: {field.name} is missing")
    return _KINDS[name](**values)


def _is_id(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_ID


def _are_ids(value: object) -> bool:
    return isinstance(value, tuple) and len(value) <= _MOST_PICKS and all(map(_is_id, value))


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value < 10**9


_Check = tuple[Callable[[object], bool], str]
_COUNT: _Check = (_is_count, "a whole number, 0 or more")
_FLAG: _Check = (lambda value: isinstance(value, bool), "true or false")
_FIELDS: dict[str, _Check] = {
    "card": (_is_id, "the ID of a card on the table"),
    "slot": (lambda value: value in SLOTS, f"one of {', '.join(SLOTS)}"),
    "zone": (lambda value: value in DESK_ZONES, f"one of {', '.join(DESK_ZONES)}"),
    "player": (lambda value: type(value) is int and value in (0, 1), "0 or 1"),
    "picks": (_are_ids, f"a list of at most {_MOST_PICKS} candidate IDs"),
    "baton": _FLAG,
    "skip": _FLAG,
    "ability": _COUNT,
    "step": _COUNT,
    "active": _COUNT,
    "waiting": _COUNT,
}
_KINDS: dict[str, type[Command]] = {
    kind.__name__: kind
    for kind in (Play, Activate, Pass, Answer, Concede, Undo, *DeskCommand.__subclasses__())
}
