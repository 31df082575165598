"""The pages of the site, as they link to each other."""

from htpy import Element, a, b, div, h3, nav, span

from parlour.kit.edition import EDITION
from parlour.kit.language import Language, Text
from parlour.kit.parts import icon, remembered

MORE_GAMES = Text("More games", "更多游戏")
PLACES = {
    "index.html": ("Compass Shift", Text("Fifty arrow puzzles", "五十道箭头谜题（英文）")),
    "workshop.html": (
        "Workshop",
        Text("Make levels, or play without end", "自制关卡，或无尽挑战（英文）"),
    ),
    "tribun.html": (
        "Tribun",
        Text("A battle of stacks on hexagons", "六角棋盘上的叠子对战（英文）"),
    ),
    "encore.html": ("Encore", Text("A concert in cards", "卡牌演唱会")),
}
EXAMPLES = {"hex.html": "Hex", "hearts.html": "Hearts", "pegs.html": "Peg Solitaire"}
MAKING = "make.html"
_MAKE = Text("Make your own", "自制游戏（英文）")


@remembered
def elsewhere(here: str, language: Language = "en") -> Element | None:
    """Links to every page but this one, unless this one is published alone."""
    if EDITION.alone:
        return None
    heading = MORE_GAMES(language)
    links = [
        a(href=file)[span[b[title], " ", span(".note")[blurb(language)]], icon("then")]
        for file, (title, blurb) in PLACES.items()
        if file != here
    ]
    others = [a(href=file, lang="en")[title] for file, title in EXAMPLES.items() if file != here]
    examples = div(".examples")[others, here != MAKING and a(href=MAKING)[_MAKE(language)]]
    return nav(".elsewhere", aria_label=heading)[h3(".eyebrow")[heading], links, examples]
