"""Screen state: the lobby or a table, and whichever dialog stands over it."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, get_args

from htpy import Node

from parlour.encore import GameSession
from parlour.encore.engine.commands import Command, Concede
from parlour.encore.engine.view import View
from parlour.encore.page.deck_choice import OWN
from parlour.encore.page.desk import Desk
from parlour.encore.page.lobby import Lobby, one_of
from parlour.encore.page.remote.guest import Visit
from parlour.encore.page.remote.host import GAME, GUEST, Hosting
from parlour.encore.page.sitting import Mode, Sitting, Vantage
from parlour.encore.page.table import Table
from parlour.encore.page.views import deck_editor, dialogs, guide, lobby, rules
from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.language import TAGS, Language, Text, preferred
from parlour.kit.link import Authority, Guest
from parlour.kit.link.hold import Hold
from parlour.kit.link.page import Pairing
from parlour.kit.page import Key, Page
from parlour.kit.parts import render

Overlay = Literal["menu", "rules", "concede", "lobby", "ending"]

_PLAYERS = (Text("Player 1", "玩家1"), Text("Player 2", "玩家2"))
_NAMES = {
    "computer": (Text("Player", "玩家"), Text("Computer", "电脑")),
    "remote": (Text("Host", "主机方"), Text("Guest", "加入方")),
}
_IN_DIALOG = (".modal .primary", ".modal button")


class NoGame:
    """The console's `game` in the lobby."""

    log = ()

    def __repr__(self) -> str:
        return 'No game yet. Press Start, or run page.begin("desk", seed=1).'


class EncorePage(Page):
    game: GameSession | Visit | NoGame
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
        self.desk = Desk()
        self.sitting: Sitting | None = None
        self.overlay: Overlay | None = None
        self.shown: View | None = None
        """The projection on the table, whether it was made here or sent by a host."""
        self._hosting: Hosting | None = None
        self._hold = Hold(host)
        self._drawn: Node = None
        self.pairing = Pairing(
            host,
            GAME,
            start_hosting=self._start_hosting,
            start_visiting=self._start_visiting,
            on_leave=self._leave_the_table,
        )
        self.pairing.arrive()

    @property
    def language_tag(self) -> str:
        return TAGS[self.language]

    @property
    def in_progress(self) -> bool:
        return self._live or any(choice.text for choice in self.lobby.choices)

    @property
    def log(self) -> Sequence[str]:
        if not isinstance(self.game, GameSession):
            return ()
        lobby = self.lobby
        decks = [
            f"page.lobby.choices[{seat}].write({choice.text!r})"
            for seat, choice in enumerate(lobby.choices)
            if choice.name == OWN
        ]
        decks += [f'page.handle("deck", "{n}", "{c.name}")' for n, c in enumerate(lobby.choices)]
        return (
            *decks,
            f'page.handle("format", "{lobby.length}")',
            f'game = page.begin("{lobby.mode}", seed={self.game.seed})',
            *self.game.log,
        )

    def begin(self, mode: Mode, seed: int | None = None) -> GameSession:
        """Start a game with the lobby's decks. With no seed, the system's randomness shuffles."""
        if self.pairing.role and not (self._hosting and mode == "remote"):
            self.pairing.leave()
        self.lobby.on_mode(mode)
        if (decks := self.lobby.decks) is None:
            raise InputError("a deck list in the lobby is not legal yet")
        hosting = self._hosting
        self._leave_the_table()
        self.sitting = Sitting(self.host, mode, decks, seed, self._show)
        self.game = self.sitting.game
        self._translate()
        self.sitting.refresh()
        if hosting and mode == "remote":
            self._hosting = hosting
            hosting.follow(self.sitting.game)
        return self.sitting.game

    def view(self) -> Node:
        if not self._hold.active:
            self._drawn = render(self._screen())
        return self._drawn

    def _screen(self) -> Node:
        dialog = self._dialog()
        inert = dialog is not None
        self.refuge = (*_IN_DIALOG, *self.table.refuge, "#start", "button")
        if self.shown is None:
            return [lobby.screen(self.lobby, self._badge(), self.language, inert=inert), dialog]
        return [self._table_view(self.shown, inert=inert), dialog]

    def handle(self, intent: str, *arguments: str) -> None:
        self._handler(intent)(*arguments)

    def receive(self, intent: str, name: str, data: bytes) -> None:
        self._handler(intent)(name, data)

    def press(self, key: Key) -> bool:
        if self.overlay or self.lobby.editing or self.pairing.is_open:
            if key.name == "Escape":
                self.on_close()
            return key.name == "Escape"
        return self.shown is not None and not self._covered and self.table.press(key)

    def put_away(self) -> None:
        if self.sitting:
            self.sitting.cover()

    def on_start(self) -> None:
        if self.lobby.mode == "remote":
            self.pairing.open()
        else:
            self.begin(self.lobby.mode)

    def on_rematch(self) -> None:
        self.lobby.guided = False
        if not isinstance(self.game, Visit):
            self.begin(self.lobby.mode)
        elif reason := self.game.ask_for_rematch():
            self.overlay = None
            self.table.refuse(reason)

    def on_language(self, language: str) -> None:
        self.language = one_of(language, tuple(TAGS))
        self._translate()

    def on_menu(self) -> None:
        self._open("menu")

    def on_rules(self) -> None:
        self._open("rules")

    def on_close(self) -> None:
        self.overlay = self.lobby.editing = None
        if self.pairing.is_open:
            self.pairing.close()
        self.host.focus(*_IN_DIALOG, "[data-click=menu]")

    def on_console(self) -> None:
        self.on_close()
        self.host.after(0, self.host.open_console)

    def on_reveal(self) -> None:
        self._seated.uncover()

    def on_concede(self, sure: str = "") -> None:
        if sure:
            self.overlay = None
            if reason := self._send(Concede()):
                self.table.refuse(reason)
        else:
            self._open("concede")

    def on_lobby(self, sure: str = "") -> None:
        if sure or not self._live:
            self.pairing.leave()
            self._leave_the_table()
            self.host.focus("#start")
        else:
            self._open("lobby")

    def on_desk(self, action: str, value: str = "") -> None:
        self.desk.refusal = self._seated.send(self.desk.command(self._seated.view, action, value))
        if self.desk.refusal:
            self.host.announce(self.desk.complaint(self.language))

    def on_desk_set(self, field: str, value: str) -> None:
        self.desk.set(field, value)

    def on_desk_toggle(self) -> None:
        self.desk.open = not self.desk.open

    def on_desk_view(self, vantage: str) -> None:
        self._seated.vantage = one_of(vantage, get_args(Vantage))
        self._seated.refresh()

    @property
    def _seated(self) -> Sitting:
        if self.sitting is None:
            raise InputError("no game has been started")
        return self.sitting

    @property
    def _live(self) -> bool:
        return self.shown is not None and self.shown["outcome"] is None

    @property
    def _covered(self) -> bool:
        return self.sitting is not None and self.sitting.covered

    def _start_hosting(self) -> tuple[Authority, int]:
        self._hosting = Hosting(self.host, self.begin("remote"), self.on_rematch, self._hold)
        return self._hosting.authority, GUEST

    def _start_visiting(self) -> Guest:
        self._leave_the_table()
        self.lobby.mode = "remote"
        self.game = Visit(self.host, self._show_if_it_draws, self.table.refuse, self._hold)
        self._translate()
        return self.game.guest

    def _show_if_it_draws(self, view: View) -> None:
        before = self.shown
        try:
            self._show(view)
            self.view()  # the table keeps this drawing for the redraw that follows
        except Exception:
            self.shown = before
            raise

    def _handler(self, intent: str) -> Callable[..., None]:
        for part in (self, self.lobby, self.pairing, self.table):
            if handler := getattr(part, f"on_{intent}", None):
                return handler  # type: ignore[no-any-return]
        raise InputError(f"Encore has no intent {intent!r}")

    def _send(self, command: Command) -> str | None:
        return (self.game if isinstance(self.game, Visit) else self._seated).send(command)

    def _show(self, view: View) -> None:
        self.shown = view
        self.table.show(view)
        if view["outcome"]:
            self._open("ending")
        elif self.overlay == "ending":
            self.overlay = None
        if self._covered:
            self.host.focus(*_IN_DIALOG)

    def _open(self, overlay: Overlay) -> None:
        self.overlay = overlay
        self.host.focus(*_IN_DIALOG)

    def _translate(self) -> None:
        first, second = _NAMES.get(self.lobby.mode, _PLAYERS)
        self.table.language = self.language
        self.table.names = (first(self.language), second(self.language))

    def _leave_the_table(self) -> None:
        if self.sitting:
            self.sitting.close()
        self.sitting = self.overlay = self.shown = self._hosting = None
        self.game = NoGame()
        self.table = Table(self.host, self._send)

    def _table_view(self, view: View, *, inert: bool) -> Node:
        extras = coach = None
        if self.sitting and self.sitting.mode == "desk":
            extras = self.desk.view(view, self.sitting.vantage, self.table.names, self.language)
        elif self.lobby.guided:
            coach = guide.note(view, self.language)
        return self.table.view(inert=inert, extras=extras, coach=coach, link=self._badge())

    def _badge(self) -> Node:
        return self.pairing.badge(self.language) if self.pairing.role else None

    def _dialog(self) -> Node:
        language, view = self.language, self.shown
        seated = view is not None and view["seat"] is not None
        if self.pairing.is_open:
            return self.pairing.view(language)
        match self.overlay:
            case "menu":
                return dialogs.menu(
                    language, at_table=bool(view), may_concede=seated and self._live
                )
            case "rules":
                return rules.rules(language)
            case "concede" | "lobby":
                return dialogs.question(self.overlay, language)
            case "ending" if view:
                may_replay = seated or self.sitting is not None
                return dialogs.ending(view, self.table.names, language, may_replay=may_replay)
        if view and self._covered:
            return dialogs.hand_over(self.table.names[view["actor"] or 0], language)
        if self.lobby.editing:
            return deck_editor.editor(self.lobby.editing, self.lobby.inspected, language)
        return None
