"""The teaching pictures. They are real positions, judged by the rules and drawn as the game is."""

from htpy import Element, Node, div, span

from parlour.compass import Arrow, Cell, Direction, Level, ReleaseResolver
from parlour.compass.page.presentation import Frame
from parlour.compass.page.views import pieces
from parlour.compass.page.views.instrument import picture
from parlour.kit.parts import icon

_LEAVER = Arrow(Cell(2, 1), Direction.E)
_BOARD = Level(
    3, 3, (Arrow(Cell(1, 2), Direction.N), _LEAVER, Arrow(Cell(3, 3), Direction.W))
).start


def goal() -> Element:
    return _diagram("A board inside its compass. One arrow has a clear ray to the edge.", _before())


def inputs() -> Element:
    ways = {"touch": "Tap", "mouse": "Click", "key": "Enter or Space"}
    return _diagram(
        "An arrow, with a finger, a mouse and a key that can each release it.",
        div(".inputs")[
            span(".specimen")[pieces.arrow_picture(Arrow(Cell(1, 1), Direction.E))],
            div(".ways")[[span[icon(name), label] for name, label in ways.items()]],
        ],
    )


def consequence() -> Element:
    after = ReleaseResolver.resolve(_BOARD, _LEAVER.id).board
    return _diagram(
        "One arrow leaves. The compass turns from north to east, and the other arrows turn too.",
        div(".moment")[_before(), "One leaves"],
        icon("then"),
        div(".moment")[picture(Frame(after)), "The rest turn"],
    )


def _before() -> Element:
    return picture(Frame(_BOARD, "ray", ReleaseResolver.resolve(_BOARD, _LEAVER.id)))


def _diagram(label: str, *parts: Node) -> Element:
    return div(".diagram", role="img", aria_label=label)[parts]
