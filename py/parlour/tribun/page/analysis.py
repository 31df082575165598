"""Weighs every position of a game in the background, and finds the moves that threw it away.

A blunder is measured in winning chances, not in height: dropping a unit from a level game is one,
and dropping it from a game already lost is not. The work goes from the end backwards, since the
last mistake is the one that a loser wants to see first.
"""

from collections.abc import Callable, Generator, Sequence
from math import tanh

from parlour.kit.host import Host
from parlour.kit.job import Job
from parlour.tribun import bot
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import BLACK
from parlour.tribun.page.history import Turn

__all__ = ["Analysis", "chance"]

LEVEL = 4
SECONDS = 0.4
DECISIVE_LEAD = 700
"""The score that is drawn as seven chances in eight. It is a scale, not a measured rate."""
BLUNDER = 0.17
"""Well above the swing that comes from a short search flattering whoever is to move."""


def chance(score: float) -> float:
    """A search's score as a chance of winning, from 0 to 1."""
    return (1 + tanh(score / DECISIVE_LEAD)) / 2


class Analysis:
    """Step n is the position after n moves. `learned` is called as each one is weighed."""

    def __init__(
        self, host: Host, turns: Sequence[Turn], end: Position, learned: Callable[[], None]
    ) -> None:
        self._host = host
        self._turns = turns
        self._positions = [turn.position for turn in turns] + [end]
        self._learned = learned
        self._thoughts: dict[int, bot.Thought] = {}
        self.shares: tuple[float | None, ...] = (None,) * len(self._positions)
        """Black's chance of winning at each step."""
        self.blunders: tuple[int, ...] = ()
        """The steps that a blunder led to."""
        self.cancel = Job(host, self._work(), lambda _: host.announce(self.summary())).cancel

    def best(self, step: int) -> int:
        return self._thoughts[step].word

    def summary(self) -> str:
        if waiting := self.shares.count(None):
            return f"Weighing the game: {len(self.shares) - waiting} of {len(self.shares)}."
        count = len(self.blunders)
        return f"{count or 'No'} blunder{'s' * (count != 1)} found in this game."

    def _work(self) -> Generator[object, None, None]:
        for step, position in reversed(list(enumerate(self._positions))):
            if not position.over:
                self._thoughts[step] = yield from bot.thinking(position, LEVEL, SECONDS, 0)
            own = self._chance(step)
            share = own if position.turn == BLACK else 1 - own
            self.shares = (*self.shares[:step], share, *self.shares[step + 1 :])
            if step < len(self._turns) and self._blundered_from(step):
                self.blunders = (step + 1, *self.blunders)
            self._learned()
            yield None

    def _chance(self, step: int) -> float:
        """For the side to move."""
        return chance(self._thoughts[step].score) if step in self._thoughts else 0

    def _blundered_from(self, step: int) -> bool:
        lost = self._chance(step) - (1 - self._chance(step + 1))
        reply = self._thoughts.get(step + 1)
        fatal = reply and reply.score >= bot.DECIDED > -self._thoughts[step].score
        return (lost >= BLUNDER or bool(fatal)) and self._turns[step].word != self.best(step)
