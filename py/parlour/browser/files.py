"""Files that the player opens and downloads. They never leave the device."""

from collections.abc import Callable

from js import URL, Array, Blob, document, setTimeout

from parlour.browser import dom
from parlour.browser.dom import JsObject

MOST_BYTES = 2**20 + 1
"""More than any format allows, so that its reader refuses the file without our reading it all."""


def read_chosen(field: JsObject, done: Callable[[str, bytes | None], None]) -> None:
    """Read a file field's choice, and empty the field so that the same file can be chosen again."""
    if file := field.files.item(0):
        name: str = file.name
        dom.when_settled(
            file.slice(0, MOST_BYTES).arrayBuffer(),
            lambda buffer: done(name, None if buffer is None else buffer.to_bytes()),
        )
        field.value = ""


def download(name: str, text: str) -> None:
    link = document.createElement("a")
    link.download = name
    link.href = URL.createObjectURL(Blob.new(Array.of(text), type="text/plain;charset=utf-8"))
    link.click()
    setTimeout(URL.revokeObjectURL, 60_000, link.href)
