"""Screen state: the seats that this device plays, the board, and which dialog is open.

Intents only give the controller commands. Everything that follows from a command happens in
`_present`, so one typed in a console is shown exactly as a click is.
"""

from typing import ClassVar, Literal

from htpy import Node

from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.page import Key, Page
from parlour.tribun.actions import DrawKind, Opcode, decode, draw, opcode_of
from parlour.tribun.game import Event, GameController
from parlour.tribun.hexes import check_tile
from parlour.tribun.page import words
from parlour.tribun.page.board import CURSOR, Board
from parlour.tribun.page.views import dialogs, menu, prompt, rules, table
from parlour.tribun.page.views.board import board_view
from parlour.tribun.position import Position
from parlour.tribun.units import BLACK, WHITE, check_colour

Overlay = Literal["menu", "rules", "result"] | dialogs.Question


class TribunPage(Page):
    refuge: tuple[str, ...] = (".modal .primary", ".modal button", CURSOR)
    game: GameController
    examples: ClassVar = {
        'game.play("g7-g6")': "make a move",
        "game.undo()": "and resign(), offer_draw()",
        "game.position": "the board, as text",
        "game.load(position)": "play from any position",
    }

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.game = GameController()
        self.seats: tuple[int, ...] = (BLACK, WHITE)
        """The colours that are played by hand on this device."""
        self.board = Board(host, self.game.position, self._submit)
        self.overlay: Overlay | None = None
        self._moves: tuple[table.Move, ...] = ()
        self.game.watch(self._present)

    @property
    def in_progress(self) -> bool:
        return self.game.can_undo and not self.game.over

    def view(self) -> Node:
        game, board, dialog = self.game, self.board, self._dialog()
        far, near = (self._player(colour) for colour in (1 - board.near, board.near))
        screen = table.screen(
            table.masthead(can_undo=game.can_undo),
            table.strip(far, "far"),
            board_view(board.scene()),
            table.strip(near, "near"),
            table.record(self._moves, None if game.over else game.offer_by, self.seats),
            prompt.ended(game.outcome)
            if game.outcome
            else prompt.building(board.ui, game.position),
            inert=dialog is not None,
        )
        return [screen, dialog]

    def press(self, key: Key) -> bool:
        if self.overlay is None:
            return self.board.press(key)
        if key.name == "Escape":
            self.on_close()
        return key.name == "Escape"

    def on_tile(self, cid: str) -> None:
        self.board.click(check_tile(_number(cid)), +1)

    def on_tile_back(self, cid: str) -> None:
        self.board.click(check_tile(_number(cid)), -1)

    def on_back(self) -> None:
        self.board.cycle_back()

    def on_cancel(self) -> None:
        self.board.cancel()

    def on_submit(self) -> None:
        self.board.submit()

    def on_flip(self) -> None:
        self.board.near = 1 - self.board.near
        self.host.announce(f"The board is turned to {words.SIDES[self.board.near]}.")

    def on_coordinates(self, setting: str) -> None:
        self.board.named = setting == "on"

    def on_quick(self, setting: str) -> None:
        self.board.set_quick_transition(setting == "on")

    def on_undo(self) -> None:
        self.game.undo()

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

    def on_ask_new(self) -> None:
        if self.in_progress:
            self._open(dialogs.ABANDONING)
        else:
            self.on_new()

    def on_new(self) -> None:
        self._begin(BLACK)

    def on_rematch(self) -> None:
        self._begin(1 - self.game.start.turn)

    def on_menu(self) -> None:
        self._open("menu")

    def on_rules(self) -> None:
        self._open("rules")

    def on_console(self) -> None:
        """The Menu gives way, so that the board can be watched from the console."""
        self.on_close()
        self.host.after(0, self.host.toggle_console)

    def on_close(self) -> None:
        closed, self.overlay = self.overlay, None
        self.host.focus(CURSOR if closed in (None, "result") else "#open-menu")

    def _open(self, overlay: Overlay) -> None:
        self.overlay = overlay
        self.host.focus("#result .primary", ".modal [data-click=close]")

    def _begin(self, first: int) -> None:
        self.overlay = None
        self.game.load(Position.start(first))
        self.host.focus(CURSOR)

    def _submit(self, word: int) -> None:
        self.game.submit(self.game.position.turn, word)

    def _seat(self, text: str) -> int:
        seat = check_colour(_number(text), "seat")
        if seat not in self.seats:
            raise InputError(f"{words.SIDES[seat]} is not played on this device")
        return seat

    def _player(self, colour: int) -> table.Player:
        game = self.game
        army = sum(unit.p for unit in self.board.units.values() if unit.colour == colour)
        if game.over:
            return table.Player(colour, army, "Winner" if game.winner == colour else None)
        return table.Player(colour, army, "To move" if game.position.turn == colour else None)

    def _dialog(self) -> Node:
        game = self.game
        match self.overlay:
            case "menu":
                seats = [
                    menu.Seat(seat, game.refusal(seat, draw(DrawKind.OFFER, seat)) is None)
                    for seat in self.seats
                    if not game.over
                ]
                return menu.sheet(seats, named=self.board.named, quick=self.board.quick_transition)
            case "rules":
                return rules.sheet()
            case "result" if game.outcome:
                return dialogs.result(game.outcome, first=1 - game.start.turn)
            case dialogs.Question() as question:
                return dialogs.confirm(question)
        return None

    def _present(self, event: Event) -> None:
        if event.result.reason:
            self.host.announce(f"Refused: {event.result.reason}.")
            return
        game, word, before = self.game, event.result.word, len(self._moves)
        history = list(zip(game.positions, game.words, strict=False))
        self._moves = tuple(table.Move(_author(*step), step[1]) for step in history)
        if word is None or opcode_of(word) is not Opcode.DRAW or game.over or not self.board.ui:
            self._show(history)
        if word is None:
            news = "New game."
        elif game.ply < before:
            news = f"Taken back: {words.deed(word)}."
        elif opcode_of(word) < Opcode.DRAW:
            news = f"{words.SIDES[event.before.turn]}: {words.deed(word)}."
            self.board.animate(word)
        else:
            news = f"{words.deed(word).capitalize()}."
        self.host.announce(f"{news} {words.standing(game.position, game.outcome)}")
        self.host.redraw()

    def _show(self, history: list[tuple[Position, int]]) -> None:
        game = self.game
        last = next((p for p, word in reversed(history) if opcode_of(word) < Opcode.DRAW), None)
        playable = not game.over and game.position.turn in self.seats
        self.board.show(game.position, playable=playable, before=last)
        if game.over:
            self._open("result")
        elif self.overlay == "result":
            self.on_close()


def _author(position: Position, word: int) -> int:
    return position.turn if opcode_of(word) < Opcode.DRAW else decode(word).colour


def _number(text: str) -> int:
    if not text.isdecimal():
        raise InputError(f"expected a number, not {text!r}")
    return int(text)
