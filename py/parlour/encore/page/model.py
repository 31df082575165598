"""Screen state: the lobby or a sitting at the table, and whichever dialog stands over it."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from htpy import Node

from parlour.encore import GameSession
from parlour.encore.engine.commands import Command, Concede
from parlour.encore.engine.view import View
from parlour.encore.page import words
from parlour.encore.page.desk import Desk
from parlour.encore.page.lobby import Lobby
from parlour.encore.page.remote import GAME, GUEST, GuestSitting, HostSitting
from parlour.encore.page.sitting import Mode, Sitting
from parlour.encore.page.table import Table
from parlour.encore.page.views import deck_editor, dialogs, guide, lobby, rules
from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.language import TAGS, Language, preferred
from parlour.kit.link import Authority, Guest
from parlour.kit.link.hold import Hold
from parlour.kit.link.page import Pairing
from parlour.kit.page import Key, Page, one_of
from parlour.kit.parts import render

Overlay = Literal["menu", "rules", "concede", "lobby", "ending"]

_IN_DIALOG = (".modal .primary", ".modal button")


class NoGame:
    """The console's `game` in the lobby."""

    log = ()

    def __repr__(self) -> str:
        return 'No game yet. Press Start, or run page.begin("desk", seed=1).'


class EncorePage(Page):
    refuge = (*_IN_DIALOG, *Table.refuge, "#start", "button")
    game: GameSession | GuestSitting | NoGame
    examples: ClassVar = {
        'page.begin("desk", seed=1)': "start a game",
        "game.legal_commands(0)": "what seat 0 may do",
        "game.submit(0, command)": "do one of them",
        "game.view(0)": "what seat 0 sees",
    }

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.game = NoGame()
        self.language: Language = preferred(host.languages)
        self.lobby = Lobby(host)
        self.table = Table(host, self._send)
        self.sitting: Sitting | GuestSitting | None = None
        self.desk: Desk | None = None
        self.overlay: Overlay | None = None
        self.shown: View | None = None
        """The projection on the table, whether it was made here or sent by a host."""
        self._guide = guide.Guide()
        self._hold = Hold(host)
        self._drawn: Node = None
        self.pairing = Pairing(
            host,
            GAME,
            start_hosting=self._start_hosting,
            start_visiting=self._start_visiting,
            on_leave=lambda: self._sit(None),
        )
        self.pairing.arrive()

    @property
    def language_tag(self) -> str:
        return TAGS[self.language]

    @property
    def in_progress(self) -> bool:
        return self._live or any(choice.text != choice.saved for choice in self.lobby.choices)

    @property
    def log(self) -> Sequence[str]:
        if not isinstance(self.game, GameSession):
            return ()
        begin = f'game = page.begin("{self.lobby.mode}", seed={self.game.seed})'
        return (*self.lobby.log, begin, *self.game.log)

    @property
    def parts(self) -> Sequence[object]:
        return (self, self.lobby, self.pairing, self.table, self.sitting, self.desk)

    def begin(self, mode: Mode, seed: int | None = None) -> GameSession:
        """Start a game with the lobby's decks. With no seed, the system's randomness shuffles."""
        if (decks := self.lobby.decks) is None:
            raise InputError("a deck list in the lobby is not legal yet")
        self.lobby.on_mode(mode)
        sitting = self.sitting
        if not (mode == "remote" and isinstance(sitting, HostSitting)):
            if self.pairing.role:
                self.pairing.leave()
            sitting = Sitting(self.host, mode, self._show)
        self._sit(sitting)
        self.game = sitting.deal(decks, seed)
        sitting.refresh()
        return self.game

    def view(self) -> Node:
        if not self._hold.active:
            self._drawn = render(self._screen())
        return self._drawn

    def press(self, key: Key) -> bool:
        if self.overlay or self.lobby.editing or self.pairing.is_open:
            if key.name == "Escape":
                self.on_close()
            return key.name == "Escape"
        heard = self.shown is not None and (key.name == "Undo" or not self._covered)
        return heard and self.table.press(key)

    def put_away(self) -> None:
        if isinstance(self.sitting, Sitting):
            self.sitting.cover()

    def recover(self) -> None:
        self._hold.end()
        self.overlay = self.lobby.editing = None
        self.table.reset()
        if self.sitting:
            self.sitting.recover()

    def on_start(self) -> None:
        if self.lobby.mode == "remote":
            self.pairing.open()
        else:
            self.begin(self.lobby.mode)

    def on_rematch(self) -> None:
        self.lobby.guided = False
        if not isinstance(self.sitting, GuestSitting):
            self.begin(self.lobby.mode)
        elif reason := self.sitting.ask_for_rematch():
            self.overlay = None
            self.table.refuse(reason)

    def on_language(self, language: str) -> None:
        self.language = one_of(TAGS, language, "language")
        self._translate()

    def on_menu(self) -> None:
        self._open("menu")

    def on_rules(self) -> None:
        self._open("rules")

    def on_ending(self) -> None:
        self._open("ending")

    def on_close(self) -> None:
        edited = self.lobby.editing is not None
        self.overlay = self.lobby.editing = None
        self.pairing.close()
        self.host.focus(*_IN_DIALOG, "#start" if edited else "#result", "[data-click=menu]")

    def on_concede(self, sure: str = "") -> None:
        if not sure:
            self._open("concede")
            return
        self.overlay = None
        if reason := self._send(Concede()):
            self.table.refuse(reason)

    def on_lobby(self, sure: str = "") -> None:
        if sure or not self._live:
            self.pairing.leave()
            self.host.focus("#start")
        else:
            self._open("lobby")

    @property
    def _live(self) -> bool:
        return self.shown is not None and self.shown["outcome"] is None

    @property
    def _covered(self) -> bool:
        return isinstance(self.sitting, Sitting) and self.sitting.covered

    @property
    def _may_replay(self) -> bool:
        """A spectator on another screen has no say."""
        seated = self.shown is not None and self.shown["seat"] is not None
        return seated or isinstance(self.sitting, Sitting)

    def _sit(self, sitting: Sitting | GuestSitting | None) -> None:
        """Clear the table, for this sitting or for the lobby."""
        if isinstance(self.sitting, Sitting):
            self.sitting.close()
        self.sitting = sitting
        self.overlay = self.shown = self.desk = None
        self.game = sitting if isinstance(sitting, GuestSitting) else NoGame()
        self.table, self._guide = Table(self.host, self._send), guide.Guide()
        if isinstance(sitting, Sitting) and sitting.mode == "desk":
            self.desk = Desk(sitting, self.table)
        self._translate()

    def _start_hosting(self) -> tuple[Authority, int]:
        sitting = HostSitting(self.host, self._show, self.on_rematch, self._hold)
        self._sit(sitting)
        self.begin("remote")
        return sitting.authority, GUEST

    def _start_visiting(self) -> Guest:
        self.lobby.mode = "remote"
        sitting = GuestSitting(
            self.host, self._show_if_it_draws, lambda why: self.table.refuse(why), self._hold
        )
        self._sit(sitting)
        return sitting.guest

    def _send(self, command: Command) -> str | None:
        if self.sitting is None:
            raise InputError("no game has been started")
        return self.sitting.send(command)

    def _show(self, view: View) -> None:
        was_over = self.shown is not None and not self._live
        self.shown = view
        self.table.show(view)
        if view["outcome"] and not was_over:
            self._open("ending")
        elif self._live and self.overlay == "ending":
            self.overlay = None
        if self._covered:
            self.host.focus(*_IN_DIALOG)

    def _show_if_it_draws(self, view: View) -> None:
        before = self.shown
        try:
            self._show(view)
            self.view()  # the table keeps this drawing for the redraw that follows
        except Exception:
            self.shown = before
            raise

    def _open(self, overlay: Overlay) -> None:
        self.overlay = overlay
        self.host.focus(*_IN_DIALOG)

    def _translate(self) -> None:
        self.table.language = self.language
        self.table.names = words.seat_names(self.lobby.mode, self.language)

    def _screen(self) -> Node:
        dialog, language, view = self._dialog(), self.language, self.shown
        inert = dialog is not None
        link = self.pairing.badge(language) if self.pairing.role else None
        if view is None:
            return [lobby.screen(self.lobby, link, language, inert=inert), dialog]
        desk = self.desk.view() if self.desk else None
        guided = self.lobby.guided and not self.desk
        coach = self._guide.note(view, language) if guided else None
        return [self.table.view(inert=inert, extras=desk, coach=coach, link=link), dialog]

    def _dialog(self) -> Node:
        language, view = self.language, self.shown
        if self.pairing.is_open:
            return self.pairing.view(language)
        match self.overlay:
            case "menu":
                seated = view is not None and view["seat"] is not None
                playing = seated and self._live
                return dialogs.menu(language, at_table=bool(view), may_concede=playing)
            case "rules":
                return rules.rules(language)
            case "concede" | "lobby":
                return dialogs.question(self.overlay, language)
            case "ending" if view:
                return dialogs.ending(view, self.table.names, language, may_replay=self._may_replay)
        if view and self._covered:
            name = self.table.names[view["actor"] or 0]
            return dialogs.hand_over(name, language, may_undo=view["can_undo"])
        if self.lobby.editing:
            return deck_editor.editor(self.lobby.editing, self.lobby.inspected, language)
        return None
