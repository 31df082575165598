"""The root of the search: what must never be missed, which actions to try, and what is proved."""

import random
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable
from heapq import nlargest
from itertools import islice
from typing import TypeVar

from parlour.tribun.bot.candidates import answers, army, is_regrouping, tribuns
from parlour.tribun.bot.findings import DECIDED, UNPROVED, WIN, Line
from parlour.tribun.bot.lanes import after, footprint, node_of, survey
from parlour.tribun.bot.levels import Level
from parlour.tribun.bot.promise import promising, warm_up
from parlour.tribun.bot.proof import Prover, attacks_tribun
from parlour.tribun.bot.search import Search
from parlour.tribun.engine import movegen
from parlour.tribun.engine.actions import Opcode
from parlour.tribun.engine.effects import board_after
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import unit_of

CARELESSNESS = 1 / 3  # How often a level without quiescence forgets its tribun.
CONTENDING = 60  # How far behind the leaders an action still gets a true first score.
WIDEN_AFTER = 2500  # Nodes, after which a selective search can afford the unlikely regroupings.

T = TypeVar("T")
Steps = Generator[None, None, None]
Spent = Callable[[], bool]


class Root:
    """One think. It has an answer from the end of `prepare` on, and `deepen` improves it.

    The scores in `lines` are the search's claims: `confirm` gives what may be announced.
    """

    def __init__(
        self,
        position: Position,
        level: Level,
        seed: int,
        history: Iterable[Position] = (),
        count: int = 1,
    ) -> None:
        self._board, self._colour = position.board, position.turn
        self._level, self._count = level, count
        self._chance = random.Random(f"{seed} {position.board.hex()}")
        self._search = Search(level.exchanges, level.style, history)
        self._prover = Prover(self._search.choice)
        self._words: list[int] = []  # The best first.
        self._reserve: list[int] = []
        self._whims: defaultdict[int, int] = defaultdict(int)
        self.lines: list[Line] = []
        self.depth = 0
        self.certain = False
        """Whether the game ends within two plies, which takes no search and no other proof."""

    @property
    def nodes(self) -> int:
        return self._search.nodes + self._prover.nodes

    @property
    def settled(self) -> bool:
        """Whether there is no call to look deeper."""
        forced = len(self._words) == self._count == 1 and self.depth > 1
        decided = all(abs(line.score) >= DECIDED for line in self.lines)
        if self._reserve and self.lines[-1].score < DECIDED:
            forced = decided = False
        return forced or decided or self.depth >= self._level.depth

    def prepare(self) -> Steps:
        """No budget cuts this short: it finds any win in one, and any way to save the tribun."""
        board, own = self._board, army(self._board, self._colour)
        for cid, byte in enumerate(board):
            if byte:
                footprint(byte, cid)
                yield
        self._node = node_of(board, self._level.style.evaluation.worth)
        plain = movegen.attacks(board, own) + movegen.moves(board, own)
        regroupings = movegen.combinations(board, own)
        for cid in own:
            yield
            regroupings += movegen.splits(board, [cid])
        if wins := (yield from self._wins(plain + regroupings)):
            return self._end_with(wins, WIN)
        sample = self._chance.sample(regroupings, min(self._level.glances, len(regroupings)))
        if self._level.style.selective:
            yield from warm_up(self._node)
            sample, self._reserve = self._shortlist(sample)
        scores = yield from self._safe(sample)
        scores = dict(sorted(scores.items(), key=lambda item: -item[1])[: self._level.regroupings])
        scores |= yield from self._safe(plain)
        scores = scores or (yield from self._safe(regroupings, self._level.regroupings))
        self._words = sorted(scores, key=lambda word: -scores[word])
        self._reserve = [word for word in self._reserve if word not in scores]
        if not self._level.exchanges and self._chance.random() < CARELESSNESS:
            self._words = [self._chance.choice(plain or regroupings)]
        if not self._words:
            return self._end_with(plain or regroupings, 1 - WIN)
        self.lines = [Line((word,), scores.get(word, 0)) for word in self._words[: self._count]]
        self._whims |= {word: self._chance.randint(0, self._level.whim) for word in self._words}
        return None

    def deepen(self) -> Steps:
        """One more ply. The best action so far comes first, so even part of a round is of use."""
        if self._reserve and (self.nodes > WIDEN_AFTER or self.lines[0].score <= -DECIDED):
            scores = yield from self._safe(self._reserve)
            self._words += sorted(scores, key=lambda word: -scores[word])
            self._reserve = []
        if self._level.style.selective and not self.depth:
            yield from self._rank()
            return
        leaders: list[tuple[int, Line]] = []  # Each with its score and whim together.
        for index, word in enumerate(self._words.copy()):
            bar = leaders[-1][0] if len(leaders) == self._count else -2 * WIN
            whim = self._whims[word] if abs(bar) < DECIDED else 0
            child, enemy = after(self._node, word), 1 - self._colour
            if self._level.style.selective and len(leaders) == self._count:
                depth = self.depth - self._level.style.reduction(self.depth + 1, index, word)
                if (
                    yield from self._search.trial(child, enemy, depth, bar - whim, 1)
                ) <= bar - whim:
                    continue
            score = -(yield from self._search.score(child, enemy, self.depth, -WIN, whim - bar, 1))
            if score + whim > bar:
                appeal = self._appeal(word, score)
                place = sum(other >= appeal for other, _ in leaders)
                line = Line((word, *self._search.line(child, enemy, self.depth)), score)
                leaders.insert(place, (appeal, line))
                del leaders[self._count :]
                self.lines = [line for _, line in leaders]
                self._words.remove(word)
                self._words.insert(place, word)
        self.depth += 1

    def confirm(self, line: Line, spent: Spent, *, best: bool) -> Generator[None, None, Line]:
        """The line with a score that may be announced. If the `best` one loses, so must all."""
        if self.certain:
            return line
        if abs(line.score) >= DECIDED:
            child, enemy, plies = after(self._node, line.word), 1 - self._colour, line.plies - 1
            if line.score > 0:
                proof = self._prover.loses(child, enemy, plies - 1)
            elif best:
                proof = self._prover.loses(self._node, self._colour, plies)
            else:
                proof = self._prover.wins(child, enemy, plies - 1)
            if (yield from until(spent, proof)):
                return line
        return line._replace(score=max(-UNPROVED, min(line.score, UNPROVED)))

    def _shortlist(self, sample: list[int]) -> tuple[list[int], list[int]]:
        """The regroupings to search from the start, and those to keep for later."""
        board, colour = self._board, self._colour
        if attacks_tribun(self._node, 1 - colour):
            saving = answers(board, colour, tribuns(board, colour)[0])
            return list(islice(filter(is_regrouping, saving), self._level.glances)), []
        likely = promising(self._node, colour, survey(self._node, colour), {})
        return list(islice(filter(is_regrouping, likely), self._level.regroupings)), sample

    def _rank(self) -> Steps:
        """The first ply, which also sorts the actions: the late ones will get less depth."""
        scores: dict[int, int] = {}
        floor = -WIN
        for word in self._words:
            child, enemy = after(self._node, word), 1 - self._colour
            score = scores[word] = -(
                yield from self._search.score(child, enemy, 0, -WIN, -floor, 1)
            )
            if score > floor:
                leaders = nlargest(
                    self._count, scores, key=lambda word: self._appeal(word, scores[word])
                )
                self.lines = [Line((leader,), scores[leader]) for leader in leaders]
                floor = scores[leaders[-1]] - CONTENDING if len(leaders) == self._count else -WIN
        self._words.sort(key=lambda word: -self._appeal(word, scores[word]))
        self.depth = 1

    def _appeal(self, word: int, score: int) -> int:
        return score + self._whims[word] if abs(score) < DECIDED else score

    def _end_with(self, words: list[int], score: int) -> None:
        self.lines = [Line((word,), score) for word in words[: self._count]]
        self.depth, self.certain, self._reserve = 1, True, []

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
            if not movegen.can_act(board_after(board, word), enemy):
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


def until(spent: Spent, steps: Generator[None, None, T]) -> Generator[None, None, T | None]:
    """What the steps return, or None if the budget is spent first."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: T = end.value
            return result
        if spent():
            return None
        yield
