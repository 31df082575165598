"""Filling the caches ahead of a pasted level, or the list of levels, which would be felt."""

from collections.abc import Generator
from dataclasses import replace
from itertools import product

from parlour.compass import Arrow, Cell, Level, campaign_level
from parlour.compass.engine.level import DIRECTIONS, LARGEST_SIDE
from parlour.compass.page.views.level_map import NUMBERS
from parlour.compass.workshop.drafts import Drafts
from parlour.compass.workshop.edits import SIDES
from parlour.compass.workshop.judge import Verdict
from parlour.compass.workshop.views import board, editing


def warming_up() -> Generator[object, None, None]:
    for side in SIDES:
        drafts = Drafts(Level(side, side, ()))
        drafts.change(replace(drafts.level, phase=DIRECTIONS[side % 4]))
        yield editing.panels(drafts, "arrow", Verdict(), editing.Problems())
        yield board.drawing_board(drafts.level, Cell(1, 1))
    for row, way in product(range(1, LARGEST_SIDE + 1), DIRECTIONS):
        arrows = tuple(Arrow(Cell(row, column), way) for column in range(1, LARGEST_SIDE + 1))
        yield board.drawing_board(Level(LARGEST_SIDE, LARGEST_SIDE, arrows), Cell(1, 1))
    for number in NUMBERS:
        yield campaign_level(number)
