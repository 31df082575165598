"""The one rule of the game: may this arrow leave, and what is the board afterwards?"""

from dataclasses import dataclass
from typing import Literal

from parlour.compass.engine.level import Aperture, Arrow, Board, Cell

Reason = Literal["arrow", "wall", "aperture"]


@dataclass(frozen=True)
class Release:
    """What came of a tap."""

    arrow: Arrow
    """The tapped arrow, as it pointed."""
    ray: tuple[Cell, ...]
    """Every cell between the arrow and the rim, nearest first, even those past a blocker."""
    aperture: Aperture
    """Where the ray meets the rim."""
    board: Board
    """The board afterwards: the very same one if the tap was blocked."""
    reason: Reason | None = None
    blocker: Cell | Aperture | None = None

    @property
    def released(self) -> bool:
        return self.reason is None

    def __bool__(self) -> bool:
        return self.released

    def __repr__(self) -> str:
        if self.released:
            return f"<{self.arrow.id} left through {self.aperture}; phase {self.board.phase}>"
        place = "" if self.reason == "aperture" else f"the {self.reason} at "
        return f"<{self.arrow.id} is blocked by {place}{self.blocker}>"


class ReleaseResolver:
    """Judges taps. It holds no state and changes nothing."""

    @staticmethod
    def resolve(board: Board, arrow_id: str) -> Release:
        """The first thing in the way blocks the arrow. A gate is open or shut by the old phase."""
        arrow = board.arrow(arrow_id)
        ray, aperture = board.level.ray(arrow.cell, arrow.direction)
        occupied = {other.cell for other in board.arrows}
        for cell in ray:
            if cell in occupied:
                return Release(arrow, ray, aperture, board, "arrow", cell)
            if cell in board.level.walls:
                return Release(arrow, ray, aperture, board, "wall", cell)
        if not aperture.is_open(board.phase):
            return Release(arrow, ray, aperture, board, "aperture", aperture)
        return Release(arrow, ray, aperture, board.without(arrow))

    @classmethod
    def legal(cls, board: Board) -> tuple[str, ...]:
        """The IDs of the arrows that can leave now, in reading order."""
        return tuple(arrow for arrow in board.remaining if cls.resolve(board, arrow).released)
