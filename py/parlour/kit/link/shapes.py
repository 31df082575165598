"""Holding data from the other side to the types that we declare for it."""

import re
from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from parlour.kit.errors import InputError

T = TypeVar("T")

_Check = Callable[[Any, str], object]
"""Takes a value and the name of its place, and raises InputError if the value is unfit."""

_LARGEST_NUMBER = 2**53
_SURROGATE = re.compile("[\ud800-\udfff]")


def conform(value: Any, shape: type[T], place: str = "the message") -> T:
    """The value, if it is JSON of this shape: TypedDicts, lists, dicts, literals and unions."""
    _checker(cast("Any", shape))(value, place)
    return value  # type: ignore[no-any-return]


@cache
def _checker(shape: Any) -> _Check:
    """Worked out once for each type, since a view is checked after every move."""
    origin, arguments = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        return _record(shape)
    if origin is Literal:
        return _test(lambda value: isinstance(value, str) and value in arguments, "a known word")
    if origin in (Union, UnionType):
        (other,) = (_checker(argument) for argument in arguments if argument is not NoneType)
        return lambda value, place: value is None or other(value, place)
    if origin in (list, dict):
        return _collection(origin, *map(_checker, arguments))
    if shape is int:
        return _test(lambda value: type(value) is int and abs(value) < _LARGEST_NUMBER, "a number")
    if shape is str:
        return _test(_is_text, "text")
    if shape is object:
        return lambda value, place: None
    return _test(lambda value: type(value) is shape, f"a {shape.__name__}")


def _is_text(value: object) -> bool:
    """JSON can spell half of a surrogate pair, which cannot be encoded again."""
    return isinstance(value, str) and (value.isascii() or not _SURROGATE.search(value))


def _test(passes: Callable[[Any], bool], expected: str) -> _Check:
    def check(value: object, place: str) -> None:
        if not passes(value):
            raise InputError(f"{place} is not {expected}")

    return check


def _collection(kind: type, *checks: _Check) -> _Check:
    is_kind = _checker(kind)

    def check(value: Any, place: str) -> None:
        is_kind(value, place)
        for parts in value.items() if kind is dict else zip(value):
            for check_part, part in zip(checks, parts, strict=True):
                check_part(part, place)

    return check


def _record(shape: Any) -> _Check:
    fields = {name: _checker(hint) for name, hint in get_type_hints(shape).items()}
    is_dict = _checker(dict)

    def check(value: Any, place: str) -> None:
        is_dict(value, place)
        if missing := shape.__required_keys__ - value.keys():
            raise InputError(f"{place} has no {min(missing)}")
        if value.keys() - fields.keys():
            raise InputError(f"{place} has a field that does not belong there")
        for name, item in value.items():
            fields[name](item, name)

    return check
