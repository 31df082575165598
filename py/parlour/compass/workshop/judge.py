"""Solves and grades the level being made, without holding up its maker."""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Literal, NamedTuple, TypeVar

from parlour.compass import Evidence, Level
from parlour.compass.bot.grader import grading
from parlour.compass.bot.solver import Work, solving
from parlour.kit.host import Host
from parlour.kit.job import Job

T = TypeVar("T")


class Verdict(NamedTuple):
    """What is known so far."""

    state: Literal["empty", "solving", "grading", "cancelled", "judged"] = "solving"
    evidence: Evidence | None = None
    grade: int | None = None
    done: float | None = None


class Judge:
    """The last verdict stands until the first slice has run, so a quick answer never flickers."""

    def __init__(self, host: Host, level: Level, judged: Callable[[Verdict], None]) -> None:
        self.verdict = Verdict()
        self._host = host
        self._judged = judged
        self._start(_puzzle(level))

    @property
    def working(self) -> bool:
        return self._job.running

    def consider(self, level: Level) -> None:
        if (puzzle := _puzzle(level)) != self._puzzle:
            self._start(puzzle, self._job)

    def again(self) -> None:
        self._start(self._puzzle, self._job)

    def cancel(self) -> None:
        if self._job.running:
            self._job.cancel()
            self._give_up()

    def recover(self, level: Level) -> None:
        """A search that died is not run again unasked, as it would only die again."""
        if not (self._job.running or self._finished):
            self._give_up()
        self.consider(level)

    def _give_up(self) -> None:
        solved = self.verdict.evidence if self.verdict.state == "grading" else None
        self.verdict, self._finished = Verdict("cancelled", solved), True

    def _start(self, puzzle: Level, stale: Job[Verdict, Verdict] | None = None) -> None:
        if stale:
            stale.cancel()
        if self.verdict.state != "judged":
            self.verdict = Verdict()
        self._puzzle, self._finished = puzzle, False
        self._job = Job(self._host, _judging(puzzle), self._finish, self._show)

    def _show(self, verdict: Verdict) -> None:
        self.verdict = verdict

    def _finish(self, verdict: Verdict) -> None:
        self.verdict, self._finished = verdict, True
        self._judged(verdict)


def _puzzle(level: Level) -> Level:
    return replace(level, title=None, tier=None, lesson=None)


def _judging(level: Level) -> Generator[Verdict, None, Verdict]:
    if not level.arrows:
        return Verdict("empty")
    evidence = yield from _reporting(solving(level.start), Verdict("solving"))
    if not evidence.solvable:
        return Verdict("judged", evidence)
    grade = yield from _reporting(grading(level), Verdict("grading", evidence))
    return Verdict("judged", evidence, grade)


def _reporting(work: Work[T], known: Verdict) -> Generator[Verdict, None, T]:
    try:
        while True:
            yield known._replace(done=round(next(work), 2))
    except StopIteration as end:
        result: T = end.value
        return result
