"""Pieces that the lobby and its sheets share."""

from htpy import Element, Node, button, p

from parlour.kit.language import TAGS, Language, Text
from parlour.kit.parts import on, remembered, sheet_dialog


def sheet(name: str, title: Text, language: Language, *content: Node) -> Element:
    return sheet_dialog(name, title(language), *content, closer=Text("Close", "关闭")(language))


@remembered
def language_switch(language: Language) -> Element:
    other: Language = "zh" if language == "en" else "en"
    name = Text("English", "中文")(other)
    return button(on("click", "language", other), lang=TAGS[other])[name]


@remembered
def credit(language: Language) -> Element:
    return p(".note")[
        Text(
            "Encore plays by the mechanics of the Loveca card game, with cards and art of its own.",
            "Encore 采用 Loveca 卡牌游戏的机制，卡牌与插画均为原创。",
        )(language)
    ]
