"""Opens the console. None of the console itself is loaded until the page is ready and idle."""

import sys
from importlib import import_module, invalidate_caches
from pathlib import Path
from typing import TYPE_CHECKING
from zipimport import zipimporter

from js import document, window

from parlour.browser import dom
from parlour.browser.dom import JsObject

if TYPE_CHECKING:
    from parlour.browser.console import App, Drawer

UNREACHABLE = "The console could not be downloaded whole. Check that you are online, and try again."


class ConsoleLoader:
    def __init__(self, app: "App") -> None:
        self._app, self._perform, self._faults = app, app.perform, app.faults
        self._library: JsObject | None = None
        self._fetching = False
        self._failed = False
        self._wanted = False
        self._drawer: Drawer | None = None

    def fetch_library(self) -> None:
        """Bring it into memory, so that the console opens offline with no service worker."""
        if self._library is None and not self._fetching:
            self._fetching = True
            library = document.querySelector("meta[name=console]")
            # It will replace the running library, so the browser must refuse any other bytes.
            # What it refused last time may still be in its HTTP cache.
            cache = "reload" if self._failed else "default"
            options = {"integrity": library.dataset.integrity, "cache": cache}
            dom.ask(window, "fetch", library.content, options, then=self._on_response)

    def open(self) -> None:
        if not dom.focus_first(["#console textarea"]):
            self.toggle()

    def toggle(self) -> None:
        if self._library is None:
            self._wanted = True
            self.fetch_library()
            return
        if self._drawer is None:
            _install(self._library)
            console = import_module("parlour.browser.console")
            self._drawer = console.Drawer(self._app)
        self._drawer.toggle()

    def _on_response(self, response: JsObject | None) -> None:
        if response is not None and response.ok:
            dom.ask(response, "arrayBuffer", then=self._on_library)
        else:
            self._on_library(None)

    def _on_library(self, library: JsObject | None) -> None:
        self._library, self._fetching = library, False
        self._failed = library is None
        wanted, self._wanted = self._wanted, False
        if wanted and library is None:
            self._faults.warn(UNREACHABLE)
        elif wanted:
            self._perform(self.toggle)


def _install(library: JsObject) -> None:
    """Put the whole library where the page's few modules were, and our games beside this one."""
    archive = Path(next(entry for entry in sys.path if entry.endswith(".zip")))
    archive.write_bytes(library.to_bytes())
    zipimporter(str(archive)).invalidate_caches()
    invalidate_caches()
    packages = Path(__file__).parents[2]
    with import_module("zipfile").ZipFile(archive) as files:
        for name in files.namelist():
            if name.startswith("parlour/") and not (packages / name).exists():
                files.extract(name, packages)
    invalidate_caches()
