"""The root of the search: what must never be missed, which actions to try, and when to stop."""

import math
import random
import time
from collections.abc import Callable, Generator, Iterable
from typing import NamedTuple

from parlour.kit.errors import InputError
from parlour.tribun.bot.candidates import army, tribuns
from parlour.tribun.bot.evaluation import Weights
from parlour.tribun.bot.lanes import after, footprint, node_of
from parlour.tribun.bot.levels import Level, level_of
from parlour.tribun.bot.search import DECIDED, WIN, Search
from parlour.tribun.engine import movegen
from parlour.tribun.engine.actions import Opcode
from parlour.tribun.engine.effects import board_after
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import check_colour, unit_of

WEIGHTS = Weights()
CARELESSNESS = 1 / 3  # How often a level without quiescence forgets its tribun.

Steps = Generator[None, None, None]


class Thought(NamedTuple):
    word: int
    score: int  # For the side to move, in hundredths of a height; see WIN and DECIDED.
    depth: int  # Plies searched to the end, not counting quiescence.
    nodes: int


def thinking(
    position: Position,
    level: int = 3,
    seconds: float = 1.0,
    seed: int = 0,
    nodes: int | None = None,
    *,
    history: Iterable[Position] = (),
    clock: Callable[[], float] = time.monotonic,
) -> Generator[None, None, Thought]:
    """Think in steps of a few milliseconds. Bad arguments raise InputError before the first.

    With `nodes` the clock is ignored and the result repeats exactly. Returning to a position in
    `history` counts as a draw. `clock` gives seconds.
    """
    settings, earlier = level_of(level), _checked(position, seconds, seed, nodes, history)
    root = Root(position, settings, seed, earlier)
    return root.within(nodes) if nodes else root.until(seconds, clock)


def think(steps: Generator[None, None, Thought]) -> Thought:
    """Run `thinking` to its end."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            thought: Thought = end.value
            return thought


def choose_action(
    position: Position,
    level: int = 3,
    seconds: float = 1.0,
    seed: int = 0,
    nodes: int | None = None,
    *,
    history: Iterable[Position] = (),
) -> int:
    """The word that the computer plays."""
    return think(thinking(position, level, seconds, seed, nodes, history=history)).word


def tribun_attacked(position: Position, colour: int) -> bool:
    """Whether a colour's tribun could be taken if it were the other's turn."""
    board = position.board
    tribun, _ = tribuns(board, check_colour(colour))
    return tribun in movegen.attackers(board, army(board, 1 - colour))


class Root:
    """One think. It has an answer from the end of `_prepare` on, and `_deepen` improves it."""

    def __init__(
        self,
        position: Position,
        level: Level,
        seed: int,
        history: Iterable[Position] = (),
        weights: Weights = WEIGHTS,
    ) -> None:
        self._board, self._colour = position.board, position.turn
        self._level = level
        self._chance = random.Random(f"{seed} {position.board.hex()}")
        self._search = Search(level.exchanges, weights, history)
        self._words: list[int] = []  # The best first.
        self._score = self._depth = 0

    def within(self, nodes: int) -> Generator[None, None, Thought]:
        return self._run(lambda: self._search.nodes >= nodes)

    def until(self, seconds: float, clock: Callable[[], float]) -> Generator[None, None, Thought]:
        due = clock() + seconds
        return (yield from self._run(lambda: clock() >= due))

    def _run(self, spent: Callable[[], bool]) -> Generator[None, None, Thought]:
        yield from self._prepare()
        if abs(self._score) < DECIDED:
            for _ in self._deepen():
                if spent():
                    break
                yield
        return Thought(self._words[0], self._score, self._depth, self._search.nodes)

    def _prepare(self) -> Steps:
        """No budget cuts this short: it finds any win in one, and any way to save the tribun."""
        board, own = self._board, army(self._board, self._colour)
        for cid, byte in enumerate(board):
            if byte:
                footprint(byte, cid)
                yield
        self._node = node_of(board)
        plain = movegen.attacks(board, own) + movegen.moves(board, own)
        regroupings = movegen.combinations(board, own)
        for cid in own:
            yield
            regroupings += movegen.splits(board, [cid])
        if wins := (yield from self._wins(plain + regroupings)):
            self._words, self._score, self._depth = wins, WIN, 1
            return
        sample = self._chance.sample(regroupings, min(self._level.glances, len(regroupings)))
        scores = yield from self._safe(sample)
        scores = dict(sorted(scores.items(), key=lambda item: -item[1])[: self._level.regroupings])
        scores |= yield from self._safe(plain)
        scores = scores or (yield from self._safe(regroupings, self._level.regroupings))
        self._words = sorted(scores, key=lambda word: -scores[word])
        if not self._level.exchanges and self._chance.random() < CARELESSNESS:
            self._words = [self._chance.choice(plain or regroupings)]
        if not self._words:
            self._words, self._score, self._depth = plain or regroupings, 1 - WIN, 1
        else:
            self._score = scores.get(self._words[0], 0)

    def _wins(self, words: list[int]) -> Generator[None, None, list[int]]:
        """An attack on the tribun, or else an action that leaves the enemy none."""
        if wins := [word for word in words if word >> 28 == Opcode.ATTACK_TRIBUN]:
            return wins
        board, enemy = self._board, 1 - self._colour
        tribun, _ = tribuns(board, enemy)
        # Only a 6 cannot attack whatever steps in its way.
        if unit_of(board[tribun]).p != 6 and movegen.moves(board, [tribun]):
            return []
        for word in words:
            yield
            result = board_after(board, word)
            stirs = any(movegen.moves(result, [cid]) for cid in army(result, enemy))
            if not stirs and not movegen.legal_words(result, enemy):
                return [word]
        return []

    def _safe(self, words: list[int], enough: int = -1) -> Generator[None, None, dict[int, int]]:
        """A first score for each action that does not leave the tribun to be taken."""
        scores: dict[int, int] = {}
        for index, word in enumerate(words):
            if not index % 4:
                yield
            reply = self._search.glance(after(self._node, word), 1 - self._colour)
            if reply < WIN:
                scores[word] = -reply
                if len(scores) == enough:
                    break
        return scores

    def _deepen(self) -> Steps:
        """The best action so far is searched first, so even part of a round can be trusted."""
        whims = {word: self._chance.randint(0, self._level.whim) for word in self._words}
        for depth in range(1, self._level.depth + 1):
            best = -2 * WIN
            for word in self._words.copy():
                whim = whims[word] if abs(best) < DECIDED else 0
                child = after(self._node, word)
                score = -(
                    yield from self._search.score(
                        child, 1 - self._colour, depth - 1, -WIN, whim - best, 1
                    )
                )
                if score + whim > best:
                    best = score + whims[word] if abs(score) < DECIDED else score
                    self._score = score
                    self._words.remove(word)
                    self._words.insert(0, word)
            self._depth = depth
            if abs(best) >= DECIDED or (len(self._words) == 1 and depth > 1):
                return


def _checked(
    position: object, seconds: object, seed: object, nodes: object, history: object
) -> list[Position]:
    if not isinstance(position, Position):
        raise InputError(f"the position is a Position, not {type(position).__name__}")
    if isinstance(seconds, bool) or not isinstance(seconds, int | float):
        raise InputError(f"seconds is a number, not {type(seconds).__name__}")
    if not 0 < seconds < math.inf:
        raise InputError("seconds must be finite and above 0")
    if type(seed) is not int:
        raise InputError(f"the seed is an int, not {type(seed).__name__}")
    if nodes is not None and (type(nodes) is not int or nodes < 1):
        raise InputError("nodes is a whole number from 1 up, or None")
    given = list(history) if isinstance(history, Iterable) else [history]
    earlier = [each for each in given if isinstance(each, Position)]
    if len(earlier) < len(given):
        raise InputError("the history is a sequence of Positions")
    if position.over:
        raise InputError("the game is over, so there is no action to choose")
    return earlier
