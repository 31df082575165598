"""The result of a cleared level."""

from htpy import Element, button, circle, div, g, h2, p, path, svg

from parlour.compass import CAMPAIGN_LENGTH, GameController
from parlour.compass.page import words
from parlour.compass.page.views.bezel import STAR_LEFT, STAR_RIGHT
from parlour.kit.parts import modal, on, remembered


def result(game: GameController, number: int | None, cleared: int) -> Element:
    """The last level, and one from outside the campaign, have no Next."""
    following = number + 1 if number and number < CAMPAIGN_LENGTH else None
    return modal(
        "result",
        div(".panel.result")[
            rose(),
            p(".eyebrow")[words.level_name(game.level, number)],
            h2(id="result-title")[_headline(number, cleared)],
            p(".note")[words.tally(game)],
            _actions(following),
        ],
        labelled_by="result-title",
    )


def _headline(number: int | None, cleared: int) -> str:
    if number and cleared == CAMPAIGN_LENGTH:
        return "Every level complete"
    return "Last level complete" if number == CAMPAIGN_LENGTH else "Level complete"


@remembered
def _actions(following: int | None) -> Element:
    return div(".actions")[
        following
        and button(".primary.wide", on("click", "play", following), type="button")["Next"],
        button(on("click", "replay"), class_={"primary": not following}, type="button")["Replay"],
        button(on("click", "map"), id="result-map", type="button")["Map"],
        button(".quiet.wide", on("click", "tools"), id="result-tools", type="button")[
            "Technical review"
        ],
    ]


@remembered
def rose() -> Element:
    return svg(".rose", viewBox="-50 -50 100 100", aria_hidden="true")[
        circle(".face", r=48),
        circle(".scale", r=42, pathLength=36),
        g[path(".shade", d=STAR_LEFT), path(".lit", d=STAR_RIGHT)],
    ]
