"""What surrounds every mode: the bar, the stage and the panels, and the two sheets."""

from htpy import Element, Node, button, div, h1, h3, header, main, section, span

from parlour.compass import campaign_level
from parlour.compass.engine.level import TIERS
from parlour.compass.page.views.level_map import numbers_of
from parlour.compass.page.words import level_name, tier_name
from parlour.compass.workshop.views.controls import action
from parlour.kit.edition import EDITION
from parlour.kit.parts import on, remembered, segments, sheet_dialog
from parlour.kit.places import elsewhere

MODES = {
    "edit": "Edit",
    "test": "Play-test",
    "campaign": "Levels",
    "daily": "Daily",
    "endless": "Endless",
}


def workshop(mode: str, stage: Node, panels: Node) -> Element:
    return main(".workshop", id="workshop", data_mode=mode)[
        div(".layout")[
            _bar(mode),
            div(".stage-area")[div(".stage", id="stage", tabindex=-1)[stage]],
            div(".panels", id=f"panels-{mode}")[panels],
        ]
    ]


@remembered
def _bar(mode: str) -> Element:
    return header(".bar")[
        h1[span(".eyebrow")["Compass Shift"], " ", "Workshop"],
        segments("Mode", "mode", MODES, mode),
        div(".bar-actions")[
            action("Console", "console", "console", name="open-console"),
            not EDITION.alone and action("Menu", "show more", "menu"),
        ],
    ]


@remembered
def more() -> Element:
    return sheet_dialog("more", "Menu", elsewhere("workshop.html"))


@remembered
def levels() -> Element:
    tiers = [
        section[h3(".eyebrow")[tier_name(tier)], div(".levels")[map(_level, numbers_of(tier))]]
        for tier in TIERS
    ]
    return sheet_dialog("levels", "Start from", action("An empty board", "blank"), tiers)


def _level(number: int) -> Element:
    name = level_name(campaign_level(number), number)
    return button(on("click", "copy", number), type="button", title=name, aria_label=name)[number]
