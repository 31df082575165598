"""Starts the service worker that keeps the site's static files for offline play."""

import js

__all__ = ["keep_for_offline"]


def keep_for_offline() -> None:
    """Register the worker, or look for a newer build. Does nothing where workers are refused."""
    try:
        registering = js.navigator.serviceWorker.register("service-worker.js")
    except Exception:  # Missing on plain HTTP; in a sandboxed frame even naming it throws.
        return
    if registering is not None:
        registering.catch(lambda _refusal: None)
