"""The card table: one board for every mode, drawn from a projection and nothing else."""

from parlour.encore.page.table.component import Table, table_html
from parlour.encore.page.table.faces import card_detail, card_face, symbol

__all__ = ["Table", "card_detail", "card_face", "symbol", "table_html"]
