"""Screen state: the mode, which sheet is open, and which part takes intents."""

from typing import ClassVar

from htpy import Node

from parlour.compass import Event, GameController, Level, campaign_level, parse_level
from parlour.compass.page.views.level_map import NUMBERS
from parlour.compass.page.warm_up import warm_up
from parlour.compass.workshop.adviser import AdvisedTable
from parlour.compass.workshop.drafts import SAMPLE
from parlour.compass.workshop.editor import CURSOR, Editor
from parlour.compass.workshop.views import frame, playing
from parlour.compass.workshop.voyage import Voyage
from parlour.compass.workshop.warm_up import warming_up
from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.page import Key, Page, one_of

_SHEETS = {"more": frame.more, "levels": frame.levels}


class WorkshopPage(Page):
    examples: ClassVar = {
        "page.level": "the level in the editor",
        "page.edit(level)": "put another there",
        'game.release("r2c3")': "play-test it",
        "compass.solve(page.level)": "solver evidence",
    }

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.mode = "edit"
        self.overlay: str | None = None
        self.editor = Editor(host, parse_level(SAMPLE), self._follow_the_editor)
        self.test = self._lay_table()
        self.voyage = Voyage(host)
        warm_up(host, warming_up(), lambda: self.busy or self.editor.judge.working)

    @property
    def level(self) -> Level:
        return self.editor.level

    @property
    def table(self) -> AdvisedTable:
        return (self.mode == "endless" and self.voyage.table) or self.test

    @property
    def game(self) -> GameController:  # type: ignore[override]
        return self.table.game

    @property
    def refuge(self) -> tuple[str, ...]:
        return ".modal button", ".notice-card button", *self.table.refuge, CURSOR, ".bar button"

    @property
    def busy(self) -> bool:
        return self.table.busy

    @property
    def in_progress(self) -> bool:
        return self.editor.unsaved or self.voyage.in_play

    @property
    def parts(self) -> tuple[object, ...]:
        return self, self.editor, self.table, self.voyage

    def edit(self, level: Level) -> None:
        """Put a level in the editor. Undo brings back the one that was there."""
        if not isinstance(level, Level):
            raise InputError(f"expected a level, not {type(level).__name__}")
        self.overlay = None
        self.on_edit()
        self.editor.change(level, f"Editing {level.title or 'an untitled level'}.")
        self.host.redraw()

    def view(self) -> Node:
        shell = frame.workshop(self.mode, *self._stage_and_desk(), inert=self.overlay is not None)
        return [shell, self.overlay and _SHEETS[self.overlay]()]

    def press(self, key: Key) -> bool:
        if self.overlay:
            if key.name == "Escape":
                self.on_close()
            return key.name == "Escape"
        if self.mode == "edit":
            return self.editor.press(key)
        if key.name == "Undo":
            self.handle("undo")
            return True
        if self.mode == "endless" and key == Key("Enter", target="") and self.voyage.redirected:
            self.handle("sail")  # the seed is the only field there
        return False

    def recover(self) -> None:
        self.on_close()
        self._follow_the_editor()
        for part in (self.editor, self.test, self.voyage):
            part.recover()

    def on_mode(self, mode: str) -> None:
        self._switch_to(one_of(frame.MODES, mode, "mode"))
        if mode == "endless" and not (self.voyage.table or self.voyage.waiting):
            self.voyage.on_sail()
        elif mode == "test" and self.test.game.won:
            self.test = self._lay_table()

    def on_edit(self) -> None:
        self._switch_to("edit")
        self.host.focus(CURSOR)

    def on_show(self, sheet: str) -> None:
        self.overlay = one_of(_SHEETS, sheet, "sheet")
        self.host.focus(".sheet-body :is(a, button)")

    def on_close(self) -> None:
        if self.overlay:
            self.host.focus(f"#show-{self.overlay}")
            self.overlay = None

    def on_blank(self) -> None:
        self.edit(Level(4, 4, ()))

    def on_copy(self, number: str) -> None:
        self.edit(campaign_level(one_of(NUMBERS, number, "level")))

    def on_adopt(self) -> None:
        self.edit(self.game.level)

    def _stage_and_desk(self) -> tuple[Node, Node]:
        if self.mode == "edit":
            return self.editor.view()
        if self.mode == "endless":
            return playing.endless(self.voyage)
        return playing.play_test(self.test)

    def _switch_to(self, mode: str) -> None:
        """What leaves the screen falls silent."""
        if mode != self.mode:
            self.editor.hush()
            self.table.forget_advice()
            self.mode = mode

    def _lay_table(self) -> AdvisedTable:
        table = AdvisedTable(self.host, self.level)
        table.game.watch(self._follow_the_test)
        return table

    def _follow_the_editor(self) -> None:
        if self.test.game.level != self.level:
            self.test.forget_advice()
            self.test = self._lay_table()

    def _follow_the_test(self, _: Event) -> None:
        """A command from the console is shown, whatever was on the screen."""
        self._switch_to("test")
