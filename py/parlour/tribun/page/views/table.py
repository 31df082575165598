"""What stands round the board: the masthead, a strip for each player, and the record."""

from typing import Literal, NamedTuple

from htpy import Element, Node, b, button, div, h1, header, li, main, ol, p, section, small, span
from markupsafe import Markup

from parlour.kit.parts import icon, on, remembered
from parlour.tribun.notation import action_text
from parlour.tribun.page.views.board import chip
from parlour.tribun.page.words import SIDES


class Player(NamedTuple):
    colour: int
    army: int
    """The height of all their primaries together."""
    badge: str | None


class Move(NamedTuple):
    colour: int
    word: int


def screen(*parts: Node, inert: bool) -> Element:
    return main(".table", id="table", inert=inert)[parts]


@remembered
def masthead(*, can_undo: bool) -> Element:
    return header(".masthead")[
        h1["Tribun"],
        button(".quiet", on("click", "undo"), disabled=not can_undo)[icon("undo"), "Take back"],
        button(".quiet", on("click", "flip"))[icon("flip"), "Flip"],
        button(".quiet", on("click", "rules"))[icon("help"), "Rules"],
        button(".quiet", on("click", "menu"), id="open-menu")[icon("menu"), "Menu"],
    ]


@remembered
def strip(player: Player, edge: Literal["far", "near"]) -> Element:
    return p(class_=["player", edge], id=edge)[
        b[chip(player.colour), SIDES[player.colour], " ", small[f"height {player.army}"]],
        player.badge and span(".turn")[player.badge],
    ]


def record(moves: tuple[Move, ...], offer_by: int | None, seats: tuple[int, ...]) -> Element:
    played = ol[Markup("".join(map(_move, moves)))] if moves else _no_moves()
    return div(".record")[
        section(".moves", tabindex=0, aria_label="Moves")[played],
        offer_by is not None and _offer(offer_by, seats),
    ]


@remembered
def _no_moves() -> Element:
    return p["Attack the enemy’s tribun to win."]


@remembered
def _move(move: Move) -> Element:
    side = span(".visually-hidden")[f"{SIDES[move.colour]}: "]
    return li[chip(move.colour), side, action_text(move.word)]


@remembered
def _offer(by: int, seats: tuple[int, ...]) -> Element:
    answers = (("Accept", 1 - by), ("Decline", 1 - by), ("Retract", by))
    return div(".offer")[
        p[f"{SIDES[by]} offers a draw"],
        [
            button(on("click", "draw", answer.lower(), seat))[answer]
            for answer, seat in answers
            if seat in seats
        ],
    ]
