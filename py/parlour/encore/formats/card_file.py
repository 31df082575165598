"""Read a card set: TOML with a `[[member]]` or a `[[live]]` table for each card."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from parlour.encore.cards.abilities import Ability
from parlour.encore.cards.model import Card
from parlour.encore.cards.terms import COLOURS, Heart, Icon, Kind
from parlour.encore.formats.glossary import (
    Glossary,
    declarations,
    named,
    names,
    shipped_groups,
    spelled_out,
)
from parlour.encore.formats.grammar import ability
from parlour.encore.formats.pictures import Pictures, picture
from parlour.encore.formats.problems import ProblemsError
from parlour.encore.formats.sense import nonsense
from parlour.encore.formats.values import (
    Fault,
    FaultsError,
    Reader,
    number,
    one_of,
    phrase,
    refuse,
    several,
    table,
)
from parlour.kit.errors import InputError
from parlour.kit.text import clean_text, plain
from parlour.kit.undress import undress
from parlour.session.data import is_too_deep, read_json

__all__ = ["LARGEST_CARD_SET", "parse_cards", "read_cards", "read_definition"]

LARGEST_CARD_SET = 512 * 1024
_LARGEST_DEFINITION = 112 * 1024  # It has to fit in one message to a guest.
_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
# What sets a card set apart from the prose round it. A mistyped key counts, so that it is refused.
_TOML_LINE = r"""[][{}"']|[\w. -]+=|[a-z_]+( *:(?!//|$)| +[0-9"[{]| +true$)"""


def parse_cards(text: str | bytes, pictures: Pictures | None = None) -> dict[str, Card]:
    """The cards by id, members first. Raises a `ProblemsError` that lists all that is wrong.

    `pictures` gives the bytes of a file that a card names, as a dict's `get` does.
    """
    from parlour.encore.formats.toml import load_toml  # late code

    try:
        text = undress(clean_text(text, limit=LARGEST_CARD_SET), _is_toml_line)
        data = load_toml(text)
    except InputError as error:
        raise ProblemsError([error]) from None
    try:
        return read_cards(data, pictures)
    except FaultsError as error:
        headers = _header_lines(text)
        problems = [_placed(fault, data, headers) for fault in error.faults]
        raise ProblemsError(sorted(problems, key=lambda problem: problem.line or 0)) from None


def read_cards(
    data: object, pictures: Pictures | None = None, *, own: bool = True
) -> dict[str, Card]:
    """The cards in a set that is already parsed. Its faults have no lines to be placed at.

    Each of one's `own` gets a definition, and is checked for sense. The build has checked the rest.
    """
    ids: set[str] = set()
    glossary = _glossary(data if isinstance(data, dict) else {})
    cards = {kind.value: several(_card_reader(kind, ids, glossary, pictures, own)) for kind in Kind}
    found = table(data, {**cards, "group": declarations, "unit": declarations})
    if not ids:
        refuse("there are no cards; start each one with [[member]] or [[live]]")
    return {card.id: card for kind in Kind for card in found.get(kind, ())}


@lru_cache(maxsize=256)
def read_definition(definition: str) -> Card:
    """The card whose `definition` this is. It may come from a record or from another screen."""
    if len(definition) > _LARGEST_DEFINITION:
        raise InputError(f"a card is over {_LARGEST_DEFINITION // 1024} KB")
    try:
        card, *others = read_cards(read_json(definition, "a card")).values()
    except FaultsError as error:
        path, cause = error.faults[0]
        raise InputError(cause, source=f"a card’s {', '.join(map(str, path)):.100}") from None
    if others:
        raise InputError("a card’s definition holds several cards")
    return card


def _glossary(data: dict[str, Any]) -> Glossary:
    """What is wrong with a declaration or a name is reported where it is read in its turn."""
    glossary = {what: dict(shipped_groups().get(what, {})) for what in ("group", "unit", "name")}
    for what in ("group", "unit"):
        for word, given in data[what].items() if isinstance(data.get(what), dict) else ():
            glossary[what][word] = _names_if_sound(given) or names("?")
    for cards in (data[kind] for kind in Kind if isinstance(data.get(kind), list)):
        for name in (_names_if_sound(card.get("name")) for card in cards if isinstance(card, dict)):
            glossary["name"] |= dict.fromkeys(name.values(), name)
    return glossary


def _names_if_sound(value: object) -> dict[str, str]:
    try:
        return names(value)
    except FaultsError:
        return {}


def _is_toml_line(line: str) -> bool:
    return bool(re.match(_TOML_LINE, plain(line).strip()))


def _card_reader(
    kind: Kind, ids: set[str], glossary: Glossary, pictures: Pictures | None, own: bool
) -> Reader[Card]:
    def new_id(value: object) -> str:
        if not _ID.fullmatch(card_id := phrase(value)):
            refuse("an id is small letters, digits and hyphens, and starts with a letter")
        if card_id in ids:
            refuse("another card has this id")
        ids.add(card_id)
        return card_id

    def sensible_ability(value: object) -> Ability:
        result = ability(value)
        if own and (causes := dict.fromkeys(nonsense(result, kind))):
            refuse(*causes)
        return result

    values, needed = _VALUES[kind]
    fields = {"id": new_id, **_COMMON_FIELDS, **values, "ability": several(sensible_ability)}
    fields["picture"] = lambda value: picture(value, pictures)

    def card(value: object) -> Card:
        whole = spelled_out(value, glossary) if isinstance(value, dict) else value
        found = table(whole, fields, "id", "name", *needed)
        if own and isinstance(whole, dict):
            whole |= {"picture": found["picture"]} if "picture" in found else {}
            found["definition"] = _definition(kind, whole)
        return Card(kind=kind, abilities=found.pop("ability", ()), **found)

    return card


def _definition(kind: Kind, card: dict[str, Any]) -> str:
    """A set of one card, as JSON."""
    text = json.dumps({kind.value: card}, ensure_ascii=False, separators=(",", ":"))
    if len(json.dumps(text)) > _LARGEST_DEFINITION:
        refuse(f"with its picture, the card is over {_LARGEST_DEFINITION // 1024} KB")
    if is_too_deep(text):
        refuse("the card’s steps nest too deeply")
    return text


def _hearts(allowed: Iterable[Heart]) -> Reader[dict[Heart, int]]:
    fields = {heart.value: number(0) for heart in allowed}

    def reader(value: object) -> dict[Heart, int]:
        counts = table(value, fields)
        return {heart: counts[heart] for heart in Heart if counts.get(heart)}

    return reader


def _art(value: object) -> dict[str, str]:
    return table(value, dict.fromkeys(value if isinstance(value, dict) else (), phrase))


def _header_lines(text: str) -> dict[tuple[str | int, ...], int]:
    """The line of each card's and each ability's header, by its path. tomllib keeps no places."""
    lines: dict[tuple[str | int, ...], int] = {}
    cards, abilities = dict.fromkeys(map(str, Kind), 0), 0
    for line_number, line in enumerate(text.split("\n"), 1):
        if header := re.match(r"\[\[(member|live)(\.ability)?\]\]", line.replace(" ", "")):
            kind = header[1]
            cards[kind] += not header[2]
            abilities = abilities + 1 if header[2] else 0
            lines[(kind, cards[kind], "ability", abilities)[: 4 if header[2] else 2]] = line_number
    return lines


def _placed(
    fault: Fault, data: dict[str, Any], headers: dict[tuple[str | int, ...], int]
) -> InputError:
    path, cause = fault
    if not path:
        return InputError(cause)
    words = [f" {key}" if isinstance(key, int) else f", {key:.60}" for key in path]
    match data[str(path[0])]:
        case list(cards) if path[1:] and isinstance(card := cards[int(path[1]) - 1], dict):
            if isinstance(card_id := card.get("id"), str) and _ID.fullmatch(card_id):
                words[1] = f" {card_id:.60}"
    line = headers.get(path[:4]) or headers.get(path[:2])
    return InputError(f"{''.join(words).removeprefix(', ')}: {cause}", line=line)


_COMMON_FIELDS: dict[str, Reader[Any]] = {
    "name": names,
    "groups": several(named),
    "units": several(named),
    "icons": several(one_of(Icon)),
    "art": _art,
}
_VALUES: dict[Kind, tuple[dict[str, Reader[Any]], tuple[str, ...]]] = {
    Kind.MEMBER: ({"cost": number(0), "hearts": _hearts(COLOURS), "blades": number(0)}, ("cost",)),
    Kind.LIVE: (
        {"score": number(0), "required": _hearts((*COLOURS, Heart.ANY))},
        ("score", "required"),
    ),
}
