"""Screen state: the lobby or a table, and whichever dialog stands over it."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, get_args

from htpy import Node

from parlour.encore import GameSession
from parlour.encore.engine.commands import Command, Concede
from parlour.encore.engine.view import Reason, View
from parlour.encore.page.deck_choice import OWN
from parlour.encore.page.desk import Desk
from parlour.encore.page.lobby import Lobby, one_of
from parlour.encore.page.sitting import Mode, Sitting, Vantage
from parlour.encore.page.table import Table
from parlour.encore.page.views import deck_editor, dialogs, guide, lobby, rules
from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.language import TAGS, Language, Text, preferred
from parlour.kit.page import Key, Page

Overlay = Literal["menu", "rules", "concede", "lobby", "ending"]

_PLAYERS = (Text("Player 1", "玩家1"), Text("Player 2", "玩家2"))
_AGAINST_THE_COMPUTER = (Text("Player", "玩家"), Text("Computer", "电脑"))
_IN_DIALOG = (".modal .primary", ".modal button")


class NoGame:
    """The console's `game` in the lobby."""

    log = ()

    def __repr__(self) -> str:
        return 'No game yet. Press Start, or run page.begin("desk", seed=1).'


class EncorePage(Page):
    game: GameSession | NoGame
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

    @property
    def language_tag(self) -> str:
        return TAGS[self.language]

    @property
    def in_progress(self) -> bool:
        playing = self.sitting is not None and not self.sitting.game.over
        return playing or any(choice.text for choice in self.lobby.choices)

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
        self.lobby.on_mode(mode)
        if (decks := self.lobby.decks) is None:
            raise InputError("a deck list in the lobby is not legal yet")
        self._leave_the_table()
        self.sitting = Sitting(self.host, mode, decks, seed, self._show)
        self.game = self.sitting.game
        self._translate()
        self.sitting.refresh()
        return self.sitting.game

    def view(self) -> Node:
        dialog = self._dialog()
        inert = dialog is not None
        self.refuge = (*_IN_DIALOG, *self.table.refuge, "#start", "button")
        if (sitting := self.sitting) is None:
            return [lobby.screen(self.lobby, self.language, inert=inert), dialog]
        extras = coach = None
        if sitting.mode == "desk":
            extras = self.desk.view(sitting.view, sitting.vantage, self.table.names, self.language)
        elif self.lobby.guided:
            coach = guide.note(sitting.view, self.language)
        return [self.table.view(inert=inert, extras=extras, coach=coach), dialog]

    def handle(self, intent: str, *arguments: str) -> None:
        self._handler(intent)(*arguments)

    def receive(self, intent: str, name: str, data: bytes) -> None:
        self._handler(intent)(name, data)

    def press(self, key: Key) -> bool:
        if self.overlay or self.lobby.editing:
            if key.name == "Escape":
                self.on_close()
            return key.name == "Escape"
        return self.sitting is not None and not self.sitting.covered and self.table.press(key)

    def put_away(self) -> None:
        if self.sitting:
            self.sitting.cover()

    def on_start(self) -> None:
        self.begin(self.lobby.mode)

    def on_rematch(self) -> None:
        self.lobby.guided = False
        self.begin(self.lobby.mode)

    def on_language(self, language: str) -> None:
        self.language = one_of(language, tuple(TAGS))
        self._translate()

    def on_menu(self) -> None:
        self._open("menu")

    def on_rules(self) -> None:
        self._open("rules")

    def on_close(self) -> None:
        self.overlay = self.lobby.editing = None
        self.host.focus(*_IN_DIALOG, "[data-click=menu]")

    def on_console(self) -> None:
        self.on_close()
        self.host.after(0, self.host.toggle_console)

    def on_reveal(self) -> None:
        self._seated.uncover()

    def on_concede(self, sure: str = "") -> None:
        if sure:
            self._send(Concede())
        else:
            self._open("concede")

    def on_lobby(self, sure: str = "") -> None:
        if sure or self._seated.game.over:
            self._leave_the_table()
            self.host.focus("#start")
        else:
            self._open("lobby")

    def on_desk(self, action: str, value: str = "") -> None:
        self.desk.refusal = self._send(self.desk.command(self._seated.view, action, value))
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

    def _handler(self, intent: str) -> Callable[..., None]:
        for part in (self, self.lobby, self.table):
            if handler := getattr(part, f"on_{intent}", None):
                return handler  # type: ignore[no-any-return]
        raise InputError(f"Encore has no intent {intent!r}")

    def _send(self, command: Command) -> Reason | None:
        return self._seated.send(command)

    def _show(self, view: View) -> None:
        self.table.show(view)
        if view["outcome"]:
            self._open("ending")
        elif self.overlay == "ending":
            self.overlay = None
        if self._seated.covered:
            self.host.focus(*_IN_DIALOG)

    def _open(self, overlay: Overlay) -> None:
        self.overlay = overlay
        self.host.focus(*_IN_DIALOG)

    def _translate(self) -> None:
        alone = self.sitting is not None and self.sitting.mode == "computer"
        first, second = _AGAINST_THE_COMPUTER if alone else _PLAYERS
        self.table.language = self.language
        self.table.names = (first(self.language), second(self.language))

    def _leave_the_table(self) -> None:
        if self.sitting:
            self.sitting.close()
        self.sitting = self.overlay = None
        self.game = NoGame()
        self.table = Table(self.host, self._send)

    def _dialog(self) -> Node:
        language, sitting = self.language, self.sitting
        match self.overlay:
            case "menu":
                seated = bool(
                    sitting and not sitting.game.over and sitting.view["seat"] is not None
                )
                return dialogs.menu(language, at_table=sitting is not None, may_concede=seated)
            case "rules":
                return rules.rules(language)
            case "concede" | "lobby":
                return dialogs.question(self.overlay, language)
            case "ending":
                return dialogs.ending(self._seated.view, self.table.names, language)
        if sitting and sitting.covered:
            return dialogs.hand_over(self.table.names[sitting.view["actor"] or 0], language)
        if self.lobby.editing:
            return deck_editor.editor(self.lobby.editing, self.lobby.inspected, language)
        return None
