"""The computer in a seat: how long it thinks, and when it is content with a draw."""

from collections.abc import Iterable, Sequence
from math import tanh

from parlour.kit.job import Stopwatch
from parlour.session import Act, Bot, Thinking, Turn
from parlour.tribun.bot.findings import DECIDED, Thought
from parlour.tribun.bot.levels import LEVELS, budget
from parlour.tribun.bot.player import thinking
from parlour.tribun.engine.actions import Opcode, opcode_of
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.rules import Played
from parlour.tribun.engine.state import State

__all__ = ["Opponent", "thinking_for", "winning_chance"]

DECISIVE_LEAD = 700
"""The score that is taken for seven chances in eight. It is a scale, not a measured rate."""
LONG_GAME = 80
STANDSTILL = 60
"""After this many plain moves in a row, a lead that it cannot see how to use is no lead."""


def winning_chance(score: float) -> float:
    return (1 + tanh(score / DECISIVE_LEAD)) / 2


def thinking_for(
    position: Position, level: int, seconds: float, seed: int = 0, played: Iterable[Played] = ()
) -> Thinking[Thought]:
    """Only the time that it runs for counts, so a hidden tab searches as much as a shown one."""
    watch, history = Stopwatch(), [each.met for each in played if each.on_board]
    return watch.run(thinking(position, level, seconds, seed, history=history, clock=watch.seconds))


class Opponent(Bot[State, int]):
    is_late = True

    def __init__(self, level: int) -> None:
        self.level = level
        self.name, self.description = LEVELS[level].name, LEVELS[level].description

    def think(self, turn: Turn[State]) -> Thinking[int | Act]:
        """Whoever it has refused a draw cannot offer again, so it does once it would accept."""
        thought = yield from self._search(turn)
        owes_an_offer = turn.projection.view.blocked == 1 - turn.seat
        return Act.OFFER_DRAW if owes_an_offer and _content(turn, thought) else thought.word

    def accepts_draw(self, turn: Turn[State]) -> Thinking[bool]:
        return _content(turn, (yield from self._search(turn)))

    def _search(self, turn: Turn[State]) -> Thinking[Thought]:
        shown, seconds = turn.projection, budget(self.level)
        if shown.clocks and turn.time_left:
            increment = shown.clocks.control.of(turn.seat).increment
            seconds = budget(self.level, *turn.time_left, increment)
        seed = turn.chance.below(2**32)
        return thinking_for(shown.view.position, self.level, seconds, seed, shown.events)


def _content(turn: Turn[State], thought: Thought) -> bool:
    """When it is behind, when a long game is still level, or when nothing is left to happen."""
    position, played = turn.projection.view.position, turn.projection.events
    score = thought.score if position.turn == turn.seat else -thought.score
    if len(position.units()) == 2 or _at_a_standstill(played):
        return score < DECIDED
    return winning_chance(score) < (0.55 if len(played) >= LONG_GAME else 0.35)


def _at_a_standstill(played: Sequence[Played]) -> bool:
    latest = [opcode_of(each.word) for each in played if each.on_board][-STANDSTILL:]
    return latest.count(Opcode.MOVE) == STANDSTILL
