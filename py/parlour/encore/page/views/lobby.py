"""The first screen: how to play, for how long, and with which decks."""

from htpy import Element, Node, b, button, div, h1, h2, header, img, label, main, p, section, span
from htpy import input as field

from parlour.encore.art import data_uri, illustration
from parlour.encore.page.deck_choice import OWN, DeckChoice, starters
from parlour.encore.page.lobby import Length, Lobby
from parlour.encore.page.views import rules
from parlour.encore.page.views.parts import credit, language_switch
from parlour.kit.language import Language, Text
from parlour.kit.parts import icon, on, remembered, segments

_MODES = {
    "computer": Text("Against the computer", "对战电脑"),
    "pass": Text("Pass and play", "同屏对战"),
    "remote": Text("Two screens", "双屏对战"),
    "desk": Text("Test desk", "测试台"),
}
_LENGTHS = {
    "half": Text("Quick game: first to 2", "快速对局：先得2胜"),
    "full": Text("Full game: first to 3", "标准对局：先得3胜"),
}
_OWNERS = {
    "computer": (Text("Your deck", "你的卡组"), Text("The computer’s deck", "电脑的卡组")),
    "remote": (Text("Your deck", "你的卡组"), Text("Your guest’s deck", "对方的卡组")),
    "others": (Text("Player 1’s deck", "玩家1的卡组"), Text("Player 2’s deck", "玩家2的卡组")),
}
_START = (Text("Start", "开始"), Text("Host or join", "创建或加入"))
_TAGLINE = Text("Fill the stage. Win the crowd.", "点亮舞台，赢得喝彩。")
_UNFIT = Text("This list is not a legal deck for this game.", "此卡表不是本赛制的合法卡组。")


def screen(lobby: Lobby, link: Node, language: Language, *, inert: bool) -> Element:
    def switch(title: Text, intent: str, options: dict[str, Text], chosen: str) -> Element:
        names = {key: name(language) for key, name in options.items()}
        return segments(title(language), intent, names, chosen)

    owners = _OWNERS.get(lobby.mode, _OWNERS["others"])
    ready = all(choice.fits(lobby.length) for choice in lobby.choices)
    guided = field(on("change", "guide"), type="checkbox", checked=lobby.guided)
    return main(".lobby", id="lobby", inert=inert)[
        _masthead(language),
        link,
        div(".lobby-game")[
            switch(Text("Mode", "模式"), "mode", _MODES, lobby.mode),
            switch(Text("Length", "赛制"), "format", _LENGTHS, lobby.length),
        ],
        [
            _seat(seat, owners[seat](language), choice, lobby.length, language)
            for seat, choice in enumerate(lobby.choices)
        ],
        div(".lobby-start")[
            label[guided, Text("Guide my first turns", "新手引导")(language)],
            button(".primary", on("click", "start"), id="start", disabled=not ready)[
                _START[lobby.mode == "remote"](language)
            ],
        ],
        credit(language),
    ]


@remembered
def _masthead(language: Language) -> Element:
    return header(".lobby-head")[
        div[h1["Encore"], p[_TAGLINE(language)]],
        button(on("click", "rules"))[rules.TITLE(language)],
        language_switch(language),
        button(on("click", "menu"), aria_label=Text("Menu", "菜单")(language))[icon("menu")],
    ]


def _seat(seat: int, title: str, choice: DeckChoice, length: Length, language: Language) -> Element:
    starter = starters().get(choice.name)
    note: Node = p(".note")[
        starter.blurb[language] if starter else Text("Your own list.", "自定义卡表。")(language)
    ]
    if not choice.fits(length):
        note = p(".problem")[_UNFIT(language)]
    return section(".lobby-seat", aria_label=title)[
        h2(".eyebrow")[title],
        div(".lobby-decks")[
            [_starter(seat, name, language, chosen=name == choice.name) for name in starters()],
            button(on("click", "deck_edit", seat), aria_pressed=str(choice.name == OWN).lower())[
                span(".deck-art")[icon("tools")], b[Text("Edit a deck", "编辑卡组")(language)]
            ],
        ],
        note,
    ]


@remembered
def _starter(seat: int, name: str, language: Language, *, chosen: bool) -> Element:
    deck = starters()[name]
    star = max(deck.cards, key=lambda card: (card.cost, card.id))
    return button(on("click", "deck", seat, name), aria_pressed=str(chosen).lower())[
        img(".deck-art", src=data_uri(illustration(star)), alt=""),
        b[deck.title[language]],
    ]
