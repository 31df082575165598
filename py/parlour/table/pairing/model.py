"""A page's part in a link: who it is, whom it has, and the state of the pairing sheet."""

from collections.abc import Callable
from typing import Any, Literal

from htpy import Node

from parlour.kit.language import COPY_NOTES, Text, TranslatedError
from parlour.kit.page import Page
from parlour.kit.transport import Server, Wire
from parlour.link import codes
from parlour.link.hosting import Hosting
from parlour.link.line import Line
from parlour.link.signature import signature_of
from parlour.link.visit import Visit
from parlour.session import Rules
from parlour.table.pairing import views, words
from parlour.table.pairing.exchange import Exchange
from parlour.table.pairing.server import checked


class Pairing:
    """The game on the page is left alone until another page has really been reached.

    `start_hosting` is told whether a player has come, and not only a spectator.
    """

    def __init__(
        self,
        page: Page,
        rules: Rules[Any, Any, Any, Any],
        *,
        start_hosting: Callable[[bool], Hosting],
        start_visiting: Callable[[], Visit],
        changed: Callable[[], None],
    ) -> None:
        self.host, self._page, self._rules = page.host, page, rules
        self._start_hosting, self._start_visiting = start_hosting, start_visiting
        self._changed = changed
        self.hosting: Hosting | None = None
        self.visit: Visit | None = None
        self.server_shown = False
        self.server = Server()
        self.exchange: Exchange | None = None
        self.note: Text | None = None
        self.problem: Text | None = None
        self._used: set[bytes] = set()
        self._windows: dict[object, int | Literal["player", "spectator"]] = {}
        """A ticket for each window that may still come in, and its place or what it comes as."""
        self._heard: dict[Line, tuple[str, Text | None]] = {}

    @property
    def role(self) -> Literal["host", "guest"] | None:
        return "host" if self.hosting else "guest" if self.visit else None

    @property
    def lines(self) -> list[Line | None]:
        """To the other players."""
        if self.hosting:
            return self.hosting.lines
        return [self.visit.guest.line] if self.visit else []

    @property
    def line(self) -> Line | None:
        """The one that most needs attention."""
        lines = self.lines
        troubled = (
            line for line in lines if not line or line.status != "connected" or line.trouble
        )
        return next(troubled, next(iter(lines), None))

    @property
    def state(self) -> str:
        return self.line.status if self.line else "vacant" if self.hosting else "alone"

    def arrive(self) -> None:
        """If another page opened this window for a guest, join it."""
        if self.host.live and (wire := self.host.network.wire_to_opener()):
            self._visit(wire)

    def open(self) -> None:
        """A swap of codes carries on behind the closed sheet, but the camera does not."""
        dialogs = self._page.dialogs
        dialogs.open("link", self._draw, back=(".link-badge",), closed=self.on_link_stop_scan)
        self._show(self.exchange)

    def accept_invitation(self, code: str) -> None:
        """As if the player had pressed Join, and pasted it."""
        self._page.dialogs.clear()
        self.open()
        self.on_link_join()
        self._take(code)

    def leave(self) -> None:
        end = self.hosting or (self.visit and self.visit.guest)
        self.hosting = self.visit = None
        self._windows.clear()
        self._show(None)
        self._page.dialogs.close("link")
        if end:
            end.close()
            self.host.network.forget_opener()

    def badge(self) -> Node:
        return views.badge(
            self.state, self.line.trouble if self.line else None, self._page.language
        )

    def on_link_open(self) -> None:
        self.open()

    def on_link_window(self) -> None:
        self._open_window(watching=False)

    def on_link_spectator(self) -> None:
        self._open_window(watching=True)

    def on_link_invite(self) -> None:
        if self.role != "guest":
            self._begin_exchange(self._seat_device)

    def on_link_invite_spectator(self) -> None:
        if self.role != "guest":
            self._begin_exchange(self._seat_spectator)

    def on_link_join(self) -> None:
        if self.role != "host":
            self._begin_exchange(None)

    def on_link_back(self) -> None:
        self._show(None)

    def on_link_paste(self, text: str) -> None:
        if self.exchange:
            self.exchange.pasted, self.problem = text[: codes.LARGEST_CODE + 1], None

    def on_link_submit(self) -> None:
        self.note = self.problem = None
        try:
            if self.exchange:
                self.exchange.submit()
                self.host.focus("#link-copy", "#link-back")
        except TranslatedError as error:
            self._complain(error.text)

    def on_link_scan(self) -> None:
        if self.exchange:
            self.note = self.problem = None
            self.exchange.scan(self._take)
            self.host.focus("#link-stop_scan")

    def on_link_stop_scan(self) -> None:
        if self.exchange:
            self.exchange.stop_scanning()

    def on_link_copy(self) -> None:
        def done(copied: bool) -> None:
            if copied:
                self.note = COPY_NOTES[True]
                self._tell(COPY_NOTES[True])
            else:
                self._complain(COPY_NOTES[False])

        if self.exchange:
            self.host.copy(self.exchange.code, done)

    def on_link_share(self) -> None:
        if self.exchange:
            self.host.network.share(self.exchange.code, lambda: None)

    def on_link_settings(self) -> None:
        self.server_shown = not self.server_shown

    def on_link_server(self, field: str, value: str) -> None:
        self.server, self.problem = self.server._replace(**{field: value}), None

    def _draw(self) -> Node:
        return views.sheet(self, self._page.language)

    def _show(self, exchange: Exchange | None) -> None:
        if self.exchange and self.exchange is not exchange:
            self.exchange.cancel()
        if not (exchange and exchange.failed):
            self.problem = None
        self.exchange, self.note = exchange, None
        if self._page.dialogs.top == "link":
            self.host.focus("#link-copy", "#link-paste", "#link .sheet-body button")

    def _take(self, code: str) -> None:
        self.on_link_paste(code)
        self.on_link_submit()

    def _begin_exchange(self, seat: Callable[[Wire], None] | None) -> None:
        """Invite somebody, to be seated so. With no way to seat them, be invited."""
        self._show(None)
        try:
            self.exchange = Exchange(
                self.host,
                signature_of(self._rules),
                checked(self.server),
                self._used,
                inviting=seat is not None,
                tell=self._tell,
                complain=self._complain,
                opened=seat or self._visit_device,
            )
        except TranslatedError as error:
            self.server_shown = True
            self.host.focus("#link-url")
            self._complain(error.text)
        else:
            self.host.focus("#link-copy", "#link-paste", "#link-back")

    def _open_window(self, *, watching: bool) -> None:
        ticket = object()
        self.note = self.problem = None
        if self.role == "guest":
            return
        if self.host.network.open_window(lambda wire: self._seat_window(ticket, wire)):
            self._windows[ticket] = "spectator" if watching else "player"
            self.note = words.WINDOW_OPENING
            self._tell(self.note)
        else:
            self._complain(words.BLOCKED)

    def _seat_window(self, ticket: object, wire: Wire) -> None:
        if ticket not in self._windows:
            wire.close()
        elif self._windows[ticket] == "spectator":
            self._admit_spectator(wire)
            if self.note is words.WINDOW_OPENING:
                self._page.dialogs.close("link")
        else:
            self._seat_player(wire, ticket)

    def _seat_spectator(self, wire: Wire) -> None:
        self._admit_spectator(wire)
        self._show(None)
        self._page.dialogs.close("link")

    def _admit_spectator(self, wire: Wire) -> None:
        self._hosting(player=False).admit(wire, None, lambda: None)
        self._tell(words.SPECTATOR_CAME)

    def _seat_device(self, wire: Wire) -> None:
        self._seat_player(wire, None)

    def _seat_player(self, wire: Wire, ticket: object) -> None:
        """A window that has lost its place does not take it back by being reloaded."""
        hosting = self._hosting(player=True)
        lines, place = hosting.lines, self._windows.get(ticket)
        if not isinstance(place, int):
            place = min(range(len(lines)), key=lambda each: _claim(lines[each]))
        self._windows = {each: held for each, held in self._windows.items() if held != place}
        if ticket:
            self._windows[ticket] = place
        if former := lines[place]:
            self._heard[former] = ("dropped", None)  # being replaced is no news
        hosting.admit(wire, place, self._take_stock)

    def _hosting(self, *, player: bool) -> Hosting:
        if self.exchange and not self.exchange.inviting:
            self._show(None)
        self.hosting = self._start_hosting(player)
        return self.hosting

    def _visit_device(self, wire: Wire) -> None:
        self.host.network.forget_opener()
        self._visit(wire)

    def _visit(self, wire: Wire) -> None:
        self._windows.clear()
        self.visit = self.visit or self._start_visiting()
        if former := self.line:
            self._heard[former] = ("dropped", None)
        self.visit.guest.connect(wire, self._take_stock)
        self._changed()

    def _take_stock(self) -> None:
        """Say what has changed on each line, once."""
        heard, lines = self._heard, [line for line in self.lines if line]
        self._heard = {line: (line.status, line.trouble) for line in lines}
        for line in lines:
            state, trouble = heard.get(line, ("connecting", None))
            if state == "connecting" != line.status:
                self._greet(line)
            if line.trouble and line.trouble != trouble and line.status != "dropped":
                self._tell(line.trouble)
            elif line.status != state and (news := words.news(line, self.role)):
                self._tell(news)
        self._changed()

    def _greet(self, line: Line) -> None:
        """While seats are empty, one device's arrival brings up the next one's invitation."""
        invited = self.exchange is not None and self.exchange.inviting
        self._show(None)
        if all(each and each.open for each in self.lines):
            self._page.dialogs.close("link")
        elif invited and line.open:
            self.open()
            self.on_link_invite()
            self.note = words.NEXT_GUEST

    def _tell(self, text: Text) -> None:
        self.host.announce(text(self._page.language))

    def _complain(self, text: Text) -> None:
        self.note, self.problem = None, text
        self._tell(text)


def _claim(line: Line | None) -> int:
    """A newcomer takes an empty place first, and that of a guest who is there last."""
    return {"quiet": 1, "connecting": 2, "connected": 3}.get(line.status, 0) if line else 0
