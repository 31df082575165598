"""The workshop: a level editor that judges as you go, play-testing, and endless play."""

from parlour.compass.workshop.model import WorkshopPage

__all__ = ["WorkshopPage"]
