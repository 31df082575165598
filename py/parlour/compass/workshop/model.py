"""Screen state: the mode, the tool in hand, the cursor, and which sheet is open."""

from collections.abc import Callable, Collection, Generator
from dataclasses import replace
from typing import ClassVar, TypeVar

from htpy import Node

from parlour.compass import (
    CAMPAIGN_LENGTH,
    Cell,
    GameController,
    Level,
    campaign_level,
    parse_level,
)
from parlour.compass.engine.level import DIRECTIONS, MAX_SIDE, MIN_SIDE, TIERS
from parlour.compass.workshop import edits, keys, words
from parlour.compass.workshop.editor import SAMPLE, Editor
from parlour.compass.workshop.judge import Judge, Verdict
from parlour.compass.workshop.table import Table
from parlour.compass.workshop.views import board, editing, frame, playing
from parlour.compass.workshop.voyage import Voyage, fresh_seed, next_seed
from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.job import Job
from parlour.kit.page import Key, Page

T = TypeVar("T")

_ARROW = "button[data-arrow]"
_CURSOR = ".spots [tabindex='0']"
_NUMBERS = range(1, CAMPAIGN_LENGTH + 1)
_SIDES = range(MIN_SIDE, MAX_SIDE + 1)
_SHEETS = {"more": frame.more, "levels": frame.levels}
_TOOL_KEYS = {str(number): tool for number, tool in enumerate(edits.TOOLS, start=1)}


class WorkshopPage(Page):
    refuge = (".modal button", ".notice-card button", _ARROW, _CURSOR, ".bar button")
    examples: ClassVar = {
        "page.level": "the level in the editor",
        "page.edit(level)": "put another there",
        'game.release("r2c3")': "play-test it",
        "compass.solve(page.level)": "solver evidence",
    }

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.mode = "edit"
        self.sheet: str | None = None
        self.tool: edits.Tool = "arrow"
        self.cursor = Cell(1, 1)
        self.editor = Editor(parse_level(SAMPLE))
        self.judge = Judge(host, self.level, self._judged)
        self.test = Table(host, self.level, self._tested)
        self.voyage = Voyage(host)
        self._saved = self.editor.draft
        self._problems = editing.Problems()
        self._said: str | None = None
        Job(host, _warming_up(), lambda _: None)

    @property
    def level(self) -> Level:
        return self.editor.level

    @property
    def table(self) -> Table:
        return (self.mode == "endless" and self.voyage.table) or self.test

    @property
    def game(self) -> GameController:  # type: ignore[override]
        return self.table.game

    @property
    def busy(self) -> bool:
        return self.table.presentation.locked

    @property
    def in_progress(self) -> bool:
        sailing = self.voyage.table and self.voyage.table.game
        return self.editor.draft != self._saved or bool(
            sailing and sailing.can_undo and not sailing.won
        )

    def edit(self, level: Level) -> None:
        """Put a level in the editor. Undo brings back the one that was there."""
        if not isinstance(level, Level):
            raise InputError(f"expected a level, not {type(level).__name__}")
        self.mode, self.sheet = "edit", None
        self.editor.change(level)
        self._edited(f"Editing {level.title or 'an untitled level'}.")
        self.host.focus(_CURSOR)
        self.host.redraw()

    def view(self) -> Node:
        shell = frame.workshop(self.mode, *self._stage_and_desk(), inert=self.sheet is not None)
        return [shell, self.sheet and _SHEETS[self.sheet]()]

    def _stage_and_desk(self) -> tuple[Node, Node]:
        if self.mode == "edit":
            desk = editing.panels(self.editor, self.tool, self.judge.verdict, self._problems)
            return board.drawing_board(self.level, self.cursor), desk
        if self.mode == "endless":
            return playing.endless(self.voyage)
        return playing.play_test(self.test)

    def handle(self, intent: str, *arguments: str) -> None:
        if not self.busy:
            super().handle(intent, *arguments)

    def press(self, key: Key) -> bool:
        if key.name == "Escape" and self.sheet:
            self.on_close()
            return True
        match (key.target or "").split():
            case ["touch", row, column]:
                return self._press_on_board(self._spot(row, column), key.name)
            case [] if key == Key("Enter", target="") and self.voyage.typed != self.voyage.seed:
                if self.mode == "endless" and not self.sheet:  # the seed is its only field
                    self.on_sail()
        return False

    def _press_on_board(self, spot: Cell, key: str) -> bool:
        if there := keys.moved(self.level, spot, key):
            self.cursor = there
        elif key in _TOOL_KEYS:
            self.on_tool(_TOOL_KEYS[key])
            self.host.announce(f"{self.tool.capitalize()} tool.")
        elif step := {"z": self.on_undo_edit, "y": self.on_redo_edit}.get(key.lower()):
            step()
        elif not self._change_at(spot, lambda: keys.typed(self.level, spot, key)):
            return False
        self.host.focus(_CURSOR)
        return True

    # Getting about

    def on_mode(self, mode: str) -> None:
        self.mode = _one_of(frame.MODES, mode)
        if mode == "endless" and not (self.voyage.table or self.voyage.waiting):
            self.on_sail()
        elif mode == "test" and self.test.game.won:
            self.test = Table(self.host, self.level, self._tested)

    def on_edit(self) -> None:
        self.mode = "edit"
        self.host.focus(_CURSOR)

    def on_show(self, sheet: str) -> None:
        self.sheet = _one_of(_SHEETS, sheet)
        self.host.focus(".sheet-body :is(a, button)")

    def on_close(self) -> None:
        self.host.focus(f"#show-{self.sheet}")
        self.sheet = None

    def on_console(self) -> None:
        self.host.open_console()

    # Editing

    def on_tool(self, tool: str) -> None:
        self.tool = _one_of(edits.TOOLS, tool)

    def on_touch(self, row: str, column: str) -> None:
        spot = self._spot(row, column)
        self._change_at(spot, lambda: edits.touched(self.level, spot, self.tool))

    def on_erase(self, row: str, column: str) -> None:
        spot = self._spot(row, column)
        self._change_at(spot, lambda: edits.erased(self.level, spot))

    def on_rows(self, rows: str) -> None:
        self._change(edits.resized(self.level, _one_of(_SIDES, rows), self.level.columns))

    def on_columns(self, columns: str) -> None:
        self._change(edits.resized(self.level, self.level.rows, _one_of(_SIDES, columns)))

    def on_phase(self, phase: str) -> None:
        self._change(replace(self.level, phase=_one_of(DIRECTIONS, phase)))

    def on_title(self, typed: str) -> None:
        self.editor.type_caption("title", typed)
        self._edited()

    def on_lesson(self, typed: str) -> None:
        self.editor.type_caption("lesson", typed)
        self._edited()

    def on_text(self, text: str) -> None:
        before = self.editor.draft.problem
        self.editor.type_text(text)
        problem = self.editor.draft.problem
        self._edited("" if problem == before else problem or "The text reads as a level.")

    def on_undo_edit(self) -> None:
        self._edited("Undone." if self.editor.undo() else "Nothing to undo.")

    def on_redo_edit(self) -> None:
        self._edited("Redone." if self.editor.redo() else "Nothing to redo.")

    def on_blank(self) -> None:
        self.edit(Level(4, 4, ()))

    def on_copy(self, number: str) -> None:
        self.edit(campaign_level(_one_of(_NUMBERS, number)))

    def on_open(self, name: str, data: bytes) -> None:
        try:
            self.editor.open(name, data)
        except InputError as error:
            self._problems = editing.Problems(file=f"{error}. Nothing was changed.")
            self.host.announce(str(error))
        else:
            self._saved = self.editor.draft
            self._edited(f"Opened {name}.")

    def on_download(self) -> None:
        self.host.download(*self.editor.file())
        self._saved = self.editor.draft

    def on_stop_judging(self) -> None:
        self.judge.cancel()
        self.host.focus("#judge")

    def on_judge(self) -> None:
        self.judge.again()

    # Playing

    def on_release(self, arrow_id: str) -> None:
        self.table.input.tap(arrow_id)

    def on_undo(self) -> None:
        self.game.undo()
        if not self.game.can_undo:
            self.host.focus("#restart")  # not an arrow, which one more Enter would release

    def on_restart(self) -> None:
        self.game.restart()

    def on_replay(self) -> None:
        self.game.load(self.game.level)

    def on_why(self) -> None:
        self.table.ask_why()

    def on_stop_thinking(self) -> None:
        self.table.forget_advice()
        self.host.focus("#why")

    def on_adopt(self) -> None:
        self.edit(self.game.level)

    def on_tier(self, tier: str) -> None:
        self.voyage.tier = _one_of(TIERS, tier)
        self.on_sail()

    def on_seed(self, typed: str) -> None:
        self.voyage.typed = typed

    def on_sail(self) -> None:
        seed = " ".join(self.voyage.typed.lower().split()) or fresh_seed(self.host.now())
        self.voyage.sail(self.voyage.tier, seed)

    def on_next(self) -> None:
        self.voyage.sail(self.voyage.tier, next_seed(self.voyage.seed))

    def on_stop_making(self) -> None:
        self.voyage.cancel()

    def _spot(self, row: str, column: str) -> Cell:
        lines = range(MAX_SIDE + 2)
        spot = Cell(_one_of(lines, row), _one_of(lines, column))
        if not edits.is_spot(self.level, spot):
            raise InputError(f"{spot} is neither on the board nor in its rim")
        return spot

    def _change_at(self, spot: Cell, change: Callable[[], Level | None]) -> bool:
        """Say whether the change meant anything. One that is refused shows why, by the tools."""
        self.cursor = spot
        try:
            level = change()
        except InputError as error:
            self._problems = editing.Problems(edit=error.cause)
            self.host.announce(error.cause)
            return True
        if level:
            self._change(level, words.spot(spot, edits.piece_at(level, spot)) + ".")
        return level is not None

    def _change(self, level: Level, said: str = "") -> None:
        self.editor.change(level)
        self._edited(said)

    def _edited(self, said: str = "") -> None:
        self._said, self._problems = said, editing.Problems()
        if said:
            self.host.announce(said)
        if not edits.is_spot(self.level, self.cursor):
            self.cursor = Cell(1, 1)
        if self.test.game.level != self.level:
            self.test.forget_advice()
            self.test = Table(self.host, self.level, self._tested)
        self.judge.consider(self.level)

    def _judged(self, verdict: Verdict) -> None:
        """A quick verdict would cut off the news of the edit, so it repeats that."""
        if self._said is not None and self.mode == "edit":
            self.host.announce(f"{self._said} {words.spoken(verdict)}".strip())

    def _tested(self) -> None:
        """A command from the console is shown, whatever was on the screen."""
        self.mode = "test"


def _warming_up() -> Generator[object, None, None]:
    """Fill the caches that would be felt if filled at once: larger boards, and the fifty levels."""
    for side in _SIDES:
        yield board.drawing_board(Level(side, side, ()), Cell(1, 1))
    for number in _NUMBERS:
        yield campaign_level(number)


def _one_of(values: Collection[T], text: str) -> T:
    for value in values:
        if str(value) == text:
            return value
    raise InputError(f"expected one of {', '.join(map(str, values))}, not {text!r}")
