"""Letting the last drawing stand while a guest's command is in flight.

Two windows of one browser share a thread, so whatever either drew meanwhile would be drawn ahead
of the move that the guest is waiting to see.
"""

from parlour.kit.host import Cancel, Host

HOLD_MS = 60


class Hold:
    def __init__(self, host: Host) -> None:
        self.active = False
        self._host = host
        self._cancel: Cancel = lambda: None

    def begin(self) -> None:
        if not self.active:
            self.active = True
            self._cancel = self._host.after(HOLD_MS, self.end)

    def end(self) -> None:
        self._cancel()
        self.active = False
