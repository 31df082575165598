"""The guided first turn: one note for each thing that the table asks."""

from htpy import Element, Node, button, div, p

from parlour.encore.engine.view import View
from parlour.kit.language import Language, Text
from parlour.kit.parts import on, remembered

_NOTES = {
    "first_player": Text(
        "Winning lives wins the game. The second player sees more before setting cards.",
        "赢得LIVE即可赢得对局。后攻在盖牌前能看到更多信息。",
    ),
    "mulligan": Text(
        "You start with 4 energy. Keep members that cost 2 or 4 and one cheap live; swap the rest.",
        "首回合有4张能量。保留费用2或4的成员和一张容易的LIVE卡，换掉其余的。",
    ),
    "main": Text(
        "Drag a member to a lit slot, or select it and then the slot. Its hearts pay for lives.",
        "把成员拖到亮起的位置，或先选卡再选位置。成员的HEART用于满足LIVE。",
    ),
    "spent": Text(
        "No more plays. Next turn, a baton pass takes an old member's cost off a new one.",
        "没有可登场的成员了。下回合可以换手，用旧成员的费用抵扣新成员的费用。",
    ),
    "live_set": Text(
        "Set a live whose hearts your stage nearly has. Any card that you set draws a new one.",
        "盖放一张舞台HEART接近其要求的LIVE卡。每盖一张卡（成员也可以）就抽一张。",
    ),
    "cheer": Text(
        "Each blade on your stage turns up a card, and its icon joins your hearts.",
        "舞台上每有一根光棒就翻开一张卡，其判心加入你的HEART。",
    ),
    "hearts": Text(
        "One pool of hearts pays for all your lives. If it falls short, they all fail.",
        "所有LIVE卡共用同一份HEART。只要不足，就全部失败。",
    ),
    "judgment": Text(
        "The higher score keeps one live as a success. That is a whole turn: on with the show!",
        "分数高的一方把一张LIVE卡放入成功LIVE区。一个回合到此结束，继续演出吧！",
    ),
}


def note(view: View, language: Language) -> Node:
    if view["turn"] > 1 or view["seat"] is None or view["actor"] != view["seat"]:
        return None
    topic = _topic(view)
    return _note(topic, language) if topic in _NOTES else None


def _topic(view: View) -> str:
    if view["result"]:
        return view["result"]["kind"]
    if view["prompt"]:
        return view["prompt"]["purpose"]
    return "main" if any(play["reason"] is None for play in view["plays"]) else "spent"


@remembered
def _note(topic: str, language: Language) -> Element:
    return div(".guide")[
        p[_NOTES[topic](language)],
        button(".quiet", on("click", "guide", "off"))[Text("End guide", "关闭引导")(language)],
    ]
