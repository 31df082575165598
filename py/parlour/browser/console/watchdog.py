"""Stops typed code that never ends, whether it loops or recurses.

The console shares the page's one thread, so nobody could press Ctrl+C. Instead the interpreter
reports each loop turn and call in code that was typed here (and only there, so that libraries
keep their speed), and the watchdog interrupts once the page has been held for too long.
"""

import asyncio
import sys
import time
from types import CodeType

from js import parlourBoot

PATIENCE_SECONDS = 5
STACK_BYTES = 112 * 1024
_TOOL = 4
_monitoring = sys.monitoring  # type: ignore[attr-defined, unused-ignore]  # Python 3.12 and later
_EVENTS = (_monitoring.events.JUMP, _monitoring.events.PY_START)


def _shorten_the_stack() -> None:
    """Make recursion through C, as in `__repr__`, raise RecursionError while it still can.

    Python measures its own stack in WebAssembly memory, but the browser's stack is much smaller,
    and its overflow kills the interpreter.
    """
    c = parlourBoot.pyodide._module
    bottom = c._emscripten_stack_get_base() - STACK_BYTES
    c._PyUnstable_ThreadState_SetStackProtection(c._PyThreadState_Get(), bottom, STACK_BYTES)


class Watchdog:
    def __init__(self) -> None:
        self._deadline: float | None = None
        _shorten_the_stack()
        _monitoring.use_tool_id(_TOOL, "console")
        for event in _EVENTS:
            _monitoring.register_callback(_TOOL, event, self._check)

    def watch(self, code: CodeType) -> None:
        _monitoring.set_local_events(_TOOL, code, sum(_EVENTS))
        for constant in code.co_consts:
            if isinstance(constant, CodeType):
                self.watch(constant)

    def _check(self, *_: object) -> None:
        if self._deadline is None:
            self._deadline = time.monotonic() + PATIENCE_SECONDS
            asyncio.get_event_loop().call_soon(self._rest)
        elif time.monotonic() > self._deadline:
            raise KeyboardInterrupt(
                f"held the page for {PATIENCE_SECONDS} s; "
                "in long work, `await asyncio.sleep(0)` now and then"
            )

    def _rest(self) -> None:
        """Runs when the page has had its turn."""
        self._deadline = None
