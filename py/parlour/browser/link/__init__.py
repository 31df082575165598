"""The browser's network. Only the pages that can be played on two screens carry it."""

from parlour.browser.link.network import BrowserNetwork

__all__ = ["BrowserNetwork"]
