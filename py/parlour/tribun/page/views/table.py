"""What stands round the board: the masthead, a strip for each player, and the record."""

from typing import Literal, NamedTuple

from htpy import Element, Node, b, button, div, h1, header, li, main, ol, p, section, small, span
from markupsafe import Markup

from parlour.kit.parts import briefly_remembered, icon, on, remembered
from parlour.session import Move
from parlour.table.players import Dial, clock, minutes
from parlour.tribun.engine.units import BLACK, WHITE, Unit
from parlour.tribun.page.views.board import chip, token
from parlour.tribun.page.words import SIDES


class Advice(NamedTuple):
    kind: Literal["hint", "warning"]
    text: str


class Player(NamedTuple):
    colour: int
    name: str
    army: int
    """The height of all their primaries together."""
    badge: str | None = None
    level: str | None = None
    """The name of the computer's, if it plays this side."""
    clock: Dial | None = None


class Listed(NamedTuple):
    moves: tuple[Move, ...]
    grades: tuple[tuple[int, str], ...] = ()
    """By the move's number, for those that have one."""


CURRENT_MOVE = ".moves [aria-current]"
THINKING = "Thinking"


def screen(*parts: Node, review: bool, replay: bool, offer: bool) -> Element:
    return main("#table.table", data_review=review, data_replay=replay, data_offer=offer)[parts]


@remembered
def masthead(tools: Markup, title: str) -> Element:
    return header(".masthead")[h1[title], tool("flip", "Flip", "flip"), tools]


def tool(symbol: str, name: str, intent: str, *, disabled: bool = False) -> Element:
    return button(".tool.quiet", on("click", intent), disabled=disabled)[icon(symbol), name]


def foot(footer: Markup) -> Element:
    return div(".foot")[footer]


@remembered
def strip(player: Player, edge: Literal["far", "near"]) -> Element:
    unsaid = not player.name.startswith(SIDES[player.colour])
    side = unsaid and span(".visually-hidden")[f"{SIDES[player.colour]}: "]
    about = [player.level and small[player.level], " ", small[f"height {player.army}"]]
    badge = span(class_=["turn", {"thinking": player.badge == THINKING}])[player.badge]
    return p(class_=["player", edge], id=edge)[
        b[chip(player.colour), span(".who")[span(".name")[side, player.name], " ", about]],
        span(".standing")[player.badge and badge, player.clock and clock(player.clock)],
    ]


def record(listed: Listed, current: int, *notes: Node) -> Element:
    return div(".record")[_moves(listed, current), notes]


@remembered
def advice(given: Advice) -> Element:
    return p(class_=["advice", given.kind], id="advice")[given.text]


@remembered
def time_left(seconds: int) -> Element:
    return p(".game-time", role="timer")[f"Drawn in {minutes(seconds)}"]


@briefly_remembered(1)
def _moves(listed: Listed, current: int) -> Node:
    grades = dict(listed.grades)
    items = (
        _move(n, move.seat, move.text, grades.get(n), current=n == max(current, 1))
        for n, move in enumerate(listed.moves, 1)
    )
    played = ol[Markup("".join(items))] if listed.moves else _no_moves()
    return section(".moves", aria_label="Moves")[played]


@remembered
def _no_moves() -> Element:
    return p["Attack the enemy’s crowned tribun to win."]


@remembered
def _move(number: int, colour: int, text: str, grade: str | None, *, current: bool) -> Element:
    control = button(
        on("click", "look", number),
        tabindex=0 if current else -1,
        aria_current="true" if current else None,
    )
    side = span(".visually-hidden")[f"{SIDES[colour]}: "]
    verdict = grade and [" ", span(class_=["verdict", grade.lower()])[grade]]
    return li[control[chip(colour), side, span(translate="no")[text], verdict]]


@remembered
def laurels(winner: int | None) -> Element:
    honoured = (BLACK, WHITE) if winner is None else (winner,)
    tribuns = [token(Unit(colour, 1, tribun=True)) for colour in honoured]
    return div(".laurels", aria_hidden="true")[tribuns]
