"""The groups, units and names that a set may use, and how a card comes to carry its own."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, cast

from parlour.encore.cards.groups import Named
from parlour.encore.cards.terms import LANGUAGES
from parlour.encore.formats.values import Reader, phrase, refuse, table, unknown
from parlour.kit.content import content_folder

__all__ = ["Glossary", "declarations", "named", "names", "shipped_groups", "spelled_out"]

Glossary = Mapping[str, Mapping[str, Mapping[str, str]]]
"""Under "group", "unit" and "name", each word with its name in each language."""

_KEYS = {"groups": "group", "units": "unit", "group": "group", "unit": "unit", "name": "name"}


class _Undeclared(NamedTuple):
    cause: str


@cache
def shipped_groups() -> Glossary:
    folder = content_folder("cards")
    if (parsed := folder / "groups.parsed").exists():  # in a page
        return cast("Glossary", json.loads(parsed.read_bytes()))
    from parlour.encore.formats.toml import load_toml

    return load_toml((folder / "groups.toml").read_text("utf-8-sig"))


def names(value: object) -> dict[str, str]:
    """A name in every language. One that is given in a single language serves for the rest."""
    if not isinstance(value, dict):
        return dict.fromkeys(LANGUAGES, phrase(value))
    if not (given := table(value, dict.fromkeys(LANGUAGES, phrase))):
        refuse(f"give a name in {' or '.join(LANGUAGES)}")
    return dict.fromkeys(LANGUAGES, next(iter(given.values()))) | given


def declarations(value: object) -> dict[str, dict[str, str]]:
    """A `[group]` or a `[unit]` table."""
    return table(value, {phrase(key): names for key in (value if isinstance(value, dict) else ())})


def named(value: object) -> str:
    """A word as `spelled_out` leaves it."""
    if isinstance(value, _Undeclared):
        refuse(value.cause)
    if not isinstance(value, dict):
        return phrase(value)
    if "id" not in value:
        return Named.of(names(value)["en"], names(value))
    fields: dict[str, Reader[Any]] = {"id": phrase, "name": names}
    found = table(value, fields, *fields)
    return Named.of(found["id"], found["name"])


def spelled_out(card: dict[str, Any], glossary: Glossary) -> dict[str, Any]:
    """A card's table with the names of all that it mentions, so that it can stand alone."""

    def walk(value: object, what: str | None) -> object:
        if isinstance(value, list):
            return [walk(item, what) for item in value]
        if isinstance(value, dict) and not what:
            return {key: walk(part, _KEYS.get(key)) for key, part in value.items()}
        if not (what and isinstance(value, str)):
            return value
        known = glossary.get(what, {})
        if found := known.get(word := value.strip()):
            return {"id": found["en"] if what == "name" else word, "name": found}
        if what == "name":
            return value
        return _Undeclared(f"{unknown(what, word, known)}, or declare it under [{what}]")

    return {
        key: part if key in ("name", "art") else walk(part, _KEYS.get(key))
        for key, part in card.items()
    }
