"""The few things that we do to the document."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeAlias

from js import document, parlourBoot, window
from pyodide.ffi import create_once_callable, create_proxy, to_js

JsObject: TypeAlias = Any
"""A JavaScript value. Its `null` is `jsnull`, which is false but is not `None`."""
Action = Callable[[], object]


def listen(
    target: JsObject, event: str, listener: Callable[[JsObject], None], *, capture: bool = False
) -> None:
    """Listen for the life of the page, which is how long the one proxy made here lives."""
    target.addEventListener(event, create_proxy(listener), capture)


def when_idle(callback: Callable[[], None]) -> None:
    once = create_once_callable(lambda *_: callback())
    if hasattr(window, "requestIdleCallback"):
        window.requestIdleCallback(once, timeout=1000)
    else:  # Safari
        window.setTimeout(once, 200)


def ask(
    owner: JsObject, method: str, *given: object, then: Callable[[JsObject | None], None]
) -> None:
    """Call a method that gives a promise. `then` has its value (or True), or None if it fails."""
    parlourBoot.settle(create_once_callable(then), owner, method, *map(to_js, given))


def patch(root: JsObject, html: str) -> None:
    """Make the root's children match the markup, keeping the nodes that it can."""
    parlourBoot.morph(root, html)


@lru_cache(maxsize=1)
def set_language(tag: str) -> None:
    """Only when ours changes: a browser that translates the page puts its own there."""
    if document.documentElement.lang != tag:  # even the same value restyles every element
        document.documentElement.lang = tag


def blob_address(data_uri: str) -> str:
    """It lasts as long as the page."""
    return str(parlourBoot.blobAddress(data_uri))


def focused() -> JsObject | None:
    element = document.activeElement
    return element if element and element != document.body else None


def focused_intent() -> str | None:
    element = focused()
    return None if element is None else element.getAttribute("data-click") or ""


def can_hold_focus(element: JsObject) -> bool:
    return bool(element.isConnected and not element.matches(":disabled, [inert], [inert] *"))


def is_hidden(element: JsObject) -> bool:
    """This makes the browser lay the page out, which is too dear to ask at every redraw."""
    unseen = window.getComputedStyle(element).visibility != "visible"
    return bool(unseen or not element.getClientRects().length)


def focus_first(selectors: Iterable[str], *, ring: bool = True) -> bool:
    """Focus the first match that takes it, and say whether one did."""
    options = {} if ring else {"focusVisible": False}
    for selector in selectors:
        for element in document.querySelectorAll(selector):
            element.focus(**options)
            if element == document.activeElement and can_hold_focus(element):
                return True
    return False


def scroll_to(element: JsObject) -> None:
    ask(element, "scrollIntoView", {"block": "nearest"}, then=lambda _: None)


def reveal(selector: str) -> None:
    """In the next frame, which has to lay the page out anyway."""

    def scroll(_time: float) -> None:
        if element := document.querySelector(selector):
            scroll_to(element)

    window.requestAnimationFrame(create_once_callable(scroll))


def announce(message: str) -> None:
    region = document.getElementById("status")
    # A live region is silent unless its text changes.
    region.textContent = message + "\N{NO-BREAK SPACE}" * (region.textContent == message)


def show_notice(message: str | None) -> None:
    notice = document.getElementById("notice")
    notice.firstElementChild.textContent = message or ""
    notice.hidden = message is None
