"""Pairing two pages: the sheet, the badge, and what their buttons do."""

from parlour.kit.link.page.pairing import Pairing

__all__ = ["Pairing"]
