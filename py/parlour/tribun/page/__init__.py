"""The Tribun page: the board as a component, the screen state around it, and the views."""

from parlour.tribun.page.board import Board
from parlour.tribun.page.model import TribunPage

__all__ = ["Board", "TribunPage"]
