"""The Compass Shift page: what is on screen, how a release is shown, and the views."""

from parlour.compass.page.model import CompassPage
from parlour.compass.page.tap_input import TapInput

__all__ = ["CompassPage", "TapInput"]
