"""The groups and units that cards belong to, from `cards/groups.toml`."""

import tomllib
from collections.abc import Mapping
from functools import cache

from parlour.kit.content import content_folder

__all__ = ["group_name", "known_groups"]


@cache
def known_groups() -> Mapping[str, Mapping[str, Mapping[str, str]]]:
    """Under "group" and "unit", each id with its name in each language."""
    return tomllib.loads((content_folder("cards") / "groups.toml").read_text("utf-8-sig"))


def group_name(group: str, language: str) -> str:
    """The name of a group or a unit, given its id."""
    names = known_groups()["group"].get(group) or known_groups()["unit"].get(group)
    return names[language] if names else group
