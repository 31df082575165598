"""The Map: every level by tier, all of them open."""

from itertools import groupby

from htpy import Element, button, div, h3, p, section, span

from parlour.compass import CAMPAIGN_LENGTH, campaign_level
from parlour.compass.page import words
from parlour.kit.parts import elsewhere, icon, on, remembered, sheet_dialog

NUMBERS = range(1, CAMPAIGN_LENGTH + 1)


def sheet(current: int | None, cleared: frozenset[int], *, in_play: bool) -> Element:
    warning = in_play and p(".caution")[words.giving_up("a level")]
    tiers = groupby(NUMBERS, lambda number: campaign_level(number).tier)
    sections = [_tier(tier, list(numbers), current, cleared) for tier, numbers in tiers]
    return sheet_dialog("map", "Map", warning, sections, elsewhere("index.html"))


def _tier(
    tier: int | None, numbers: list[int], current: int | None, cleared: frozenset[int]
) -> Element:
    tally = f"{len(cleared.intersection(numbers))} of {len(numbers)} cleared"
    return section(".tier")[
        h3(".eyebrow")[span[f"Tier {tier}"], " ", span[tally]],
        div(".levels")[[_level(n, current=n == current, cleared=n in cleared) for n in numbers]],
    ]


@remembered
def _level(number: int, *, current: bool, cleared: bool) -> Element:
    name = words.level_name(campaign_level(number), number)
    return button(
        on("click", "play", number),
        class_={"cleared": cleared},
        type="button",
        title=name,
        aria_label=name + ", cleared" * cleared,
        aria_current=current and "true",
        data_level=number,
    )[number, cleared and icon("check")]
