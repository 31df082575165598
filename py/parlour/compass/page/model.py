"""Screen state: which dialog is open, what this visit has seen, and where focus goes.

Intents only give the controller commands. Everything that follows from a command happens in
`_present`, so one typed in a console is shown exactly as a tap is.
"""

import json
from functools import lru_cache
from typing import ClassVar, Literal

from htpy import Node

from parlour.compass import (
    CAMPAIGN_LENGTH,
    Event,
    GameController,
    Load,
    Release,
    Restart,
    Undo,
    campaign_level,
    campaign_number,
    solve,
)
from parlour.compass.page import words
from parlour.compass.page.presentation import Presentation
from parlour.compass.page.tap_input import TapInput
from parlour.compass.page.views import completion, level_map, playing, teaching, tools
from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.page import Key, Page

Overlay = Literal["teaching", "help", "map", "tools"]

_ARROW = "button[data-arrow]"
_RESULT = "#completion .primary"

_evidence_for = lru_cache(maxsize=1)(solve)


class CompassPage(Page):
    refuge: tuple[str, ...] = (".modal .primary", _ARROW)
    game: GameController
    examples: ClassVar = {
        'game.release("r2c3")': "tap an arrow",
        "game.undo()": "and restart()",
        "game.load(level)": "open any level",
        "compass.solve(game.board)": "solver evidence",
    }

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.game = GameController(campaign_level(1))
        self.presentation = Presentation(host, self.game.board)
        self.input = TapInput(self.game, lambda: self.busy)
        self.number: int | None = 1
        self.cleared: frozenset[int] = frozenset()
        self.overlay: Overlay | None = "teaching"
        self.step = 1
        self.taught = False
        self.desk = tools.Desk()
        self.game.watch(self._present)

    @property
    def busy(self) -> bool:
        return self.presentation.locked

    @property
    def in_progress(self) -> bool:
        return bool(self.cleared) or self.game.can_undo

    @property
    def completed(self) -> bool:
        """Won, and the empty board has settled."""
        return self.game.won and not self.busy

    def view(self) -> Node:
        dialog = self._dialog()
        shell = playing.shell(
            self.presentation.frame,
            self.presentation.tuning,
            self.number,
            practice=not self.taught,
            can_undo=self.game.can_undo,
            inert=dialog is not None,
        )
        return [shell, dialog]

    def outcome(self) -> str:
        """The technical record of this visit, as JSON. It never holds a product verdict."""
        game, evidence = self.game, _evidence_for(self.game.board)
        record = {
            "build": self.host.build,
            "level": {"number": self.number, "title": game.level.title, "tier": game.level.tier},
            "phase": game.phase,
            "remaining": len(game.remaining),
            "won": game.won,
            "moves": game.moves,
            "undos": game.undos,
            "restarts": game.restarts,
            "teachingComplete": self.taught,
            "tuning": {f"{name}Ms": ms for name, ms in self.presentation.tuning._asdict().items()},
            "solver": {
                "solvable": evidence.solvable,
                "solutions": evidence.solutions,
                "randomOdds": evidence.random_odds,
                "positions": evidence.positions,
                **({"order": evidence.order} if self.desk.order_shown else {}),
            },
            "buildReadiness": self.desk.readiness,
            "decision": None,
            "productDecision": None,
        }
        return json.dumps(record, indent=2, ensure_ascii=False)

    def handle(self, intent: str, *arguments: str) -> None:
        if not self.busy:
            super().handle(intent, *arguments)

    def press(self, key: Key) -> bool:
        if key.name != "Escape" or self.overlay is None:
            return False
        self.on_close()
        return True

    def on_release(self, arrow_id: str) -> None:
        self.input.tap(arrow_id)
        self.overlay = None  # a sheet that was asked for before Python was up, and never seen

    def on_undo(self) -> None:
        self.game.undo()

    def on_restart(self) -> None:
        self.game.restart()

    def on_replay(self) -> None:
        self.game.load(self.game.level)
        self.host.focus(_ARROW)

    def on_play(self, number: str) -> None:
        self.on_select(number)
        self.overlay = None
        self.host.focus(_ARROW)

    def on_select(self, number: str) -> None:
        """Tools stays open: a keyboard changes a selector at every option that it passes."""
        self.game.load(campaign_level(_counted(number, CAMPAIGN_LENGTH, "level")))

    def on_teach(self, step: str) -> None:
        last, self.step = self.step, _counted(step, len(teaching.STEPS), "step")
        onward = f"#step-{self.step} .primary"
        self.host.focus(f"#back-{self.step}" if self.step < last else onward, onward)
        self.host.announce(teaching.spoken(self.step))

    def on_help(self) -> None:
        self.overlay = "help"
        self.on_teach("1")

    def on_map(self) -> None:
        self.overlay = "map"
        self.host.focus("#map [aria-current]", "#map button")

    def on_tools(self) -> None:
        self.overlay = "tools"
        self.desk = tools.Desk(self.desk.readiness)
        self.host.focus("#tools [data-click=close]")

    def on_console(self) -> None:
        """Tools gives way, so that the board can be watched from the console."""
        self.on_close()
        self.host.after(0, self.host.open_console)

    def on_close(self) -> None:
        """Map and Tools return focus to whichever button opened them; teaching, to the board."""
        closed, self.overlay = self.overlay, None
        self.host.focus(f"#result-{closed}", f"#open-{closed}", _ARROW, _RESULT)

    def on_tune(self, name: str, value: str) -> None:
        self.presentation.tuning = self.presentation.tuning.adjusted(name, value)
        self._note_copy(None)

    def on_disclose(self) -> None:
        self.desk = tools.Desk(self.desk.readiness, not self.desk.order_shown)

    def on_mark(self, readiness: str) -> None:
        if readiness not in tools.READINESS:
            raise InputError(f"readiness is one of {', '.join(tools.READINESS)}, not {readiness!r}")
        self.desk = tools.Desk(readiness, self.desk.order_shown)

    def on_copy(self) -> None:
        self.host.copy(self.outcome(), self._note_copy)

    def _note_copy(self, copied: bool | None) -> None:
        self.desk = self.desk._replace(copied=copied)
        if copied is not None:
            self.host.announce(tools.COPY_NOTES[copied])

    def _dialog(self) -> Node:
        match self.overlay:
            case "teaching":
                return teaching.first_visit(self.step, live=self.host.live)
            case "help":
                return teaching.how_to_play(self.step)
            case "map":
                return level_map.sheet(self.number, self.cleared)
            case "tools":
                evidence, tuning = _evidence_for(self.game.board), self.presentation.tuning
                return tools.sheet(self.desk, self.number, tuning, evidence, self.outcome())
        if self.completed:
            return completion.result(self.game, self.number, len(self.cleared))
        return None

    def _present(self, event: Event) -> None:
        # Not an arrow after an undo: whoever is pressing Enter again and again would release it.
        undoing = isinstance(event.result, Undo)
        self.refuge = (".modal .primary", ".modal button", *[_ARROW] * (not undoing), "#restart")
        self.desk = tools.Desk(self.desk.readiness)
        match event.result:
            case Release(reason=None) as release:
                self.taught = True
                if release.board.won and self.number:
                    self.cleared |= {self.number}
                self.presentation.show_released(event.before, release, self._settled)
                self.host.announce(words.released(release))
            case Release() as release:
                self.presentation.show_blocked(release)
                self.host.announce(words.blocked(release))
            case Undo() as undo:
                self.presentation.show(undo.board, "undone" if undo else "idle")
                self.host.announce(words.undone(undo))
            case Restart(board):
                self.presentation.show(board)
                self.host.announce(words.restarted(board))
            case Load(board):
                self.number = campaign_number(board.level)
                self.presentation.show(board)
                self.host.announce(words.loaded(board, self.number))
        self.host.redraw()

    def _settled(self) -> None:
        if self.completed and self.overlay is None:
            self.host.focus(_RESULT)


def _counted(text: str, last: int, noun: str) -> int:
    if not text.isdecimal() or not 1 <= int(text) <= last:
        raise InputError(f"there is no {noun} {text!r}; they run from 1 to {last}")
    return int(text)
