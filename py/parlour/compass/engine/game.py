"""A game in progress. Taps, the console and tests all enter by these four commands."""

from dataclasses import dataclass

from parlour.compass.engine.level import Arrow, Board, Direction, Level
from parlour.compass.engine.resolver import Release, ReleaseResolver
from parlour.compass.formats.campaign import campaign_number
from parlour.kit.door import Door
from parlour.kit.errors import InputError


@dataclass(frozen=True)
class Undo:
    """What came of an undo. `arrow` is the one put back, or None if none had left."""

    board: Board
    arrow: Arrow | None

    def __bool__(self) -> bool:
        return self.arrow is not None

    def __repr__(self) -> str:
        if self.arrow is None:
            return "<nothing to undo>"
        return f"<{self.arrow.id} is back; phase {self.board.phase}>"


@dataclass(frozen=True)
class Restart:
    board: Board

    def __repr__(self) -> str:
        return f"<restarted; phase {self.board.phase}>"


@dataclass(frozen=True)
class Load:
    board: Board

    def __repr__(self) -> str:
        return f"<loaded {self.board.level.title or 'a level'}; phase {self.board.phase}>"


Result = Release | Undo | Restart | Load


@dataclass(frozen=True)
class Event:
    """A command as a line of Python, the board that it met, and what came of it."""

    command: str
    before: Board
    result: Result


class GameController(Door[Event]):
    """Holds the board and its history. The rules are the resolver's.

    `moves`, `undos` and `restarts` count what took effect since the level was loaded, so a
    release that is taken back still counts as a move, and a blocked tap counts as nothing.
    """

    def __init__(self, level: Level) -> None:
        super().__init__()
        self._begin(level)

    @property
    def level(self) -> Level:
        return self._board.level

    @property
    def board(self) -> Board:
        return self._board

    @property
    def remaining(self) -> tuple[str, ...]:
        return self._board.remaining

    @property
    def phase(self) -> Direction:
        return self._board.phase

    @property
    def won(self) -> bool:
        return self._board.won

    @property
    def over(self) -> bool:
        """A level ends only by being won: a dead end can always be undone."""
        return self.won

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def release(self, arrow_id: str) -> Release:
        """Tap an arrow. An ID that is not on the board raises InputError."""
        result = ReleaseResolver.resolve(self._board, arrow_id)
        if result.released:
            self._history.append((self._board, result.arrow))
            self.moves += 1
        self._commit(f'game.release("{result.arrow.id}")', self._board, result)
        return result

    def undo(self) -> Undo:
        """Put back the last arrow to leave, and the phase that it left in."""
        result = Undo(self._board, None)
        if self._history:
            result = Undo(*self._history.pop())
            self.undos += 1
        self._commit("game.undo()", self._board, result)
        return result

    def restart(self) -> Restart:
        """Put back every arrow and the starting phase."""
        result = Restart(self.level.start)
        self._history.clear()
        self.restarts += 1
        self._commit("game.restart()", self._board, result)
        return result

    def load(self, level: Level) -> Load:
        """Start afresh on a level, with the counts at zero. The log and the watchers stay."""
        before = self._board
        self._begin(level)
        result = Load(self._board)
        self._commit(f"game.load({_expression_for(level)})", before, result)
        return result

    def __repr__(self) -> str:
        return repr(self._board)

    def _begin(self, level: Level) -> None:
        if not isinstance(level, Level):
            kind = type(level).__name__
            raise InputError(f"expected a level from parse_level or campaign_level, not {kind}")
        self._board = level.start
        self._history: list[tuple[Board, Arrow]] = []
        self.moves = 0
        self.undos = 0
        self.restarts = 0

    def _commit(self, command: str, before: Board, result: Result) -> None:
        self._board = result.board
        self._report(command, Event(command, before, result))


def _expression_for(level: Level) -> str:
    if number := campaign_number(level):
        return f"compass.campaign_level({number})"
    return f"compass.parse_level({str(level)!r})"
