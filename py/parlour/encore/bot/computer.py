"""The computer in a session's seat."""

from collections.abc import Callable

from parlour.encore.bot.player import LEVELS, thinking
from parlour.encore.cards import Deck
from parlour.encore.engine.commands import Command
from parlour.encore.engine.projector import with_log
from parlour.encore.engine.setup import Setup
from parlour.encore.engine.view import Source, TableView
from parlour.kit.language import Text
from parlour.session import Bot, Thinking, Turn

__all__ = ["Computer", "computers"]

PAUSE_MS = 550
READING_PAUSES = 3
"""How many pauses it takes over an ability, whose text is on show meanwhile."""

_NAMES = {
    1: Text("Trainee", "练习生"),
    2: Text("Regular", "正式成员"),
    3: Text("Headliner", "压轴明星"),
}
_DESCRIPTIONS = {
    1: Text("Keeps the cards it is dealt, and hopes.", "拿到什么牌就用什么牌，全凭运气。"),
    2: Text("Climbs the cost curve, and swaps dead cards.", "按费用曲线换手，并换掉用不上的牌。"),
    3: Text(
        "Imagines the hidden cards, and plans turns ahead.", "推测看不见的牌，并提前规划几个回合。"
    ),
}

DeckOf = Callable[[Setup, int], Deck]


class Computer(Bot[TableView, Command]):
    is_late = True

    def __init__(self, level: int, deck_of: DeckOf) -> None:
        self.level, self._deck_of = level, deck_of
        self.name, self.description = _NAMES[level], _DESCRIPTIONS[level]
        self._read: Source | None = None

    def think(self, turn: Turn[TableView]) -> Thinking[Command]:
        view = with_log(turn.projection.view, turn.projection.events)
        if self.level < 3:
            return thinking(view, 0, None, self.level)
        # Like a person, it knows its own list and not the other's.
        deck = self._deck_of(turn.setup, turn.seat)
        return thinking(view, turn.chance.below(2**32), None, self.level, deck)

    def pause(self, turn: Turn[TableView]) -> float:
        prompt, read = turn.projection.view["prompt"], self._read
        self._read = prompt["source"] if prompt else None
        return PAUSE_MS * (1 if self._read in (None, read) else READING_PAUSES)


def computers(deck_of: DeckOf) -> tuple[Computer, ...]:
    return tuple(Computer(level, deck_of) for level in LEVELS)
