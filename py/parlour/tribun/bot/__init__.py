"""The computer opponent. `thinking` is the search in small steps; `choose_action` waits for it.

`analysing` is the same search for the best few lines.
"""

from parlour.tribun.bot.findings import DECIDED, UNPROVED, WIN, Insight, Line, Thought
from parlour.tribun.bot.levels import LEVELS, Level, budget
from parlour.tribun.bot.player import analysing, choose_action, thinking, tribun_attacked

__all__ = [
    "DECIDED",
    "LEVELS",
    "UNPROVED",
    "WIN",
    "Insight",
    "Level",
    "Line",
    "Thought",
    "analysing",
    "budget",
    "choose_action",
    "thinking",
    "tribun_attacked",
]
