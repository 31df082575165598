"""A wire that reports whenever the line on it may have changed its state."""

from collections.abc import Callable

from parlour.kit.host import Cancel, Host
from parlour.kit.link.line import PULSE_MS, QUIET_PULSES, Wire

_SURELY_QUIET_MS = (QUIET_PULSES + 0.5) * PULSE_MS


class Tap:
    def __init__(self, host: Host, wire: Wire, stirred: Callable[[], None]) -> None:
        self._host, self._wire, self._stirred = host, wire, stirred
        self._stop_timer: Cancel = lambda: None

    def listen(self, on_text: Callable[[str], None], on_close: Callable[[], None]) -> None:
        def hear(text: str) -> None:
            self._stop_timer()
            self._stop_timer = self._host.after(_SURELY_QUIET_MS, self._stirred)
            on_text(text)
            self._stirred()

        self._wire.listen(hear, on_close)

    def send(self, text: str) -> None:
        self._wire.send(text)

    def close(self) -> None:
        self._stop_timer()
        self._wire.close()
        self._stirred()
