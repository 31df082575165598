"""The click machine in words, and the buttons that go with it."""

from htpy import Element, Node, button, div, p, span

from parlour.kit.parts import icon, on, remembered
from parlour.tribun.fsm import Description, TileFsm, describe
from parlour.tribun.game import Outcome
from parlour.tribun.page import words
from parlour.tribun.position import Position


def building(ui: TileFsm | None, position: Position) -> Node:
    """With no machine, the side to move is played from somewhere else."""
    if ui is None:
        waiting = _plain(f"{words.SIDES[position.turn]} to move", "Waiting for their move.")
        return [waiting, _controls(back=False, cancel=False, submit=False)]
    controls = _controls(
        back=ui.cycling is not None, cancel=bool(ui.selected), submit=ui.pending is not None
    )
    return [_told(describe(ui)), controls]


@remembered
def ended(outcome: Outcome) -> Node:
    rematch = button(".primary", on("click", "rematch"), id="rematch")["Rematch"]
    return [_plain(words.verdict(outcome), words.reason(outcome)), div(".controls")[rematch]]


def _plain(headline: str, detail: str) -> Element:
    return div(".prompt", id="prompt")[p(".action")[headline], p[detail]]


@remembered
def _told(told: Description) -> Element:
    return div(".prompt", id="prompt")[
        p(".action")[told.action, " ", told.option and span(".option")[words.option(told)]],
        told.obstacle and p(".obstacle")[told.obstacle],
        told.next_click and p[told.next_click],
    ]


@remembered
def _controls(*, back: bool, cancel: bool, submit: bool) -> Element:
    return div(".controls")[
        button(on("click", "cancel"), id="cancel", disabled=not cancel)["Cancel"],
        button(on("click", "back"), id="back", disabled=not back)[icon("back"), "Previous"],
        button(
            ".primary",
            on("click", "submit"),
            id="submit",
            disabled=not submit,
            aria_describedby="prompt",
        )["Submit"],
    ]
