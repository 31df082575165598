"""One error that carries everything wrong with a file, so that it can be mended in one go."""

from collections.abc import Iterable
from itertools import islice

from parlour.kit.errors import InputError

__all__ = ["MOST_PROBLEMS", "ProblemsError", "quoted"]

MOST_PROBLEMS = 100


class ProblemsError(InputError):
    """`problems` holds an `InputError` for each, and the message has a line for each.

    No more are taken than `MOST_PROBLEMS`, and one to say so.
    """

    def __init__(self, problems: Iterable[InputError]) -> None:
        taken = list(islice(problems, MOST_PROBLEMS + 1))
        if len(taken) > MOST_PROBLEMS:
            cause = f"there are more problems; these are the first {MOST_PROBLEMS}"
            taken[-1] = InputError(cause, source=taken[-1].source)
        self.problems = tuple(taken)
        super().__init__("\n".join(map(str, self.problems)))
        self.line = self.problems[0].line

    def within(self, source: str) -> "ProblemsError":
        return ProblemsError(problem.within(source) for problem in self.problems)

    def __reduce__(self) -> tuple[type["ProblemsError"], tuple[tuple[InputError, ...]]]:
        return ProblemsError, (self.problems,)


def quoted(text: str) -> str:
    """What the user typed, cut to fit a message."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:40]}…"'
