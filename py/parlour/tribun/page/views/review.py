"""Review: the graph of who stood better, a comment on each move, and the way through them."""

from typing import NamedTuple

from htpy import Element, Node, button, div, h1, header, line, p, polygon, span, svg
from htpy import input as field

from parlour.kit.parts import briefly_remembered, icon, on, remembered


class Comment(NamedTuple):
    headline: str
    lines: tuple[str, ...]
    blunder: bool = False


@remembered
def masthead() -> Element:
    return header(".masthead")[
        h1["Review"],
        button(".quiet", on("click", "flip"))[icon("flip"), "Flip"],
        button(".quiet", on("click", "menu"), id="open-menu")[icon("menu"), "Menu"],
        button(".quiet", on("click", "close"))[icon("cancel"), "Close"],
    ]


@briefly_remembered(1)
def graph(shares: tuple[float | None, ...], blunders: tuple[int, ...], step: int) -> Node:
    """`shares` are Black's chances at each step, where known. An unseen slider lies on top."""
    last = max(len(shares) - 1, 1)
    known = [(100 * n / last, 100 - 100 * s) for n, s in enumerate(shares) if s is not None]
    outline = [(known[0][0], 100.0), *known, (known[-1][0], 100.0)] if known else []
    ground = [(known[0][0], 0), (100, 0), (100, 100), (known[0][0], 100)] if known else []
    picture = svg(viewBox="0 0 100 100", preserveAspectRatio="none", aria_hidden="true")[
        polygon(".for-white", points=" ".join(f"{x:.1f},{y}" for x, y in ground)),
        polygon(".for-black", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in outline)),
        line(x1=0, x2=100, y1=50, y2=50),
    ]
    marks = [_blunder(n / last, shares[n] or 0) for n in blunders]
    slider = field(
        on("input", "review_go"),
        id="review-step",
        type="range",
        min=0,
        max=len(shares) - 1,
        value=str(step),
        aria_label="Move",
    )
    needle = span(".needle", style=f"--at:{step / last:.3f}")
    return div(".record")[div(".graph")[picture, needle, marks, slider]]


@remembered
def _blunder(at: float, share: float) -> Element:
    return span(".blunder-mark", style=f"--at:{at:.3f};--share:{share:.2f}", aria_hidden="true")[
        "?"
    ]


@remembered
def comment(said: Comment) -> Element:
    verdict = said.blunder and span(".verdict")["Blunder"]
    return div(".prompt", id="prompt")[
        p(".action")[said.headline, " ", verdict], [p[text] for text in said.lines]
    ]


@remembered
def controls(*, back: bool, forward: bool, blunders: bool, playable: bool) -> Element:
    def step(by: int, name: str, symbol: str, enabled: bool) -> Node:
        intent = on("click", "review_step", by)
        return button(intent, aria_label=name, disabled=not enabled)[icon(symbol)]

    return div(".controls")[
        step(-1, "Previous move", "back", back),
        step(+1, "Next move", "then", forward),
        button(on("click", "review_blunder"), disabled=not blunders)["Next blunder"],
        button(".primary", on("click", "review_play"), disabled=not playable)["Play on"],
    ]
