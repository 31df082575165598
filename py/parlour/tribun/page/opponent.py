"""The computer in a seat. It gives the game commands, exactly as a person does."""

from collections.abc import Callable
from random import getrandbits

from parlour.kit.host import Host
from parlour.kit.job import Job
from parlour.tribun import bot
from parlour.tribun.page.analysis import chance
from parlour.tribun.page.history import earlier_positions
from parlour.tribun.page.timed_game import TimedGame

__all__ = ["Opponent"]

COURTESY_MS = 350
"""A pause before each think, so that the last move is seen to arrive."""
LONG_GAME = 80


class Opponent:
    """Its owner calls `stop` whenever the game changes, so a think never outlives its position."""

    def __init__(self, host: Host, game: TimedGame, colour: int, level: int) -> None:
        self._host = host
        self._game = game
        self.colour = colour
        self.level = level
        self._cancel: Callable[[], None] | None = None

    @property
    def thinking(self) -> bool:
        return self._cancel is not None

    def consider(self) -> None:
        """Start afresh on whatever the game now asks of this seat."""
        self.stop()
        game = self._game
        if not game.over and (self._offered or game.position.turn == self.colour):
            pause = min(COURTESY_MS, self._seconds() * 500) if game.clocks else COURTESY_MS
            self._cancel = self._host.after(pause, self._think)

    def stop(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    @property
    def _offered(self) -> bool:
        return self._game.offer_by == 1 - self.colour

    def _seconds(self) -> float:
        clocks = self._game.clocks
        if clocks is None:
            return bot.budget(self.level, None, 0, 0)
        main, buffer = clocks.reading(self.colour, self._host.now())
        return bot.budget(self.level, main, buffer, clocks.control.of(self.colour).increment)

    def _think(self) -> None:
        game, seed = self._game, getrandbits(32)
        history = earlier_positions(game)
        thinking = bot.thinking(game.position, self.level, self._seconds(), seed, history=history)
        self._cancel = Job(self._host, thinking, self._act).cancel

    def _act(self, thought: bot.Thought) -> None:
        game, self._cancel = self._game, None
        if not self._offered:
            game.submit(self.colour, thought.word)
        elif self._content_with_a_draw(thought):
            game.accept_draw(self.colour)
        else:
            game.decline_draw(self.colour)

    def _content_with_a_draw(self, thought: bot.Thought) -> bool:
        """When it is behind, or when a long game is still level."""
        game = self._game
        own = chance(thought.score if game.position.turn == self.colour else -thought.score)
        return own < (0.55 if game.ply >= LONG_GAME else 0.35)
