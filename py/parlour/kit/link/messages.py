"""What crosses the link: one JSON object a message, named by its `kind`."""

import json
import re
from collections.abc import Mapping
from itertools import accumulate
from math import isfinite
from typing import Any, Literal, TypedDict

from parlour.kit.errors import InputError
from parlour.kit.link.edits import Edit
from parlour.kit.link.shapes import conform

LARGEST_GUEST_MESSAGE = 4 * 1024
LARGEST_HOST_MESSAGE = 128 * 1024
"""Characters in one message, all of which are ASCII."""
_MOST_LEVELS = 16


class Hello(TypedDict):
    """Who the guest is, and what it has so far."""

    kind: Literal["hello"]
    game: str
    build: str
    round: int
    version: int
    log_length: int


class Do(TypedDict):
    kind: Literal["do"]
    version: int
    command: object


class Welcome(TypedDict):
    """The answer to every hello."""

    kind: Literal["welcome"]
    game: str
    build: str


class Log(TypedDict):
    """Entries of a log that only grows, until a new round begins another."""

    kind: Literal["log"]
    round: int
    start: int
    entries: list[object]


class Stamp(TypedDict):
    round: int
    version: int
    log_length: int


class State(Stamp):
    kind: Literal["state"]
    view: object


class Change(Stamp):
    """A state, told as edits to the one whose version is one less."""

    kind: Literal["change"]
    edits: list[Edit]


class Refused(TypedDict):
    kind: Literal["refused"]
    version: int
    reason: str


FromGuest = Hello | Do
FromHost = Welcome | Log | State | Change | Refused

_FROM_GUEST = {"hello": Hello, "do": Do}
_FROM_HOST = {"welcome": Welcome, "log": Log, "state": State, "change": Change, "refused": Refused}


def write(message: object) -> str:
    return json.dumps(message, separators=(",", ":"))


def read_from_guest(text: str) -> FromGuest:
    return _read(text, _FROM_GUEST, LARGEST_GUEST_MESSAGE)  # type: ignore[no-any-return]


def read_from_host(text: str) -> FromHost:
    return _read(text, _FROM_HOST, LARGEST_HOST_MESSAGE)  # type: ignore[no-any-return]


def _read(text: str, shapes: Mapping[str, Any], limit: int) -> Any:
    if len(text) > limit:
        raise InputError(f"the message is too large: the limit is {limit // 1024} KB")
    if _depth(text) > _MOST_LEVELS:
        raise InputError("the message is nested too deeply")
    try:
        data = json.loads(text, parse_float=_finite, parse_constant=_finite)
    except ValueError:
        raise InputError("the message is not JSON") from None
    kind = data.get("kind") if isinstance(data, dict) else None
    if not isinstance(kind, str) or kind not in shapes:
        raise InputError("the message is of no known kind")
    return conform(data, shapes[kind])


def _finite(number: str) -> float:
    """Python reads NaN, Infinity and 1e999, which no game sends."""
    if not isfinite(value := float(number)):
        raise ValueError(number)
    return value


def _depth(text: str) -> int:
    """Measured before parsing, because deep JSON overflows the browser's stack, not Python's."""
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = re.sub(r"[^][{}]+", "", outside_strings)
    return max(accumulate(1 if bracket in "[{" else -1 for bracket in brackets), default=0)
