"""A wire to another device: one WebRTC data channel."""

import json
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Literal

from js import JSON, window
from pyodide.ffi import JsException

from parlour.browser.dom import JsObject, ask
from parlour.browser.link.events import EventListeners
from parlour.browser.link.wire import BrowserWire
from parlour.kit.contact import Address, Contact, read_sdp, write_sdp
from parlour.kit.errors import InputError
from parlour.kit.host import Cancel, Host
from parlour.kit.transport import Caller, Server

GATHERING_MS = 6000
"""A server that does not answer would hold up the code for much longer."""
RETRY_MS = 3000
"""Well within the five seconds that Firefox waits for a first address."""


class DeviceWire(BrowserWire):
    def __init__(
        self,
        host: Host,
        listeners: EventListeners,
        live: set[BrowserWire],
        caller: Caller,
        server: Server | None,
    ) -> None:
        self._peer = _connection(server)
        super().__init__(live)
        self._host, self._listeners, self._caller = host, listeners, caller
        self._stage: Literal["gathering", "waiting", "calling", "open"] = "gathering"
        self._stop_gathering: Cancel = lambda: None
        self._stop_retrying: Cancel = lambda: None
        self._retries = count()
        self._channel = self._peer.createDataChannel("parlour", negotiated=True, id=0)
        listeners.add(
            self._channel, open=self._on_open, message=self._on_message, close=self._on_end
        )
        listeners.add(
            self._peer,
            icegatheringstatechange=self._on_gathering,
            connectionstatechange=self._on_state,
        )

    def invite(self) -> None:
        self._ask("setLocalDescription", then=self._await_addresses)

    def answer(self, invitation: Contact) -> None:
        offer = {"type": "offer", "sdp": write_sdp(invitation, "offer")}
        self._ask("setRemoteDescription", offer, then=self.invite)
        self._retry_later(invitation.addresses)

    def accept(self, reply: Contact) -> None:
        self._stage = "calling"
        answer = {"type": "answer", "sdp": write_sdp(reply, "answer")}
        self._ask("setRemoteDescription", answer, then=lambda: None)

    def send(self, text: str) -> None:
        if self._channel.readyState == "open":
            with suppress(JsException):  # a full buffer loses it, and the protocol heals losses
                self._channel.send(text)

    def hang_up(self) -> None:
        self._on_end()

    def _ask(self, method: str, *given: object, then: Callable[[], None]) -> None:
        def settled(done: object) -> None:
            if not self.closed:
                self._listeners.perform(then if done else self._on_end)

        ask(self._peer, method, *given, then=settled)

    def _await_addresses(self) -> None:
        self._stop_gathering = self._host.after(GATHERING_MS, self._hand_over)
        self._on_gathering()

    def _retry_later(self, theirs: tuple[Address, ...]) -> None:
        self._stop_retrying = self._host.after(RETRY_MS, lambda: self._retry(theirs))

    def _retry(self, theirs: tuple[Address, ...]) -> None:
        """Keep a guest in Firefox listening while its reply is carried.

        Firefox gives up for good once it has no address left to try, and then ignores the host's
        call. So it is handed the host's addresses again and again or, knowing none, its own.
        Chromium takes a call at any time, and is left alone.
        """
        description = self._peer.localDescription
        if description and "o=mozilla" not in description.sdp:
            return
        if description and (ours := read_sdp(description.sdp)):
            for address in theirs or ours.addresses[:1]:
                line = f"candidate:{next(self._retries)} 1 udp 1 {address.text} {address.port}"
                candidate = {"candidate": f"{line} typ host", "sdpMid": "0"}
                ask(self._peer, "addIceCandidate", candidate, then=lambda _: None)
        self._retry_later(theirs)

    def _on_gathering(self, _event: JsObject = None) -> None:
        if self._peer.iceGatheringState == "complete":
            self._hand_over()

    def _hand_over(self) -> None:
        self._stop_gathering()
        if self._stage == "gathering":
            self._stage = "waiting"
            if contact := read_sdp(self._peer.localDescription.sdp):
                self._caller.on_ready(contact)
            else:
                self._on_end()

    def _on_open(self, _event: JsObject) -> None:
        if self._stage != "open":
            self._stage = "open"
            self._stop_retrying()
            self._caller.on_open(self)

    def _on_state(self, _event: JsObject) -> None:
        # While codes are being carried, a failure means only that the host has not begun.
        if self._peer.connectionState == "failed" and self._stage in ("calling", "open"):
            self._on_end()

    def _on_end(self, _event: JsObject = None) -> None:
        self.close()
        if self._stage != "open":
            self._caller.on_failure()

    def _release(self) -> None:
        self._stop_gathering()
        self._stop_retrying()
        self._listeners.remove(self._channel)
        self._listeners.remove(self._peer)
        self._peer.close()


def _connection(server: Server | None) -> JsObject:
    servers = (
        [{"urls": server.url, "username": server.name, "credential": server.password}]
        if server
        else []
    )
    try:
        return window.RTCPeerConnection.new(JSON.parse(json.dumps({"iceServers": servers})))
    except (AttributeError, JsException) as error:
        raise InputError(f"the browser refused to make a connection: {error}") from None
