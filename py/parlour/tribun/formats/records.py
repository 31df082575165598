"""A game as versioned text that reads back. docs/tribun-formats.md is the manual.

Labels and move numbers carry the structure and line breaks carry none, so a record survives being
wrapped or run together on its way through a mail or a chat.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import astuple, dataclass, field
from typing import NamedTuple, TypeVar

from parlour.kit.errors import InputError
from parlour.kit.text import clean_text, plain
from parlour.tribun.engine.actions import EndReason, Opcode, decode
from parlour.tribun.engine.clocks import SECOND, Allowance, TimeControl
from parlour.tribun.engine.game import GameController, Outcome
from parlour.tribun.engine.notation import action_text, parse_action
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import BLACK, COLOUR_NAMES, WHITE

__all__ = [
    "LARGEST_FILE",
    "LARGEST_NAME",
    "MOST_MOVES",
    "VERSION",
    "Record",
    "clean_name",
    "parse_record",
]

VERSION = 1
LARGEST_FILE = 128 * 1024
LARGEST_NAME = 40
MOST_MOVES = 2000
"""Each is judged as it is read, and the page waits meanwhile."""

T = TypeVar("T")

# Patterns stay text until they are used, since compiling them would slow the page's start.
_REPLY_MARKS = r"(?m)^>[> ]*"
_HEADING = r"(?i)tribun\s+record\s+([0-9]{1,9})\b"
_LABEL = r"(?ai)(?<!\S)(black|white|start|clocks|moves|result)\s*[:：]"
_NUMBER = r"(?<!\S)([0-9]{1,6})\."
_POSITION_PART = r"(?s)[a-k][0-9]{1,2}:[0-9/*]+|black|white|to|move|won|[^;]{1,20}|;"
_TIME = r"([0-9]{1,9}(?:\.[0-9]{1,3})?)s"
_ALLOWANCE = f"{_TIME},buffer{_TIME},increment{_TIME}"
_CONTROL = f"black{_ALLOWANCE};white{_ALLOWANCE}(?:;game{_TIME})?"


@dataclass(frozen=True)
class Record:
    """`str` gives its text. An unfinished game has no result."""

    names: tuple[str, str] = ("Black", "White")
    start: Position = field(default_factory=Position.start)
    control: TimeControl | None = None
    words: tuple[int, ...] = ()
    result: Outcome | None = None

    @classmethod
    def of(
        cls,
        game: GameController,
        names: tuple[str, str] = ("Black", "White"),
        control: TimeControl | None = None,
    ) -> "Record":
        return cls(names, game.start, control, game.words, game.outcome)

    def replay(self, game: GameController | None = None) -> GameController:
        """Play it through on a new controller, or on this one from the start."""
        game = game or GameController()
        game.load(self.start)
        for number, word in enumerate(self.words, 1):
            if reason := _play(game, word):
                raise InputError(reason, source=f"move {number} ({action_text(word)})")
        return game

    def __str__(self) -> str:
        black, white = (re.sub(r"[\\:：]", r"\\\g<0>", clean_name(name)) for name in self.names)
        lines = (
            f"Tribun record {VERSION}",
            f"Black: {black}",
            f"White: {white}",
            f"Start: {_start_text(self.start)}",
            f"Clocks: {_control_text(self.control)}",
            "Moves:",
            *(f"{number}. {action_text(word)}" for number, word in enumerate(self.words, 1)),
            f"Result: {_result_text(self.result)}",
        )
        return "".join(f"{line.rstrip()}\n" for line in lines)


def clean_name(name: str) -> str:
    """A name as a record keeps it: one line, of limited length."""
    line = re.sub("[\x00-\x1f\x7f-\x9f\ud800-\udfff]", " ", name[: 10 * LARGEST_NAME])
    return " ".join(clean_text(line, limit=LARGEST_FILE).split())[:LARGEST_NAME].strip()


def parse_record(data: str | bytes) -> Record:
    """Read a record and replay it. Anything short of a whole, legal game raises InputError."""
    fields = _fields(re.sub(_REPLY_MARKS, "", clean_text(data, limit=LARGEST_FILE)))
    black, white = (_name(fields[side].text) if side in fields else "" for side in COLOUR_NAMES)
    start = _read(fields["start"], _start, "Start")
    control = _read(fields["clocks"], _control, "Clocks") if "clocks" in fields else None
    game = _replay(start, fields["moves"])
    stated, found = fields["result"], _result_text(game.outcome)
    if not _squeezed(stated.text).startswith(_squeezed(found)):
        cause = f"the moves lead to “{found}”, and the record says otherwise"
        raise InputError(cause, source="Result", line=stated.line)
    return Record.of(game, (black, white), control)


class _Piece(NamedTuple):
    """A label or a move number, and the text from there to the next."""

    mark: str
    text: str
    line: int


def _pieces(pattern: str, text: str, line: int = 1) -> Iterator[_Piece]:
    """Cut the text at each mark. The first piece is what comes before any."""
    mark, start = "", 0
    for found in re.finditer(pattern, text):
        yield _Piece(mark, text[start : found.start()], line)
        line += text.count("\n", start, found.end())
        mark, start = found[1].lower(), found.end()
    yield _Piece(mark, text[start:], line)


def _fields(text: str) -> dict[str, _Piece]:
    if not (heading := re.search(_HEADING, plain(text))):
        raise InputError(f"this is not a game record: one begins with “Tribun record {VERSION}”")
    line = 1 + text.count("\n", 0, heading.start())
    if (version := int(heading[1])) != VERSION:
        cause = f"this record is version {version}, and only version {VERSION} can be read here"
        raise InputError(cause + "; it needs a newer Parlour" * (version > VERSION), line=line)
    fields: dict[str, _Piece] = {}
    for piece in _pieces(_LABEL, text[heading.start() :], line):
        if piece.mark in fields:
            raise InputError(f"“{piece.mark.title()}:” comes a second time", line=piece.line)
        fields[piece.mark] = piece
    for label in ("start", "moves", "result"):
        if label not in fields:
            raise InputError(f"the record has no “{label.title()}:” line; it may be cut short")
    return fields


def _read(piece: _Piece, reader: Callable[[str], T], place: str) -> T:
    try:
        return reader(piece.text)
    except InputError as error:
        raise InputError(error.cause, source=place, line=piece.line) from None


def _replay(start: Position, moves: _Piece) -> GameController:
    game = GameController(start)
    before, *pieces = _pieces(_NUMBER, plain(moves.text), moves.line)
    if before.text.strip():
        raise InputError("each move follows its number, as in “1. g7-g6”", line=moves.line)
    if len(pieces) > MOST_MOVES:
        cause = f"the game is too long: the limit is {MOST_MOVES:,} moves"
        raise InputError(cause, line=pieces[MOST_MOVES].line)
    for number, piece in enumerate(pieces, 1):
        if int(piece.mark) != number:
            raise InputError(f"expected move {number}, not move {piece.mark}", line=piece.line)
        word = _read(piece, _action, f"move {number}")
        if reason := _play(game, word):
            raise InputError(reason, source=f"move {number} ({action_text(word)})", line=piece.line)
    return game


def _play(game: GameController, word: int) -> str | None:
    action = decode(word)
    refereed = action.opcode is Opcode.END and action.kind != EndReason.RESIGN
    return (game.referee(word) if refereed else game.play(word)).reason


def _action(text: str) -> int:
    try:
        return parse_action(text)
    except InputError:  # A line may have been broken inside a word.
        return parse_action(text.replace("\n", ""))


def _squeezed(text: str) -> str:
    return "".join(plain(text).lower().split())


def _name(text: str) -> str:
    return clean_name(re.sub(r"\\([\\:：])", r"\1", text))


def _start(text: str) -> Position:
    squeezed = _squeezed(text)
    for turn in (BLACK, WHITE):
        if squeezed == _squeezed(_traditional(turn)):
            return Position.start(turn)
    return Position.parse(" ".join(re.findall(_POSITION_PART, squeezed)))


def _traditional(turn: int) -> str:
    return f"traditional; {COLOUR_NAMES[turn]} to move"


def _start_text(start: Position) -> str:
    return _traditional(start.turn) if start == Position.start(start.turn) else str(start)


def _control(text: str) -> TimeControl | None:
    if (squeezed := _squeezed(text)) == "none":
        return None
    if not (found := re.fullmatch(_CONTROL, squeezed)):
        raise InputError(f"clocks read “none”, or like “{_control_text(TimeControl())}”")
    times = [round(float(seconds) * SECOND) for seconds in found.groups() if seconds]
    return TimeControl(Allowance(*times[:3]), Allowance(*times[3:6]), *times[6:])


def _control_text(control: TimeControl | None) -> str:
    if control is None:
        return "none"
    parts = [
        "{} {}, buffer {}, increment {}".format(name, *map(_seconds, astuple(control.of(colour))))
        for colour, name in enumerate(COLOUR_NAMES)
    ]
    if control.max_game_time:
        parts.append(f"game {_seconds(control.max_game_time)}")
    return "; ".join(parts)


def _seconds(milliseconds: int) -> str:
    return f"{milliseconds / SECOND:.10g} s"


def _result_text(result: Outcome | None) -> str:
    return str(result) if result else "unfinished"
