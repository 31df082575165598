"""What a search gives back, and the scale of its scores."""

from typing import NamedTuple

WIN = 100_000
"""The score for taking the tribun now. A win that is `n` plies further off scores `WIN - n`."""
DECIDED = WIN - 1000
"""A score beyond this, either way, is a win or a loss."""
UNPROVED = 5000
"""The score for a win that the search expects and has not proved. No other estimate is greater."""


class Line(NamedTuple):
    words: tuple[int, ...]
    """An action, and then the play that is expected to follow it."""
    score: int
    """For the side to move, in hundredths of a height. Beyond DECIDED, it is proved."""

    @property
    def word(self) -> int:
        return self.words[0]

    @property
    def proved(self) -> bool:
        """Whether it is a forced win, or with a score below 0, a forced loss."""
        return abs(self.score) >= DECIDED

    @property
    def plies(self) -> int:
        """Of a proved line: the most that the game can last, counting the last attack."""
        return WIN - abs(self.score) + 1


class Thought(NamedTuple):
    word: int
    score: int  # For the side to move, in hundredths of a height; see WIN and DECIDED.
    depth: int  # Plies searched to the end, not counting quiescence.
    nodes: int


class Insight(NamedTuple):
    depth: int
    lines: tuple[Line, ...]  # The best first. An action that bares the tribun is a last resort.
    nodes: int
