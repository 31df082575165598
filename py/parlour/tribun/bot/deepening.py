"""Searching one ply deeper at a time, until the budget is spent."""

import math
import time
from collections.abc import Callable, Generator, Iterable

from parlour.tribun.bot.findings import Insight, Line, Thought
from parlour.tribun.bot.levels import Clock
from parlour.tribun.bot.root import Root, Spent, Steps, until

PROOF_NODES = 2000


def deciding(
    root: Root, seconds: float, nodes: int | None, clock: Clock = time.monotonic
) -> Generator[None, None, Thought]:
    """A search that sees a win stops early, and what is left of the budget goes to the proof."""
    spent = _budget(root, seconds, nodes, clock)
    yield from _deepen(root, spent)
    line = yield from root.confirm(root.lines[0], spent, best=True)
    return Thought(line.word, line.score, root.depth, root.nodes)


class Analyst:
    def __init__(self, root: Root) -> None:
        self._root = root
        self._insight = Insight(0, (), 0)

    def run(
        self, seconds: float, nodes: int | None, clock: Clock
    ) -> Generator[Insight, None, Insight]:
        for _ in self._steps(_budget(self._root, seconds, nodes, clock)):
            yield self._insight
        return self._insight

    def _steps(self, spent: Spent) -> Steps:
        yield from _deepen(self._root, spent, lambda: self._publish(spent))
        if not self._insight.lines:
            yield from self._publish(spent)

    def _publish(self, spent: Spent) -> Steps:
        """Until the last depth, a proof may take as long as the search has, and no longer."""
        root, lines = self._root, list[Line]()
        most = math.inf if root.settled else 2 * root.nodes + PROOF_NODES
        for line in root.lines:
            proof = root.confirm(line, lambda: spent() or root.nodes > most, best=not lines)
            lines.append((yield from proof))
        lines.sort(key=lambda line: -line.score)
        self._insight = Insight(root.depth, tuple(lines), root.nodes)


def _deepen(root: Root, spent: Spent, after_each: Callable[[], Iterable[None]] = tuple) -> Steps:
    """`after_each` gives the steps to take when a depth is finished."""
    yield from root.prepare()
    while not root.settled:
        depth = root.depth
        yield from until(spent, root.deepen())
        if root.depth == depth:
            break
        yield from after_each()


def _budget(root: Root, seconds: float, nodes: int | None, clock: Clock) -> Spent:
    if nodes:
        return lambda: root.nodes >= nodes
    due = clock() + seconds
    return lambda: clock() >= due
