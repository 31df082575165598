"""A page's part in a link: who it is, whom it has, and the state of the pairing sheet."""

from collections.abc import Callable
from typing import Literal

from htpy import Node

from parlour.kit.errors import InputError
from parlour.kit.host import Host
from parlour.kit.language import Language, Text
from parlour.kit.link import Authority, Guest, Line, Wire, codes
from parlour.kit.link.codes import CodeError
from parlour.kit.link.network import Server
from parlour.kit.link.page import views, words
from parlour.kit.link.page.exchange import Exchange
from parlour.kit.link.page.server import checked
from parlour.kit.link.page.tap import Tap


class Pairing:
    """The game on the page is left alone until another page has really been reached."""

    def __init__(
        self,
        host: Host,
        game: str,
        *,
        start_hosting: Callable[[], tuple[Authority, int]],
        start_visiting: Callable[[], Guest],
        on_leave: Callable[[], None],
    ) -> None:
        self.host, self._game = host, game
        self._start_hosting, self._start_visiting = start_hosting, start_visiting
        self._on_leave = on_leave
        self.authority: Authority | None = None
        self.guest: Guest | None = None
        self.is_open = self.server_shown = self.leaving = False
        self.server = Server()
        self.exchange: Exchange | None = None
        self.note: Text | None = None
        self.problem: Text | None = None
        self._seat = 0
        self._used: set[bytes] = set()
        self._windows: dict[object, bool] = {}
        """A ticket for each window that may still come in, and whether it only watches."""
        self._language: Language = "en"
        self._heard: tuple[Line | None, str, Text | None] = (None, "alone", None)

    @property
    def role(self) -> Literal["host", "guest"] | None:
        return "host" if self.authority else "guest" if self.guest else None

    @property
    def line(self) -> Line | None:
        """To the other player."""
        if self.authority:
            return self.authority.line_to(self._seat)
        return self.guest.line if self.guest else None

    @property
    def state(self) -> str:
        return self.line.status if self.line else "vacant" if self.authority else "alone"

    def arrive(self) -> None:
        """If another page opened this window for a guest, join it."""
        if self.host.live and (wire := self.host.network.wire_to_opener()):
            self._visit(wire)

    def open(self) -> None:
        self.is_open = True
        self._show(self.exchange)

    def close(self) -> None:
        """A swap of codes carries on behind the closed sheet."""
        if self.is_open:
            self.is_open = self.leaving = False
            self.host.focus(".link-badge")

    def leave(self) -> None:
        end = self.authority or self.guest
        self.authority = self.guest = None
        self._windows.clear()
        self._show(None)
        self.close()
        if end:
            end.close()
        self.host.network.forget_opener()
        self._on_leave()

    def view(self, language: Language) -> Node:
        self._language = language
        return views.sheet(self, language) if self.is_open else None

    def badge(self, language: Language) -> Node:
        self._language = language
        return views.badge(self.state, self.line.trouble if self.line else None, language)

    def handle(self, intent: str, *arguments: str) -> None:
        handler = getattr(self, f"on_{intent}", None)
        if handler is None:
            raise InputError(f"the link has no intent {intent!r}")
        handler(*arguments)

    def on_link_open(self) -> None:
        self.open()

    def on_link_window(self) -> None:
        self._open_window(watching=False)

    def on_link_spectator(self) -> None:
        self._open_window(watching=True)

    def on_link_invite(self) -> None:
        if self.role != "guest":
            self._begin_exchange(inviting=True)

    def on_link_join(self) -> None:
        if self.role != "host":
            self._begin_exchange(inviting=False)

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
        except CodeError as error:
            self._complain(error.text)

    def on_link_copy(self) -> None:
        def done(copied: bool) -> None:
            if copied:
                self.note = words.COPIED
                self._tell(words.COPIED)
            else:
                self._complain(words.NOT_COPIED)

        if self.exchange:
            self.host.copy(self.exchange.code, done)

    def on_link_share(self) -> None:
        if self.exchange:
            self.host.network.share(self.exchange.code)

    def on_link_settings(self) -> None:
        self.server_shown = not self.server_shown

    def on_link_server(self, field: str, value: str) -> None:
        self.server, self.problem = self.server._replace(**{field: value}), None

    def on_link_ask_to_leave(self) -> None:
        self.leaving = True
        self.host.focus("#link-back")

    def on_link_leave(self) -> None:
        self.leave()

    def _show(self, exchange: Exchange | None) -> None:
        if self.exchange and self.exchange is not exchange:
            self.exchange.cancel()
        if not (exchange and exchange.failed):
            self.problem = None
        self.exchange, self.note, self.leaving = exchange, None, False
        if self.is_open:
            self.host.focus("#link-copy", "#link-paste", "#link .sheet-body button")

    def _begin_exchange(self, *, inviting: bool) -> None:
        self._show(None)
        try:
            self.exchange = Exchange(
                self.host,
                self._game,
                checked(self.server),
                self._used,
                inviting=inviting,
                tell=self._tell,
                complain=self._complain,
                opened=self._seat_device if inviting else self._visit_device,
            )
        except CodeError as error:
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
            self._windows[ticket] = watching
            self.note = words.WINDOW_OPENING
            self._tell(self.note)
        else:
            self._complain(words.BLOCKED)

    def _seat_window(self, ticket: object, wire: Wire) -> None:
        if ticket not in self._windows:
            wire.close()
        elif self._windows[ticket]:
            self._hosting().admit(wire, None)
            self._tell(words.SPECTATOR_CAME)
            if self.note is words.WINDOW_OPENING:
                self.close()
        else:
            self._seat_player(wire, ticket)

    def _seat_device(self, wire: Wire) -> None:
        self._seat_player(wire, None)

    def _seat_player(self, wire: Wire, ticket: object) -> None:
        """A window that has lost the seat does not take it back by being reloaded."""
        self._windows = {
            t: watches for t, watches in self._windows.items() if watches or t is ticket
        }
        authority = self._hosting()
        self._heard = (self.line, "dropped", None)  # being replaced is no news
        authority.admit(Tap(self.host, wire, self._take_stock), self._seat)

    def _hosting(self) -> Authority:
        if self.authority is None:
            if self.exchange and not self.exchange.inviting:
                self._show(None)
            self.authority, self._seat = self._start_hosting()
        return self.authority

    def _visit_device(self, wire: Wire) -> None:
        self.host.network.forget_opener()
        self._visit(wire)

    def _visit(self, wire: Wire) -> None:
        self._windows.clear()
        self.guest = self.guest or self._start_visiting()
        self._heard = (self.line, "dropped", None)
        self.guest.connect(Tap(self.host, wire, self._take_stock))

    def _take_stock(self) -> None:
        """Say what has changed on the line, once."""
        line, (former, state, trouble) = self.line, self._heard
        if line is None:
            return
        self._heard = (line, line.status, line.trouble)
        newly_met = line is not former or state == "connecting"
        if newly_met and line.status != "connecting":
            self._show(None)
            if line.open:
                self.close()
        if line.trouble and line.trouble != trouble and line.status != "dropped":
            self._tell(line.trouble)
        elif (newly_met or line.status != state) and line.status in words.NEWS:
            self._tell(words.NEWS[line.status])

    def _tell(self, text: Text) -> None:
        self.host.announce(text(self._language))

    def _complain(self, text: Text) -> None:
        self.note, self.problem = None, text
        self._tell(text)
