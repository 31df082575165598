"""Parlour: games whose whole engine is Python, in the browser and out of it."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from parlour.kit.errors import InputError

if TYPE_CHECKING:
    from parlour import compass, encore, tribun

__all__ = ["InputError", "compass", "encore", "tribun"]


def __getattr__(name: str) -> ModuleType:
    # A game is imported on first use, so that each page loads only its own.
    if name in __all__:
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
