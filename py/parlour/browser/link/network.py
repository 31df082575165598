"""Both kinds of wire, the system's share sheet and QR codes, as a page sees them."""

from collections.abc import Callable

from js import navigator, window

from parlour.browser.dom import Action, JsObject, ask
from parlour.browser.link.devices import DeviceWire
from parlour.browser.link.events import EventListeners
from parlour.browser.link.qr import QrCodes
from parlour.browser.link.windows import Windows
from parlour.browser.link.wire import BrowserWire
from parlour.kit.contact import Contact
from parlour.kit.host import Host
from parlour.kit.transport import Call, Caller, Server


class BrowserNetwork:
    def __init__(self, host: Host, perform: Callable[[Action], None]) -> None:
        self._host, self._perform = host, perform
        self._listeners = EventListeners(perform)
        self._live: set[BrowserWire] = set()
        windows = Windows(self._listeners, self._live)
        codes = QrCodes(perform)
        self.draw_code, self.scan = codes.draw, codes.scan
        self.can_share = hasattr(navigator, "share")
        self.open_window = windows.open
        self.wire_to_opener = windows.wire_to_opener
        self.forget_opener = windows.forget_opener
        self._listeners.add(window, message=windows.on_hello, pagehide=self._hang_up)

    def share(self, text: str, sent: Callable[[], object]) -> None:
        def settled(went: object) -> None:
            if went:  # closing the sheet is a rejection
                self._perform(sent)

        ask(navigator, "share", {"text": text}, then=settled)

    def call(self, caller: Caller, server: Server | None, invitation: Contact | None) -> Call:
        wire = DeviceWire(self._host, self._listeners, self._live, caller, server)
        if invitation:
            wire.answer(invitation)
        else:
            wire.invite()
        return wire

    def _hang_up(self, _event: JsObject) -> None:
        for wire in list(self._live):
            wire.hang_up()
