"""Readers that turn TOML values into typed ones, noting each problem and carrying on."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple, NoReturn, TypeVar

from parlour.encore.formats.problems import MOST_PROBLEMS, quoted

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)
Path = tuple[str | int, ...]
Reader = Callable[[object], T]


class Fault(NamedTuple):
    path: Path
    cause: str


class FaultsError(Exception):
    """Travels up from a bad value, gaining its path and its neighbours' faults on the way."""

    def __init__(self, faults: list[Fault]) -> None:
        self.faults = faults


def refuse(*causes: str) -> NoReturn:
    raise FaultsError([Fault((), cause) for cause in causes])


def _read_all(parts: Iterable[tuple[str | int, Reader[T], object]], faults: list[Fault]) -> list[T]:
    values = []
    for key, read, value in parts:
        try:
            values.append(read(value))
        except FaultsError as error:
            faults += [Fault((key, *path), cause) for path, cause in error.faults]
        if len(faults) > MOST_PROBLEMS:
            break
    if faults:
        raise FaultsError(faults[: MOST_PROBLEMS + 1])
    return values


def table(value: object, fields: Mapping[str, Reader[Any]], *needed: str) -> dict[str, Any]:
    """A table whose keys are all in `fields`, and include the `needed` ones."""
    if not isinstance(value, dict):
        refuse("expected a table such as { key = value }")
    faults = [Fault((), f"{key} is missing") for key in needed if key not in value]
    faults += [Fault((), unknown("key", key, fields)) for key in value if key not in fields]
    known = [key for key in value if key in fields]
    values = _read_all([(key, fields[key], value[key]) for key in known], faults)
    return dict(zip(known, values, strict=True))


def several(read: Reader[T]) -> Reader[tuple[T, ...]]:
    """A list, where a single item needs no brackets."""

    def reader(value: object) -> tuple[T, ...]:
        items = value if isinstance(value, list) else [value]
        return tuple(_read_all([(n, read, item) for n, item in enumerate(items, 1)], []))

    return reader


def number(least: int, most: int = 99) -> Reader[int]:
    def reader(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            refuse(f"expected a whole number from {least} to {most}")
        return value

    return reader


def one_of(words: Iterable[E]) -> Reader[E]:
    by_value = {word.value: word for word in words}

    def reader(value: object) -> E:
        word = phrase(value)
        if word not in by_value:
            refuse(unknown("word", word, by_value))
        return by_value[word]

    return reader


def phrase(value: object) -> str:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= 60 or not value.isprintable():
        refuse("expected 1 to 60 characters of text in quotes")
    return value.strip()


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        refuse("expected true or false")
    return value


def unknown(what: str, word: str, known: Iterable[str]) -> str:
    return f"unknown {what} {quoted(word)}; use one of {', '.join(known)}"
