"""The page of a table game: its board, and the frame that every such game shares."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import Any, ClassVar, Protocol

from htpy import Node, h2
from markupsafe import Markup

from parlour.kit.dialogs import Dialogs
from parlour.kit.edition import EDITION
from parlour.kit.errors import InputError
from parlour.kit.guard import Loss
from parlour.kit.host import Host, PaperHost
from parlour.kit.language import Text, Words, preferred, say
from parlour.kit.links import Shared
from parlour.kit.page import Key, Page, one_of
from parlour.kit.parts import render
from parlour.session import Player, Projection, Record, Rules, Session
from parlour.session.clocks import SECOND
from parlour.session.history import changed_content
from parlour.table import views, words
from parlour.table.board import Board, Frame
from parlour.table.interruptions import Interruptions
from parlour.table.menu import Menu
from parlour.table.new_game import NewGame, Plan
from parlour.table.options import Options
from parlour.table.play import Play, with_guests
from parlour.table.playback import Playback
from parlour.table.players import dial
from parlour.table.record_sheet import RecordSheet
from parlour.table.review import SCRUBBER, Review
from parlour.table.sharing import Sharing

__all__ = ["Screen", "Table"]


class Screen(Protocol):
    """Something of a game's own that takes the board's place for a while, such as its lessons."""

    @property
    def parts(self) -> Sequence[object]: ...

    def draw(self) -> Node: ...

    def press(self, key: Key) -> bool: ...

    def close(self) -> None: ...


class Table(Page):
    """A game names its rules, and whichever of the other parts it has its own of."""

    rules: Rules[Any, Any, Any, Any]
    board_type: ClassVar[type[Board[Any, Any]]] = Board
    options_type: ClassVar[type[Options[Any]]] = Options
    review_type: ClassVar[type[Review]] = Review
    tagline: ClassVar[Words] = ""
    opens_on_board: ClassVar[bool] = False
    """With people in every seat, and not on the New game form. The first board must not vary."""
    file: ClassVar[str | None] = None
    """Its page in Parlour's own site, whose Menu then links to the others."""
    examples: ClassVar = {
        "game.legal(0)": "what seat 0 may do",
        "game.play(command)": "do it, for whoever is to act",
        "game.undo()": "and redo()",
        "game.view(0)": "what seat 0 sees",
    }

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        rules, sides = self.rules, self.board_type.sides
        self.play = Play(
            self, rules, default=self._plan, changed=self._follow, refused=self._refused
        )
        self.board = self.board_type(host, rules, self.dialogs, self._send)
        self.playback = Playback(self.play, self.board, self._show, self._interrupt)
        self.new_game = NewGame(self.options_type(host, rules, self.dialogs), sides, self.propose)
        self.records = RecordSheet(self, self.play, sides, self._propose_record)
        self.interruptions = Interruptions(self, self.play, self.board, self._losses)
        self.sharing = Sharing(
            self, self.play, self.records, self._propose_record, self.playback.catch_up
        )
        self.menu = Menu(self, self.play, self.board, self.sharing, self.playback, self.file)
        self.review: Review | None = None
        self.other_screen: Screen | None = None
        self._showing = self._fresh = False
        self._drawn: Node = None
        self.on_language(self._first_language())
        if self.opens_on_board:
            self.play.begin(Plan(None, (Player(),) * rules.seats(rules.default_setup())))
        host.when_loaded(self.play.link_up)

    @property
    def game(self) -> object:
        return self.play.source or "No game yet. Press Start, or run page.begin(seed=1)."

    @property
    def log(self) -> Sequence[str]:
        if session := self.play.local:
            session.disclose()
        if (record := self.play.record) is None:
            return ()
        text = self.records.write(record).replace("\\", "\\\\").replace('"""', '""\\"')
        return f'page.open("""\n{text}""")'.split("\n")

    def begin(
        self, *players: Player, setup: object = None, seed: int | None = None
    ) -> Session[Any, Any, Any, Any] | None:
        """Start a game, unasked. What is left out is as the New game form has it."""
        plan = self.new_game.plan()
        if setup is not None:
            plan = Plan(setup, (Player(),) * self.rules.seats(setup))
        self.play.begin(plan._replace(players=players or plan.players), seed)
        return self.play.local

    def open(self, text: str) -> None:
        """Put the last record in this text on the table, unasked."""
        self._open(self.records.read(text)[-1])

    @property
    def unsaved(self) -> Sequence[Loss]:
        waiting = self.play.session if self.play.pairing.visit else None
        own = self.records.at_stake(waiting.record) if waiting else ()
        return (*(self._losses(leaving=True) or own), *self.new_game.options.unsaved)

    @property
    def focus_fallback(self) -> tuple[str, ...]:
        return ".modal", SCRUBBER, *self.board.focus, "#start", "#tool-menu", "button"

    @property
    def parts(self) -> Sequence[object]:
        screen = self.other_screen.parts if self.other_screen else ()
        frame = (
            self.menu,
            *self.playback.parts,
            self.interruptions,
            self.records,
            self.sharing,
            self.play.pairing,
            *self.new_game.parts,
        )
        return self, *screen, self.review, self.board, *frame

    @property
    def link_openers(self) -> Mapping[str, Callable[[str], object]]:
        return self.sharing.openers

    def spell_out(self, shared: Shared) -> str:
        return self.sharing.spell_out(shared)

    def view(self) -> Node:
        if not self.play.delay.active:
            self._drawn = render(super().view())
        return self._drawn

    def screen(self) -> Node:
        if self.other_screen:
            return self.other_screen.draw()
        if not self._showing:
            bar = [self.menu.language_switch(), self._tools()]
            heading = h2(".visually-hidden")[words.NEW_GAME(self.language)]
            form = [heading, self.new_game.form(self.language)]
            tagline = say(self.tagline, self.language)
            return views.front(
                EDITION.title or self.rules.name, tagline, self.board.cover(), bar, form
            )
        return self.playback.draw(lambda: self.board.layout(self._frame()))

    def picture(self, projection: Projection[Any]) -> Node:
        host = PaperHost(short_landscape=self.host.short_landscape, portrait=self.host.portrait)
        board = self.board_type(host, self.rules, Dialogs(host), lambda _: None)
        board.language, board.shown, board.reviewing = self.language, projection, True
        board.update(None)
        return board.layout(Frame(Markup(), None, [None] * len(projection.status.players), None))

    def press(self, key: Key) -> bool:
        if (instead := self.other_screen or self.review) is not None:
            if not (used := instead.press(key)) and key.name == "Escape":
                self.on_close()
            return used or key.name == "Escape"
        if key.name in ("Undo", "Redo"):
            self.handle(key.name.lower())
            return True
        return self._showing and self.board.press(key)

    def take_key(self, key: Key) -> bool:
        if key.name == "Undo" and self.dialogs.top == "hand-over":
            return self.press(key)
        return super().take_key(key)

    def skip(self) -> None:
        self.playback.stage.skip()

    def hide(self) -> None:
        if (session := self.play.local) and session.history.has_secrets:
            self._back_to_the_game()
            session.hand_over(None)

    def recover(self) -> None:
        super().recover()
        self.play.delay.end()
        self._back_to_the_game()
        self.board.reset()
        if session := self.play.local:
            session.resume()
        self.skip()

    def open_screen(self, screen: Screen) -> None:
        """The clocks and the bots wait meanwhile."""
        self._leave_the_game()
        self.other_screen = screen

    def propose(self, plan: Plan) -> None:
        """Begin this game, once the player has agreed to lose whatever it would replace."""
        losses = self._losses(leaving=not self.play.keeps_link(plan.players))
        title = Text("Start a new game?", "开始新对局？")
        self.guard.ask(title, words.NEW_GAME, losses, partial(self._begin, plan))

    def on_close(self) -> None:
        if not self.dialogs.top:
            self._back_to_the_game()
            self.host.focus(*self.board.focus)
        super().on_close()

    def on_file_drop(self, name: str, data: bytes) -> None:
        self.records.on_record()
        self.host.when_loaded(partial(self.records.on_record_open, name, data))

    def on_console(self) -> None:
        self.dialogs.close("menu")
        super().on_console()

    def on_language(self, language: str) -> None:
        self.language = one_of(self.board.languages, language, "language")
        self.board.language = self.new_game.options.language = self.language

    def on_new(self) -> None:
        def sheet() -> Node:
            return self.new_game.sheet(self.language, hosting=bool(self.play.pairing.hosting))

        self.dialogs.close("menu")
        if self._showing:
            self.dialogs.open("new-game", sheet)

    def on_two_screens(self) -> None:
        """A game between people goes on with guests. Any other gives way to one like it."""
        self.dialogs.close("menu")
        play, session = self.play, self.play.session
        if play.shared or (session and not (session.over or session.seats.bots)):
            play.pair(None)
            return
        plan = self._plan()
        plan = plan._replace(players=with_guests(plan.players))
        title = Text("Play on two screens?", "开始双屏对战？")
        self.guard.ask(title, words.TWO_SCREENS, self._losses(), partial(play.pair, plan))

    def on_link_leave(self) -> None:
        losses = self._losses(leaving=True) if self.play.pairing.visit else (words.LINK,)
        self.guard.ask(Text("Leave this game?", "离开本局？"), words.LEAVE, losses, self.play.leave)

    def on_undo(self) -> None:
        if (session := self.play.local) and session.can_undo:
            session.undo()

    def on_redo(self) -> None:
        self.dialogs.close("menu")
        if session := self.play.local:
            session.redo()

    def on_hand_over(self) -> None:
        if session := self.play.local:
            session.hand_over(session.viewpoint.awaited)

    def on_review(self) -> None:
        if not self.menu.may_review:
            raise InputError(
                "a game has no review before a move, or on two screens until it is over"
            )
        self.host.when_loaded(self._open_review)

    def _open_review(self) -> None:
        session = self.play.local or Session(self.rules, record=self.play.record)
        # With secrets or chance, going back would be a way to peek.
        may_play_on = session.over or self.rules.undo(session.setup) == "free"
        self._leave_the_game()
        self.review = self.review_type(
            session, self.board, self._show, self._propose_play_on if may_play_on else None
        )
        self.review.go(session.ply)
        hint = Text(
            "Review. The left and right arrows step through the game.",
            "复盘。用左右方向键逐步查看。",
        )
        self.host.announce(hint(self.language))
        self.host.focus(SCRUBBER)

    def _first_language(self) -> str:
        spoken = self.board.languages
        return best if (best := preferred(self.host.languages)) in spoken else spoken[0]

    def _plan(self) -> Plan:
        """Like the game on the table, and never like a form that was cancelled."""
        session = self.play.session
        return (
            Plan(session.setup, session.players, session.control)
            if session
            else self.new_game.plan()
        )

    def _losses(self, *, leaving: bool = False) -> Sequence[Loss]:
        linked = leaving and any(line and line.open for line in self.play.pairing.lines)
        return (*self.records.at_stake(self.play.record), *[words.LINK] * linked)

    def _begin(self, plan: Plan) -> None:
        self.dialogs.clear()
        self.play.begin(plan)

    def _propose_record(self, record: Record, then: Callable[[], None] = lambda: None) -> None:
        def proceed() -> None:
            self._open(record)
            then()

        losses = self._losses(leaving=not self.play.keeps_link(record.players))
        if (present := self.play.record) and record.continues(present) and not self.play.shared:
            losses = ()
        title, answer = Text("Open this record?", "打开此记录？"), Text("Open record", "打开记录")
        self.guard.ask(title, answer, losses, proceed)

    def _open(self, record: Record) -> None:
        self.play.open(record)
        self.records.mark_saved(self.play.record)
        if changes := changed_content(self.rules, record):
            title = Text("This game may differ", "对局可能有所不同")(self.language)
            self.inform(title, " ".join(map(words.sentence, changes)))

    def _propose_play_on(self, ply: int) -> None:
        def play_on() -> None:
            self._back_to_the_game()
            if self.play.session and not self.play.shared:
                self.play.session.rewind(ply)
            elif record:
                self.play.open(replace(record, moves=record.moves[:ply], outcome=None, times=None))
            self.host.focus(*self.board.focus)

        record = self.play.record
        cut = record is not None and ply < len(record.moves) and bool(self._losses())
        losses = [words.LATER_MOVES] * cut + [words.LINK] * bool(self.play.pairing.visit)
        self.guard.ask(
            Text("Play on from here?", "从此处继续？"), Text("Play on", "继续"), losses, play_on
        )

    def _leave_the_game(self) -> None:
        self._back_to_the_game()
        self.skip()
        self.dialogs.clear()
        self.play.pause(True)

    def _back_to_the_game(self) -> None:
        former, self.review, self.other_screen = self.review or self.other_screen, None, None
        if former:
            former.close()
            self.dialogs.close("confirm")
            self.play.pause(False)
            self._refresh()

    def _send(self, command: object) -> None:
        self.skip()  # a player's own move never waits for another's to be played out
        self.play.send(command)

    def _refused(self, reason: str) -> None:
        self.playback.signals.sound("refuse")
        self.board.refused(reason)
        self.host.redraw()

    def _follow(self, kind: str) -> None:
        """Whoever gave the command, this is how it reaches the screen."""
        self._fresh |= kind == "start"
        if kind == "start" or (self.review and kind != "status" and self.play.local):
            self._back_to_the_game()
        self.play.delay.afterwards(self._refresh)

    def _refresh(self) -> None:
        self.host.redraw()
        if self.review:
            return
        fresh, self._fresh = self._fresh, False
        if (projection := self.play.projection) is None:
            self._showing = False
            self.playback.stage.clear()
            return
        if fresh and self._drawn is not None:
            self.dialogs.clear()
            self.host.focus(*self.board.focus)
        self._showing &= not fresh
        self.playback.present(projection, fresh=not self._showing)

    def _interrupt(self, before: Projection[Any] | None) -> None:
        self.menu.follow(before)
        self.interruptions.follow(before, covered=self.other_screen is not None)

    def _show(self, projection: Projection[Any]) -> None:
        board = self.board
        before = board.shown if self._showing else None
        same = before and before.status.ply == projection.status.ply
        if not (same and board.seat == projection.seat):
            board.problem = None
        board.shown, self._showing = projection, True
        board.reviewing = self.review is not None or self.playback.stage.replaying
        board.update(before)

    def _tools(self) -> Markup:
        pairing, session = self.play.pairing, self.play.local
        has_undo = session is not None and self.rules.undo(session.setup) != "none"
        return views.tools(
            self.language,
            link=render(pairing.badge()) if pairing.role else None,
            undo=session.can_undo if session and has_undo else None,
            rules=self.menu.has_rules,
            muted=self.playback.signals.muted,
            reviewing=self.review is not None,
        )

    def _frame(self) -> Frame:
        shown, now = self.board.shown, self.host.now()
        clocks = self.play.local.clocks if self.play.local and not self.review else shown.clocks
        dials = [dial(clocks, seat, now) for seat in range(len(shown.status.players))]
        left = clocks.game_time_left(now) if clocks and not shown.status.outcome else None
        footer = (
            self.review.draw()
            if self.review
            else self.interruptions.footer() or self.sharing.footer()
        )
        return Frame(
            self._tools(),
            None if footer is None else render(footer),
            dials,
            None if left is None else ceil(left / SECOND),
            self.menu.draw_offer(),
        )
