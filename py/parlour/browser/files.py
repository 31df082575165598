"""Files that the player opens, drops and downloads. They never leave the device."""

from collections.abc import Callable

from js import URL, Array, Blob, document, setTimeout

from parlour.browser import dom
from parlour.browser.dom import JsObject

MOST_BYTES = 4 * 2**20 + 1
"""More than any format allows, so that its reader refuses the file without our reading it all."""


def read_chosen(field: JsObject, done: Callable[[str, bytes | None], None]) -> None:
    """Read a file field's choice, and empty the field so that the same file can be chosen again."""
    for place in range(field.files.length):
        read(field.files.item(place), done)
    field.value = ""


def read(file: JsObject, done: Callable[[str, bytes | None], None]) -> None:
    name: str = file.name

    def give(buffer: JsObject | None) -> None:
        done(name, None if buffer is None else buffer.to_bytes())

    dom.ask(file.slice(0, MOST_BYTES), "arrayBuffer", then=give)


def listen_for_drops(
    done: Callable[[str, bytes | None], None], warn: Callable[[str], None]
) -> None:
    """Read a file that is dropped anywhere. The browser would show it, in place of the page."""

    def claim(event: JsObject) -> None:
        if event.dataTransfer.types.includes("Files"):
            event.preventDefault()

    def on_drop(event: JsObject) -> None:
        claim(event)
        dropped = event.dataTransfer.files
        if dropped.length == 1:
            read(dropped.item(0), done)
        elif dropped.length:
            warn("Drop one file at a time.")

    dom.listen(document, "dragover", claim)
    dom.listen(document, "drop", on_drop)


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.download = name
    link.href = URL.createObjectURL(Blob.new(Array.of(text), type="text/plain;charset=utf-8"))
    link.click()
    setTimeout(URL.revokeObjectURL, 60_000, link.href)
