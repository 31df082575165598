"""The one door from an activated arrow to the rules, for touch, mouse and keyboard alike."""

from collections.abc import Callable
from dataclasses import dataclass

from parlour.compass import GameController


@dataclass(frozen=True)
class TapInput:
    game: GameController
    locked: Callable[[], bool]

    def tap(self, arrow_id: str) -> None:
        """Forward the arrow's ID and nothing else. A tap made while locked is dropped."""
        if not self.locked():
            self.game.release(arrow_id)
