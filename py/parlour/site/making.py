"""The page that tells a player how to make a game. It is plain markup, and starts no Python."""

import htpy as h
from markupsafe import Markup

from parlour.kit.places import EXAMPLES, MAKING, elsewhere
from parlour.site.assets import asset
from parlour.site.draft import stylesheet
from parlour.site.first_screen import BUILD

_SUMMARY = "Make levels, cards or a whole turn-based game in Python, and publish it as a link."
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src 'self'"
_COMMANDS = """\
pip install .      # in Parlour's source
parlour new game mine
parlour serve mine # shows each change
parlour check mine # finds faults
parlour export site --from mine"""


def making_page(icon: str) -> str:
    head = h.head[
        h.meta(charset="utf-8"),
        h.meta(http_equiv="Content-Security-Policy", content=_POLICY),
        h.meta(name="viewport", content="width=device-width, initial-scale=1"),
        h.meta(name="description", content=_SUMMARY),
        h.title["Make your own · Parlour"],
        h.link(rel="icon", href=icon, type="image/svg+xml"),
        h.style[Markup(stylesheet(["making.css"]))],
    ]
    heading = h.header[h.p(".eyebrow")["Parlour"], h.h1["Make your own"], h.p[_SUMMARY]]
    body = h.main(".making")[heading, _in_the_page(), _a_game(), _examples(), elsewhere(MAKING)]
    return str(h.html(lang="en", data_build=BUILD)[head, h.body[body]])


def _in_the_page() -> h.Element:
    return h.section[
        h.h2["With nothing to install"],
        h.p[
            h.b["A level. "],
            ["Draw it in ", h.a(href="workshop.html")["the workshop"], ", "],
            "which proves that it can be solved. Share gives you its link.",
        ],
        h.p[
            h.b["A deck, or new cards. "],
            ["The deck builder in ", h.a(href="encore.html")["Encore"], " "],
            "also opens a card file of your own, to play in every mode.",
        ],
    ]


def _a_game() -> h.Element:
    return h.section[
        h.h2["A whole game"],
        h.p[
            "You write the rules and a board. Parlour adds a computer opponent, play on several "
            "screens, undo, records and a debugger. You need Python 3.11 or later, and Node to "
            "install Parlour from its source."
        ],
        _listing(_COMMANDS),
        h.p[
            "The export is a static site, and the project has a workflow for GitHub Pages. With ",
            [h.code["levels"], " or ", h.code["cards"], " in place of ", h.code["game"]],
            ", it is your own campaign or card set. ",
            ["The tutorial is ", h.code["docs/add-a-game.md"], "."],
        ],
        _source("The rules that a new game starts with", "templates/game/rules.py"),
    ]


def _examples() -> h.Element:
    return h.section[
        h.h2["How the examples are made"],
        [
            _source(f"{title}: the {part}", f"examples/{file.removesuffix('.html')}/{part}.py")
            for file, title in EXAMPLES.items()
            for part in ("rules", "board")
        ],
    ]


def _source(title: str, file: str) -> h.Element:
    return h.details[h.summary[title], _listing(asset(file))]


def _listing(text: str) -> h.Element:
    """It takes the focus, so that a keyboard can scroll it."""
    return h.pre(tabindex="0", translate="no")[text]
