"""The board, drawn from a scene. It is told every tile's state, and judges nothing."""

from typing import NamedTuple

from htpy import Element, Node, button, div, span
from markupsafe import Markup

from parlour.kit.parts import briefly_remembered, on, remembered
from parlour.tribun.engine.hexes import shade, tile_name
from parlour.tribun.engine.units import BLACK, COLOUR_NAMES, Unit
from parlour.tribun.page import words
from parlour.tribun.page.cursor import place
from parlour.tribun.page.views.overlay import Overlay, overlay_view

_SPOKEN_STATES = {
    "selected": ", selected",
    "interactable": ", a choice",
    "lastOpponentMove": ", last move",
    "selectable": ", selectable",
    "default": "",
    "closed": ", out of bounds",
}


class Face(NamedTuple):
    """All that one tile shows."""

    cid: int
    state: str
    unit: Unit | None
    previewed: bool = False
    came_from: int | None = None
    cursor: bool = False
    clicks: str = ""
    """Which of a suggestion's clicks fall here, such as "2–3"."""
    alarm: str = ""
    """Why the tile is red, if it is."""
    aside: str = ""
    """What the overlay shows here, for those who cannot see it."""
    prey: bool = False
    draggable: bool = False
    sown: bool = False
    """Whether a stroke is heard as it comes onto this tile."""
    fallen: Unit | None = None
    """It stands here until the unit that has killed it arrives."""


class Scene(NamedTuple):
    faces: tuple[Face, ...]
    near: int
    """The colour whose corner is at the bottom."""
    named: bool
    overlay: Overlay = Overlay()


@briefly_remembered(2)  # A think or a clock redraws the same scene many times over.
def board_view(scene: Scene, pace: float = 1) -> Node:
    board = div(
        class_=["board", {"named": scene.named}],
        role="group",
        aria_label="Board",
        style=f"--side:{-1 if scene.near == BLACK else 1};--pace:{pace}",
    )[Markup("".join(map(_tile, scene.faces))), overlay_view(scene.overlay, scene.near)]
    return div(".field", on("pointerover", "point"))[board]


@remembered
def token(unit: Unit, *, ghost: bool = False) -> Element:
    return _token(unit, ghost=ghost)


@remembered
def chip(colour: int) -> Element:
    """A bare counter, which stands for a side."""
    return span(class_=["token", COLOUR_NAMES[colour]], aria_hidden="true")


@briefly_remembered(4096)  # There are 91, each with many faces.
def _tile(face: Face) -> Element:
    cid, name = face.cid, tile_name(face.cid)
    x, y = place(cid)
    content = "preview: " * face.previewed + words.unit_name(face.unit)
    content += f", {face.alarm}" * bool(face.alarm) + f", step {face.clicks}" * bool(face.clicks)
    intents = on("click", "tile", cid) | on("contextmenu", "tile_back", cid)
    intents |= on("drop", "drop", cid) | (on("pointerover", "point", cid) if face.unit else {})
    intents |= on("drag", "lift", cid) if face.draggable else {}
    intents |= on("dragenter", "sow", cid) if face.sown else {}
    return button(
        intents,
        class_=f"tile shade-{shade(cid)}" + " threatened" * bool(face.alarm) + " prey" * face.prey,
        style=f"--x:{x};--y:{y}",
        tabindex=0 if face.cursor else -1,
        aria_label=f"{name}, {content}{_SPOKEN_STATES[face.state]}{face.aside}",
        data_tile=str(cid),
        data_name=name,
        data_state=face.state,
    )[
        _content(face),
        face.fallen
        and span(class_=["fallen", COLOUR_NAMES[face.fallen.colour]], data_height=face.fallen.p),
        span(".clicks", data_clicks=face.clicks) if face.clicks else None,
    ]


def _content(face: Face) -> Element | Markup | None:
    if face.unit is None:
        return span(".token.gone") if face.previewed else None
    if face.came_from is None:
        return token(face.unit, ghost=face.previewed)
    (x, y), (from_x, from_y) = place(face.cid), place(face.came_from)
    # The id makes it a new node, or a recapture on the same tile would not be animated.
    name = f"arriving-{face.cid}-{face.unit.colour}"
    return _token(face.unit, arrival=(name, f";--dx:{from_x - x};--dy:{from_y - y}"))


def _token(
    unit: Unit, *, ghost: bool = False, arrival: tuple[str | None, str] = (None, "")
) -> Element:
    name, path = arrival
    marks = {"tribun": unit.tribun, "ghost": ghost, "unsound": bool(unit.fault), "arriving": name}
    return span(
        id=name,
        class_=["token", COLOUR_NAMES[unit.colour], {k: bool(v) for k, v in marks.items()}],
        style=f"--height:{unit.p}{path}",
        data_slave=unit.s or None,
        translate="no",
    )[unit.p]
