"""The board as a whole: its top bar, both player areas, the prompt and the hand."""

from htpy import Node, b, button, div, h1, header, li, ol, p, span

from parlour.encore.page.table.area import area
from parlour.encore.page.table.hand import hand
from parlour.encore.page.table.log import latest_deed
from parlour.encore.page.table.prompt import offered_abilities, prompt_bar
from parlour.encore.page.table.scene import Scene
from parlour.encore.page.table.steps import step_panel
from parlour.encore.page.words import PHASE_NAMES
from parlour.kit.language import Language, Text
from parlour.kit.parts import icon, on, remembered

TURN = Text("Turn {turn}", "第{turn}回合")
UNDO = Text("Undo", "撤销")
MENU = Text("Menu", "菜单")
LOG = Text("Log", "记录")

_TRACK = ("main", "live_set", "performance", "judgment")


def board(scene: Scene, coach: Node, link: Node) -> list[Node]:
    view = scene.view
    panel = scene.has_panel and not scene.gesture.folded
    abilities = offered_abilities(scene)
    return [
        _top_bar(view["turn"], view["phase"], view["can_undo"], link, scene.language),
        area(scene, 1 - scene.near, covered=panel and bool(scene.step or view["result"])),
        _latest(scene, covered=panel),
        area(scene, scene.near, covered=panel),
        panel and step_panel(scene),
        div("#notes")[
            div(".offer")[abilities] if abilities else None,
            div(".coach-note")[coach] if coach else None,
        ],
        prompt_bar(scene),
        hand(scene),
    ]


@remembered
def _top_bar(turn: int, phase: str, can_undo: bool, link: Node, language: Language) -> Node:
    track = [
        li(aria_current="step" if name == phase else None)[PHASE_NAMES[name](language)]
        for name in (_TRACK if phase in _TRACK else (phase,))
    ]
    return header("#top-bar")[
        h1["Encore"],
        div(".when")[p[TURN(language, turn=turn)] if turn else None, ol(".phases")[track]],
        link,
        can_undo and _tool("undo", UNDO(language)),
        _tool("menu", MENU(language)),
    ]


def _tool(name: str, title: str) -> Node:
    return button(".tool", on("click", name), type="button", id=f"tool-{name}", aria_label=title)[
        icon(name), span[title]
    ]


def _latest(scene: Scene, *, covered: bool) -> Node:
    """The line between the two sides, which tells the last thing done and opens the log."""
    return button("#latest", on("click", "history"), type="button", inert=covered)[
        b[LOG(scene.language)], " ", span[latest_deed(scene)]
    ]
