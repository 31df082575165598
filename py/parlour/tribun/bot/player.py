"""What can be asked of the search: an action or the best few lines. The search is late code."""

import math
import time
from collections.abc import Generator, Iterable

from parlour.kit.errors import InputError
from parlour.kit.job import finish
from parlour.tribun.bot.candidates import army, tribuns
from parlour.tribun.bot.findings import Insight, Thought
from parlour.tribun.bot.levels import LEVELS, Clock, level_of
from parlour.tribun.engine import movegen
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import check_colour


def thinking(
    position: Position,
    level: int = 3,
    seconds: float = 1.0,
    seed: int = 0,
    nodes: int | None = None,
    *,
    history: Iterable[Position] = (),
    clock: Clock = time.monotonic,
) -> Generator[None, None, Thought]:
    """Think in steps of a few milliseconds. Bad arguments raise InputError before the first.

    With `nodes` the clock is ignored and the result repeats exactly. Returning to a position in
    `history` counts as a draw. `clock` gives seconds.
    """
    from parlour.tribun.bot.deepening import deciding
    from parlour.tribun.bot.root import Root

    settings, earlier = level_of(level), _checked(position, seconds, seed, nodes, history)
    return deciding(Root(position, settings, seed, earlier), seconds, nodes, clock)


def analysing(
    position: Position,
    seconds: float = 60.0,
    nodes: int | None = None,
    *,
    count: int = 3,
    history: Iterable[Position] = (),
    clock: Clock = time.monotonic,
) -> Generator[Insight, None, Insight]:
    """The best `count` lines, ever deeper. It takes its steps and its budget as `thinking` does.

    Every step yields the insight of the last depth that was finished: the same object until there
    is a deeper one, and at first one of depth 0 with no lines. What it returns has a line.
    """
    from parlour.tribun.bot.deepening import Analyst
    from parlour.tribun.bot.root import Root

    earlier = _checked(position, seconds, 0, nodes, history)
    if type(count) is not int or count < 1:
        raise InputError("count is a whole number from 1 up")
    level = LEVELS[max(LEVELS)]._replace(whim=0)
    return Analyst(Root(position, level, 0, earlier, count)).run(seconds, nodes, clock)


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
    return finish(thinking(position, level, seconds, seed, nodes, history=history)).word


def tribun_attacked(position: Position, colour: int) -> bool:
    """Whether a colour's tribun could be taken if it were the other's turn."""
    board = position.board
    tribun, _ = tribuns(board, check_colour(colour))
    return tribun in movegen.attackers(board, army(board, 1 - colour))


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
