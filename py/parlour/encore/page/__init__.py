"""Encore's page: a lobby, and one table for every way of playing."""

from parlour.encore.page.model import EncorePage
from parlour.encore.page.table import table_html

__all__ = ["EncorePage", "table_html"]
