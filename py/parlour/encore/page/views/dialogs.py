"""The menu, and the dialogs that stop a game: the hand-over and the result."""

from collections.abc import Sequence

from htpy import Element, Node, button, div

from parlour.encore.engine.view import CardView, View
from parlour.encore.formats.card_library import card_set
from parlour.encore.page.table import card_face
from parlour.encore.page.views import rules
from parlour.encore.page.views.parts import credit, language_switch, sheet
from parlour.kit.language import Language, Text
from parlour.kit.parts import on, remembered, small_dialog
from parlour.kit.places import MORE_GAMES, elsewhere

NEW_GAME = Text("New game", "新对局")
MENU = Text("Menu", "菜单")
CONCEDE = Text("Concede", "认输")

_WHY = {
    "successes": Text("{winner} has {goal} successful lives.", "{winner}取得了{goal}张成功LIVE。"),
    "concession": Text("{loser} conceded.", "{loser}认输了。"),
    "both": Text(
        "Both players reached {goal} successes at once.", "双方同时取得{goal}张成功LIVE。"
    ),
    "loop": Text("Neither player could stop a loop.", "出现了双方都无法停止的循环。"),
}
_YOUR_SUCCESSES = Text("You have {goal} successful lives.", "你取得了{goal}张成功LIVE。")


@remembered
def menu(language: Language, *, at_table: bool, may_concede: bool) -> Element:
    return sheet(
        "menu",
        MENU,
        language,
        div(".menu-entries")[
            at_table and button(on("click", "lobby"))[NEW_GAME(language)],
            may_concede and button(on("click", "concede"))[CONCEDE(language)],
            button(on("click", "rules"))[rules.TITLE(language)],
            language_switch(language),
            button(on("click", "console"))[Text("Console", "控制台")(language)],
        ],
        elsewhere("encore.html", language),
        credit(language),
    )


@remembered
def hand_over(name: str, language: Language, *, may_undo: bool) -> Element:
    return small_dialog(
        "hand-over",
        Text("Pass the device to {name}", "请把设备交给{name}")(language, name=name),
        Text("Both hands are hidden until then.", "在此之前，双方的手牌都已隐藏。")(language),
        button(".primary.wide", on("click", "reveal"))[
            Text("I am {name}", "我是{name}")(language, name=name)
        ],
        may_undo and button(on("click", "undo"))[Text("Undo last step", "撤销上一步")(language)],
        button(on("click", "menu"), class_=None if may_undo else "wide")[MENU(language)],
    )


def result(view: View, names: Sequence[str], language: Language, *, may_replay: bool) -> Node:
    if (outcome := view["outcome"]) is None:
        return None
    winner = outcome["winner"]
    facts = {"winner": names[winner or 0], "loser": names[not winner], "goal": view["goal"]}
    title = Text("A draw", "平局") if winner is None else Text("{winner} wins", "{winner}获胜")
    why = _WHY[outcome["reason"]]
    if winner is not None and winner == view["seat"]:
        title = Text("You win", "你赢了")
        why = _YOUR_SUCCESSES if outcome["reason"] == "successes" else why
    return small_dialog(
        "result",
        title(language, **facts),
        why(language, **facts),
        may_replay
        and button(".primary.wide", on("click", "rematch"))[Text("Rematch", "再来一局")(language)],
        button(on("click", "close"))[Text("See the table", "查看牌桌")(language)],
        button(on("click", "lobby"))[NEW_GAME(language)],
        button(".quiet.wide", on("click", "menu"))[MORE_GAMES(language)],
        figure=winner is not None and _set_list(view["players"][winner]["success"], language),
    )


def _set_list(successes: list[CardView], language: Language) -> Node:
    """The lives that won the game."""
    cards = [card_set()[card["card"]] for card in successes if card["card"]]
    return div(".set-list")[[card_face(card, language) for card in cards]] if cards else None
