"""Screen state: a sitting at the board, and what is open over it or in its place.

The school and Review each take the whole screen, and hold the game while they do. A dialog only
covers it. On two screens the sitting is a host's or a guest's, and nothing holds the game.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import ClassVar, Literal

from htpy import Node

from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.language import Language
from parlour.kit.link import Authority, Guest
from parlour.kit.link.page import Pairing
from parlour.kit.page import Key, Page
from parlour.kit.parts import render
from parlour.tribun.engine.actions import DrawKind, draw
from parlour.tribun.engine.hexes import check_tile
from parlour.tribun.engine.units import check_colour
from parlour.tribun.formats.records import Record
from parlour.tribun.page import words
from parlour.tribun.page.board import CURSOR
from parlour.tribun.page.new_game import NewGame, Settings
from parlour.tribun.page.play_screen import play_screen
from parlour.tribun.page.record_sheet import RecordSheet
from parlour.tribun.page.remote import GAME, GUEST, GuestSitting, HostSitting, SharedSitting
from parlour.tribun.page.review import Review
from parlour.tribun.page.school import School, patterns_sheet
from parlour.tribun.page.sitting import Sitting
from parlour.tribun.page.timed_game import TimedGame
from parlour.tribun.page.views import dialogs, menu, rules

Overlay = Literal["menu", "rules", "patterns", "new", "record", "result"] | dialogs.Question

_SLIDER = "#review-step"
_LANGUAGE: Language = "en"


class TribunPage(Page):
    refuge: tuple[str, ...] = (".modal .primary", ".modal button", _SLIDER, *School.refuge)
    game: TimedGame
    examples: ClassVar = {
        'game.play("g7-g6")': "make a move",
        "game.undo()": "and resign(), offer_draw()",
        "game.position": "the board, as text",
        "game.load(position)": "play from any position",
    }

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.sitting = Sitting(host, self._follow_the_game)
        self.game, self.board = self.sitting.game, self.sitting.board
        self.overlay: Overlay | None = None
        self.review: Review | None = None
        self.learning = False
        self._school = School(host, self._leave_school)
        self._new_game = NewGame(host, self._ask_to_begin)
        self._record_sheet = RecordSheet(host, lambda: self.sitting.record(), self._ask_to_load)
        self._welcoming = True
        self._drawn: Node = None
        self._proposal: Callable[[], None] = lambda: None
        self.pairing = Pairing(
            host,
            GAME,
            start_hosting=self._start_hosting,
            start_visiting=self._start_visiting,
            on_leave=self._sit_alone,
        )
        self.pairing.arrive()

    @property
    def in_progress(self) -> bool:
        return self.sitting.in_progress

    @property
    def _shared(self) -> bool:
        return isinstance(self.sitting, SharedSitting)

    def view(self) -> Node:
        if not self.sitting.hold.active:
            self._drawn = render(self._screen())
        return self._drawn

    def _screen(self) -> Node:
        if self.learning:
            return self._school.view()
        dialog, now = self._dialog(), self.host.now()
        covered = dialog is not None
        if self.review:
            return [self.review.view(inert=covered), dialog]
        link = render(self.pairing.badge(_LANGUAGE)) if self._shared else None
        table = play_screen(self.sitting, now, link, welcoming=self._welcoming, inert=covered)
        return [table, dialog]

    def handle(self, intent: str, *arguments: str) -> None:
        if self.learning:
            self._school.handle(intent, *arguments)
            return
        if intent in ("hint", "review") and not self.sitting.helps:
            raise InputError(f"a game on two screens has no {intent} until it is over")
        coach = self.sitting.coach
        for part in (self.review, coach, self._new_game, self._record_sheet, self.pairing):
            if handler := getattr(part, f"on_{intent}", None):
                handler(*arguments)
                return
        super().handle(intent, *arguments)

    def press(self, key: Key) -> bool:
        if self.learning:
            return self._school.press(key)
        if self.pairing.is_open:
            if key.name == "Escape":
                self.pairing.close()
            return key.name == "Escape"
        if key.name == "Escape" and (self.overlay or self.review):
            self.on_close()
            return True
        return not self.overlay and (self.review or self.board).press(key)

    def on_tile(self, cid: str) -> None:
        self._click(cid, +1)

    def on_tile_back(self, cid: str) -> None:
        self._click(cid, -1)

    def on_back(self) -> None:
        self.board.cycle_back()

    def on_cancel(self) -> None:
        self.board.cancel()

    def on_submit(self) -> None:
        self.board.submit()

    def on_flip(self) -> None:
        board = self.review.board if self.review else self.board
        board.near = 1 - board.near
        self.host.announce(f"The board is turned to {words.SIDES[board.near]}.")

    def on_coordinates(self, setting: str) -> None:
        self.board.named = setting == "on"

    def on_quick(self, setting: str) -> None:
        self.board.set_quick_transition(setting == "on")

    def on_undo(self) -> None:
        self.sitting.take_back()

    def on_draw(self, kind: str, seat: str) -> None:
        if kind.upper() not in DrawKind.__members__:
            raise InputError(f"a draw is offered, retracted, accepted or declined, not {kind!r}")
        colour = self._seat(seat)
        self.on_close()
        self.game.submit(colour, draw(DrawKind[kind.upper()], colour))

    def on_ask_resign(self, seat: str) -> None:
        self._open(dialogs.resigning(self._seat(seat)))

    def on_resign(self, seat: str) -> None:
        self.game.resign(self._seat(seat))

    def on_new(self) -> None:
        self._open("new")

    def on_play_computer(self) -> None:
        self._propose_alone(dialogs.ABANDONING, lambda: self.sitting.begin(Settings()))

    def on_rematch(self) -> None:
        if self._shared:
            self.sitting.rematch()
        else:
            self._propose(dialogs.ABANDONING, self.sitting.rematch)

    def on_two_screens(self) -> None:
        self._propose(dialogs.PAIRING, self.pairing.open, loses=not self._shared)

    def on_proceed(self) -> None:
        proposal, self._proposal = self._proposal, lambda: None
        self.overlay = None
        self._leave_review()
        self.host.focus(CURSOR)
        proposal()

    def on_menu(self) -> None:
        self._open("menu")

    def on_rules(self) -> None:
        self._open("rules")

    def on_patterns(self) -> None:
        self._open("patterns")

    def on_record(self) -> None:
        self._open("record")

    def on_record_open(self, name: str, data: bytes) -> None:
        self._record_sheet.on_record_open(name, data)

    def on_learn(self) -> None:
        self.overlay, self.learning = None, True
        self.sitting.pause(True)
        self._school.on_index()

    def on_review(self) -> None:
        self._leave_review()
        self.sitting.pause(True)
        self.overlay, self.review = None, Review(self.host, self.game, self._ask_to_play_on)
        self.review.board.near, self.review.board.named = self.board.near, self.board.named
        self.host.announce("Review. The left and right arrows step through the game.")
        self.host.focus(_SLIDER)

    def on_console(self) -> None:
        """The Menu gives way, so that the board can be watched from the console."""
        self.on_close()
        self.host.after(0, self.host.open_console)

    def on_close(self) -> None:
        closed, self.overlay = self.overlay, None
        if closed is None:
            self._leave_review()
        self.host.focus(_SLIDER, CURSOR if closed in (None, "result") else "#open-menu")

    def _open(self, overlay: Overlay) -> None:
        self.overlay = overlay
        self.host.focus("#result .primary", ".modal [data-click=close]")

    def _click(self, cid: str, d: int) -> None:
        if not self.review:
            self.board.click(check_tile(words.number(cid)), d)

    def _seat(self, text: str) -> int:
        seat = check_colour(words.number(text), "seat")
        if seat not in self.sitting.seats:
            raise InputError(f"{words.SIDES[seat]} is not played on this device")
        return seat

    def _propose(
        self, question: dialogs.Question, proposal: Callable[[], None], *, loses: bool = True
    ) -> None:
        """Do it at once, unless it would cost part of a game in progress."""
        self._proposal = proposal
        if loses and self.in_progress:
            self._open(question)
        else:
            self.on_proceed()

    def _ask_to_begin(self, settings: Settings) -> None:
        if isinstance(self.sitting, HostSitting):
            begin = partial(self.sitting.begin, settings)
            self._propose(dialogs.ABANDONING, begin, loses=self.game.can_undo)
        elif settings.remote:
            self._propose_alone(dialogs.PAIRING, self.pairing.open)
        else:
            self._propose_alone(dialogs.ABANDONING, lambda: self.sitting.begin(settings))

    def _ask_to_load(self, record: Record) -> None:
        self._propose_alone(dialogs.LOADING, lambda: self.sitting.open_record(record))

    def _ask_to_play_on(self, ply: int) -> None:
        if self._shared:
            record = self.sitting.record()
            self._ask_to_load(replace(record, words=record.words[:ply], result=None))
            return
        rewind = partial(self.sitting.rewind, ply, "Playing on.")
        self._propose(dialogs.BRANCHING, rewind, loses=ply < self.game.ply)

    def _propose_alone(self, question: dialogs.Question, proposal: Callable[[], None]) -> None:
        """Propose something for one screen. If there are two, that means leaving the other."""

        def leave_first() -> None:
            self.pairing.leave()
            proposal()

        if self._shared:
            self._proposal = leave_first
            self._open(dialogs.LEAVING)
        else:
            self._propose(question, proposal)

    def _start_hosting(self) -> tuple[Authority, int]:
        sitting = HostSitting(self.host, self._follow_the_game)
        self._sit(sitting)
        sitting.begin(self._new_game.settings)
        return sitting.authority, GUEST

    def _start_visiting(self) -> Guest:
        sitting = GuestSitting(self.host, self._follow_the_game)
        self._sit(sitting)
        return sitting.guest

    def _sit_alone(self) -> None:
        if self._shared:
            self._sit(Sitting(self.host, self._follow_the_game))
            self._welcoming = True

    def _sit(self, sitting: Sitting) -> None:
        self._leave_review()
        self.sitting.close()
        sitting.board.named = self.board.named
        sitting.board.set_quick_transition(self.board.quick_transition)
        self.sitting, self.game, self.board = sitting, sitting.game, sitting.board
        self.overlay = None

    def _leave_school(self, play: bool) -> None:
        self.learning = False
        self.sitting.pause(False)
        self.host.focus(CURSOR)
        if play:
            self.on_play_computer()

    def _leave_review(self) -> None:
        if self.review:
            self.review.close()
            self.review = None
            self.sitting.pause(False)

    def _follow_the_game(self) -> None:
        self._welcoming = False
        self._leave_review()
        busy_elsewhere = self.learning or self.overlay in ("new", "record")
        if self.game.over and not busy_elsewhere:
            self._open("result")
        elif self.overlay in ("result", dialogs.BRANCHING):
            self.on_close()

    def _dialog(self) -> Node:
        if self.pairing.is_open:
            return self.pairing.view(_LANGUAGE)
        match self.overlay:
            case "menu":
                return self._menu()
            case "rules":
                return rules.sheet()
            case "patterns":
                return patterns_sheet()
            case "new":
                return self._new_game.view(remote=isinstance(self.sitting, HostSitting))
            case "record":
                return self._record_sheet.view()
            case "result" if outcome := self.game.outcome:
                return dialogs.result(outcome, self.sitting.rematch_offer)
            case dialogs.Question() as question:
                return dialogs.confirm(question)
        return None

    def _menu(self) -> Node:
        game, board = self.game, self.board
        seats = tuple(
            menu.Seat(seat, game.refusal(seat, draw(DrawKind.OFFER, seat)) is None)
            for seat in self.sitting.seats
            if not game.over
        )
        warn, quick = self.sitting.coach.warns, board.quick_transition
        reviewable = game.can_undo and self.sitting.helps
        return menu.sheet(seats, named=board.named, quick=quick, warn=warn, reviewable=reviewable)
