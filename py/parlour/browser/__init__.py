"""The only code that touches the browser. It runs a `kit.page.Page` against the real DOM."""

from parlour.browser.app import start

__all__ = ["start"]
