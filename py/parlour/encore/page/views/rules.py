"""The rules, as much of them as a player needs."""

from htpy import Element, b, h3, li, ol, p, section

from parlour.encore.page.views.parts import credit, sheet
from parlour.kit.language import Language, Text
from parlour.kit.parts import remembered

TITLE = Text("Rules", "规则")

_TURN = (
    (
        Text("Main.", "主要阶段。"),
        Text(
            "Each player in turn readies their cards, gains an energy, draws, and plays members.",
            "双方依次使卡牌变为活跃、获得一张能量、抽一张卡，然后使成员登场。",
        ),
    ),
    (
        Text("Live set.", "LIVE设置。"),
        Text(
            "Each sets up to three cards face down and draws as many. Members are a bluff.",
            "双方各盖放至多三张卡，并抽相同张数。盖放成员可用来虚张声势。",
        ),
    ),
    (
        Text("Performance.", "演出阶段。"),
        Text(
            "Turn up your lives, then cheer one card for each blade of your active members. The "
            "hearts of all your members and the cheer's icons must pay for all your lives at once.",
            "翻开LIVE卡，按活跃成员的光棒数翻开声援卡。全部成员的HEART加上声援的判心，须同时满足所有LIVE卡。",
        ),
    ),
    (
        Text("Judgment.", "胜败判定。"),
        Text(
            "The higher total score keeps one live as a success, and goes first next turn. In a "
            "tie both keep one, but a tie never wins the game.",
            "合计分数高的一方保留一张成功LIVE，并在下回合先攻。平分时双方各保留一张，但不能靠平分赢得对局。",
        ),
    ),
)

_TOPICS = (
    (
        Text("Members", "成员"),
        Text(
            "The stage has three slots. A member costs its number in energy. A baton pass sends "
            "the member in a slot to the waiting room and takes its cost off the new one's. A slot "
            "is locked for the turn in which its member arrived. A waiting member gives hearts but "
            "no blades.",
            "舞台有三个位置，成员登场须支付其费用。换手会把该位置的成员放置入休息室，并用其费用抵扣新成员的费用。"
            "成员登场的回合，其位置被锁定。待机状态的成员提供HEART，但不提供光棒。",
        ),
    ),
    (
        Text("Hearts", "HEART"),
        Text(
            "There are six colours, each with its own shape. A wild heart stands for any colour, "
            "and a colourless requirement takes any heart. The icon in a card's corner counts only "
            "when the card is cheered: a heart, a draw, or one more point.",
            "共有六种颜色，形状各不相同。ALL心可当作任意颜色，无色要求可用任意HEART满足。"
            "卡牌角落的判心只在声援时生效：提供HEART、抽一张卡或加一分。",
        ),
    ),
    (
        Text("Abilities", "能力"),
        Text(
            "A cost stands before the colon, and is paid in full or not at all. An effect does as "
            "much as it can. When several abilities are pending, their owner picks the order, the "
            "active player first.",
            "冒号前是费用，须全额支付。效果尽可能执行。有多个待处理能力时，由其拥有者决定顺序，当前玩家优先。",
        ),
    ),
    (
        Text("Decks", "卡组"),
        Text(
            "A deck has 48 members and 12 lives, at most four of a card; a quick game uses half. "
            "An empty deck is refilled from the waiting room, at no cost.",
            "卡组由48张成员和12张LIVE卡组成，同一张卡至多四张；快速对局使用一半。卡组耗尽时将休息室洗为新卡组，没有惩罚。",
        ),
    ),
)

_AIM = Text(
    "Build a stage of members, and perform lives with their hearts. Three successful lives win "
    "the game, or two in a quick game.",
    "让成员登上舞台，用她们的HEART完成LIVE。先取得三张成功LIVE者获胜，快速对局为两张。",
)


@remembered
def rules(language: Language) -> Element:
    steps = [li[b[name(language)], " ", text(language)] for name, text in _TURN]
    sections = [
        (Text("The aim", "目标"), p[_AIM(language)]),
        (Text("A turn", "回合流程"), ol[steps]),
        *((title, p[text(language)]) for title, text in _TOPICS),
    ]
    return sheet(
        "rules",
        TITLE,
        language,
        # Focusable, so that a keyboard can scroll through it.
        [section(tabindex=0)[h3(".eyebrow")[title(language)], body] for title, body in sections],
        credit(language),
    )
