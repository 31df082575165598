"""Starts the service worker that keeps the site's static files for offline play."""

from contextlib import suppress

import js

from parlour.browser import dom

__all__ = ["keep_for_offline"]


def keep_for_offline() -> None:
    """Register the worker and tell it our build. Does nothing where workers are refused."""
    if not js.document.querySelector("link[rel=manifest]"):  # as in a single file
        return
    # They are missing on plain HTTP, and where storage is blocked even naming them throws.
    with suppress(Exception):
        workers = js.navigator.serviceWorker
        if workers.controller:
            workers.controller.postMessage(js.document.documentElement.dataset.build)
        dom.ask(workers, "register", "service-worker.js", then=lambda _: None)
