"""A progress bar for long commands. It draws on stderr, and only if that is a terminal."""

import sys
import time
from collections.abc import Collection, Iterator
from typing import TypeVar

__all__ = ["progress"]

T = TypeVar("T")

WIDTH = 24
SECONDS_BETWEEN_DRAWS = 0.1


def progress(items: Collection[T], label: str) -> Iterator[T]:
    """Yield the items, showing how many are done. The bar is wiped however the loop ends."""
    if not sys.stderr.isatty():
        yield from items
        return
    line, due = "", 0.0
    try:
        for done, item in enumerate(items):
            if time.monotonic() >= due:
                due = time.monotonic() + SECONDS_BETWEEN_DRAWS
                bar = "#" * (WIDTH * done // len(items))
                line = f"{label} [{bar:.<{WIDTH}}] {done}/{len(items)}"
                print(f"\r{line}", end="", file=sys.stderr, flush=True)
            yield item
    finally:
        print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
