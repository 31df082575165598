"""QR codes, by `js/qr.js`."""

from collections.abc import Callable
from functools import partial

from js import AbortController, document, parlourBoot
from pyodide.ffi import create_proxy

from parlour.browser.dom import Action, JsObject, ask


class QrCodes:
    def __init__(self, perform: Callable[[Action], None]) -> None:
        self._perform = perform

    def draw(self, text: str, done: Callable[[str | None], None]) -> None:
        _with_library(lambda qr: self._perform(partial(done, qr.draw(text) if qr else None)))

    def scan(self, seen: Callable[[str], None], failed: Callable[[], None]) -> Callable[[], None]:
        camera = AbortController.new()
        hear = create_proxy(lambda text: self._perform(partial(seen, text)))

        def report(*, trouble: object) -> None:
            if trouble and not camera.signal.aborted:
                self._perform(failed)

        def begin(qr: JsObject | None) -> None:
            if qr and not camera.signal.aborted:
                ask(qr, "scan", camera.signal, hear, then=lambda began: report(trouble=not began))
            report(trouble=not qr)

        def release() -> None:
            camera.abort()
            hear.destroy()

        _with_library(begin)
        return release


def _with_library(use: Callable[[JsObject | None], None]) -> None:
    if library := document.querySelector("meta[name=qr]"):  # a single file has none
        ask(parlourBoot, "load", library.content, then=use)
    else:
        use(None)
