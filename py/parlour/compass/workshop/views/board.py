"""The editor's board: a picture of the real one, under a grid of buttons with one tab stop."""

from htpy import Element, Node, button, div

from parlour.compass import Cell, Level
from parlour.compass.page.presentation import Frame
from parlour.compass.page.views.instrument import measures, picture
from parlour.compass.workshop import edits, words
from parlour.kit.parts import briefly_remembered, on, remembered


@briefly_remembered(2)  # a whole board is large, and seldom comes back once changed
def drawing_board(level: Level, cursor: Cell) -> Node:
    spots = div(
        ".spots",
        role="grid",
        aria_label=f"Board and rim, {level.rows} rows by {level.columns} columns",
        aria_describedby="keys",
        style=measures(level),
    )[[_row(level, row, cursor) for row in range(level.rows + 2)]]
    return div(id="drawing-board")[div(aria_hidden="true")[_picture(level)], spots]


@briefly_remembered(2)
def _picture(level: Level) -> Node:
    return picture(Frame(level.start))


def _row(level: Level, row: int, cursor: Cell) -> Element:
    spots = (Cell(row, column) for column in range(level.columns + 2))
    return div(role="row")[
        [
            _spot(spot, edits.piece_at(level, spot), current=spot == cursor)
            if edits.is_spot(level, spot)
            else _corner()
            for spot in spots
        ]
    ]


@remembered
def _corner() -> Node:
    return div(role="gridcell")


@remembered
def _spot(spot: Cell, piece: edits.Piece, *, current: bool) -> Element:
    return div(role="gridcell")[
        button(
            on("click", "touch", *spot),
            on("contextmenu", "erase", *spot),
            id=f"spot-{spot.id}",
            type="button",
            tabindex=0 if current else -1,
            aria_label=words.spot(spot, piece),
        )
    ]
