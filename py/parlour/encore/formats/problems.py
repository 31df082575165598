"""One error that carries everything wrong with a file, so that it can be mended in one go."""

from collections.abc import Iterable
from itertools import islice

from parlour.kit.errors import InputError
from parlour.kit.language import Language

__all__ = ["MOST_PROBLEMS", "BilingualError", "ProblemsError", "message", "quoted"]

MOST_PROBLEMS = 100


class BilingualError(InputError):
    """It prints in English like any other, and `message` can give it in Chinese."""

    def __init__(
        self,
        cause: str,
        chinese: str = "",
        *,
        source: str | None = None,
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(cause, source=source, line=line, column=column)
        self.chinese = chinese

    def within(self, source: str) -> "BilingualError":
        return BilingualError(
            self.cause, self.chinese, source=source, line=self.line, column=self.column
        )


class ProblemsError(InputError):
    """`problems` holds an `InputError` for each, and the message has a line for each.

    No more are taken than `MOST_PROBLEMS`, and one to say so.
    """

    def __init__(self, problems: Iterable[InputError]) -> None:
        taken = list(islice(problems, MOST_PROBLEMS + 1))
        if len(taken) > MOST_PROBLEMS:
            taken[-1] = BilingualError(
                f"there are more problems; these are the first {MOST_PROBLEMS}",
                f"还有更多问题，这里只列出前{MOST_PROBLEMS}个",
                source=taken[-1].source,
            )
        self.problems = tuple(taken)
        super().__init__("\n".join(map(str, self.problems)))
        self.line = self.problems[0].line

    def within(self, source: str) -> "ProblemsError":
        return ProblemsError(problem.within(source) for problem in self.problems)

    def __reduce__(self) -> tuple[type["ProblemsError"], tuple[tuple[InputError, ...]]]:
        return ProblemsError, (self.problems,)


def message(error: InputError, language: Language) -> str:
    """The place and the cause, in that language if the error has it."""
    if language == "en" or not isinstance(error, BilingualError):
        return str(error)
    parts = (
        error.source,
        error.line and f"第{error.line}行",
        error.column and f"第{error.column}列",
    )
    place = "，".join(part for part in parts if part)
    return f"{place}：{error.chinese}" if place else error.chinese


def quoted(text: str) -> str:
    """What the user typed, cut to fit a message."""
    return f'"{text}"' if len(text) <= 40 else f'"{text[:40]}…"'
