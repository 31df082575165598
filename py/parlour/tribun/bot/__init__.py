"""The computer opponent. `thinking` is the search in small steps; `choose_action` waits for it."""

from parlour.tribun.bot.levels import LEVELS, Level, budget
from parlour.tribun.bot.player import Thought, choose_action, think, thinking, tribun_attacked
from parlour.tribun.bot.search import DECIDED, WIN

__all__ = [
    "DECIDED",
    "LEVELS",
    "WIN",
    "Level",
    "Thought",
    "budget",
    "choose_action",
    "think",
    "thinking",
    "tribun_attacked",
]
