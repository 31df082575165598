"""Holding data from the other side to the types that we declare for it."""

import re
from collections.abc import Callable
from functools import cache
from itertools import chain, repeat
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

_Check = Callable[[Any, str, Any], object]
"""Takes a value, the name of its place and what was there before. Raises InputError if unfit."""

_NOTHING = object()

_LARGEST_NUMBER = 2**53
_SURROGATE = re.compile("[\ud800-\udfff]")


def conform(value: Any, shape: type[T], place: str = "the message", *, fit: object = _NOTHING) -> T:
    """The value, if it is JSON of this shape: TypedDicts, lists, dicts, literals and unions.

    `fit` is one that has passed already. Parts that the two share are not checked again.
    """
    _checker(cast("Any", shape))(value, place, fit)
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
        return lambda value, place, fit: value is None or other(value, place, fit)
    if origin in (list, dict):
        return (_list if origin is list else _mapping)(*map(_checker, arguments))
    if shape is int:
        return _test(lambda value: type(value) is int and abs(value) < _LARGEST_NUMBER, "a number")
    if shape is str:
        return _test(_is_text, "text")
    if shape is object:
        return lambda value, place, fit: None
    return _test(lambda value: type(value) is shape, f"a {shape.__name__}")


def _is_text(value: object) -> bool:
    """JSON can spell half of a surrogate pair, which cannot be encoded again."""
    return isinstance(value, str) and (value.isascii() or not _SURROGATE.search(value))


def _test(passes: Callable[[Any], bool], expected: str) -> _Check:
    def check(value: object, place: str, fit: object) -> None:
        if not passes(value):
            raise InputError(f"{place} is not {expected}")

    return check


def _list(check_item: _Check) -> _Check:
    is_list = _checker(list)

    def check(value: Any, place: str, fit: Any) -> None:
        is_list(value, place, fit)
        fits = chain(fit if isinstance(fit, list) else (), repeat(_NOTHING))
        for item, fit_item in zip(value, fits, strict=False):
            if item is not fit_item:
                check_item(item, place, fit_item)

    return check


def _mapping(check_key: _Check, check_item: _Check) -> _Check:
    is_dict = _checker(dict)

    def check(value: Any, place: str, fit: Any) -> None:
        is_dict(value, place, fit)
        for key, item, fit_item in _changed(value, fit):
            check_key(key, place, _NOTHING)
            check_item(item, place, fit_item)

    return check


def _record(shape: Any) -> _Check:
    fields = {name: _checker(hint) for name, hint in get_type_hints(shape).items()}
    is_dict = _checker(dict)

    def check(value: Any, place: str, fit: Any) -> None:
        is_dict(value, place, fit)
        if missing := shape.__required_keys__ - value.keys():
            raise InputError(f"{place} has no {min(missing)}")
        if value.keys() - fields.keys():
            raise InputError(f"{place} has a field that does not belong there")
        for name, item, fit_item in _changed(value, fit):
            fields[name](item, name, fit_item)

    return check


def _changed(value: dict[str, object], fit: object) -> list[tuple[str, object, object]]:
    """Each key whose item is new, with that item and the one before it."""
    before = fit if isinstance(fit, dict) else {}
    return [
        (key, item, fit_item)
        for key, item in value.items()
        if item is not (fit_item := before.get(key, _NOTHING))
    ]
