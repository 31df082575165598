"""The five opponents, and how long each thinks."""

from collections.abc import Callable
from typing import NamedTuple

from parlour.kit.errors import InputError
from parlour.tribun.bot.styles import BROAD, SELECTIVE, Style

ACTIONS_TO_COME = 30
RESERVE_MS = 300  # For the page to show the action and stop the clock.
LEAST_SECONDS = 0.01

Clock = Callable[[], float]
"""Gives seconds."""


class Level(NamedTuple):
    name: str
    description: str
    seconds: float  # A turn, when the clock allows it.
    depth: int
    exchanges: int  # Plies of quiescence.
    whim: int  # The largest random bonus for an action, in hundredths of a height.
    glances: int  # Combinations and splits that are looked at,
    regroupings: int  # and how many of those are searched from the start.
    style: Style = BROAD


LEVELS = {
    1: Level("Recruit", "Grabs what it sees, and forgets to look behind.", 0.3, 1, 0, 300, 8, 3),
    2: Level("Legionary", "Guards its tribun and counts an exchange.", 0.5, 1, 1, 190, 12, 3),
    3: Level("Centurion", "Sees your reply, and takes what you leave.", 1.0, 2, 2, 110, 24, 4),
    4: Level("Consul", "Looks as far ahead as its time allows.", 2.0, 12, 5, 4, 200, 8),
    5: Level(
        "Imperator",
        "Has learnt from its own games, and sees what you build.",
        3.0,
        18,
        6,
        4,
        400,
        14,
        SELECTIVE,
    ),
}


def level_of(number: object) -> Level:
    if type(number) is not int or number not in LEVELS:
        raise InputError(f"the level is 1, 2, 3, 4 or 5, not {number!r:.40}")
    return LEVELS[number]


def budget(
    level: int, main_ms: float | None = None, buffer_ms: float = 0, increment_ms: float = 0
) -> float:
    """Seconds for this turn: the buffer is free, and main time has to last the game."""
    wanted = level_of(level).seconds
    if main_ms is None:
        return wanted
    share = min(main_ms / ACTIONS_TO_COME + increment_ms, main_ms / 2)
    allowed = buffer_ms + share
    return max(LEAST_SECONDS, min(wanted, max(allowed - RESERVE_MS, allowed / 4) / 1000))
