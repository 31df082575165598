"""TOML within limits: in a browser, deep recursion kills the interpreter outright."""

import re
import tomllib
from typing import Any

from parlour.kit.errors import InputError
from parlour.kit.text import plain

__all__ = ["load_toml"]

DEEPEST = 24
LONGEST_LINE = 1000

# A string that is never closed matches too, or the search would start again from inside it.
_STRINGS_AND_COMMENTS = (
    r'"""(?:\\.?|[^\\])*?(?:"{3,5}|\Z)',
    r'"(?:\\.|[^"\\\n])*"?',
    r"'{3}.*?(?:'{3,5}|\Z)",
    r"'[^'\n]*'?",
    r"#[^\n]*",
)


def load_toml(text: str) -> dict[str, Any]:
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise InputError(f"the line is longer than {LONGEST_LINE} characters", line=number)
    _check_nesting(text)
    try:
        data = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _explained(error, lines) from None
    if _too_deep(data):
        raise InputError(f"tables nest more than {DEEPEST} deep")
    return data


def _explained(error: tomllib.TOMLDecodeError, lines: list[str]) -> InputError:
    cause, _, place = str(error).rpartition(" (at ")
    if not (found := re.fullmatch(r"line (\d+), column (\d+)\)", place)):
        return InputError(f"this is not TOML: {cause}", line=len(lines))
    line, column = map(int, found.groups())
    typed = lines[line - 1][column - 1 : column]
    if plain(typed) != typed:
        cause = f"write {plain(typed)} in place of {typed}"
    return InputError(f"this is not TOML: {cause}", line=line, column=column)


def _check_nesting(text: str) -> None:
    """Dots count as well as brackets, since tomllib takes quadratic time over a dotted key."""
    depth = dots = 0
    for token in re.finditer("|".join((*_STRINGS_AND_COMMENTS, r"([][{}.,=\n])")), text, re.DOTALL):
        if sign := token[1]:
            depth += (sign in "[{") - (sign in "]}")
            dots = dots + 1 if sign == "." else 0
            if max(depth, dots) > DEEPEST:
                line = text.count("\n", 0, token.start()) + 1
                raise InputError(f"tables and lists nest more than {DEEPEST} deep", line=line)


def _too_deep(value: object) -> bool:
    """A header, a dotted key and brackets may each be within the limit, and pass it together."""
    level = [value]
    for _ in range(DEEPEST):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    return bool(level)
