"""The rules, as much of them as a player needs."""

from htpy import Node, b, div, h3, li, ol, p, section, ul

from parlour.encore.formats.card_library import card_set
from parlour.encore.page.table.faces import card_face, symbol
from parlour.encore.page.words import SYMBOL_NAMES
from parlour.kit.language import Language, Text
from parlour.kit.parts import remembered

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
            "A cost stands before the arrow (→), and is paid in full or not at all. An effect "
            "does as much as it can. When several abilities are pending, their owner picks the "
            "order, the active player first.",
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

_MEMBER = Text(
    "A member: its cost is top left, and its hearts and blades are along the foot.",
    "成员：左上角是费用，底部是HEART和光棒。",
)
_LIVE = Text(
    "A live: its score is on gold, and the hearts that it needs are along the foot.",
    "LIVE卡：金色角标是分数，底部是必要HEART。",
)
_CONTROLS = Text(
    "Drag a member to a slot, or select it and then the slot. A ◆ marks an ability: read any card "
    "with a long press, the right mouse button or the I key. On a keyboard, ← and → move along "
    "the cards, Enter selects, 1, 2 and 3 pick a slot, Escape lets go, and Ctrl+Z undoes.",
    "把成员拖到舞台上，或先选卡再选区域。◆表示有能力：长按、右键或按 I 键可阅读任意卡牌。"
    "使用键盘时，← 和 → 切换卡牌，Enter 选择，1、2、3 选择区域，Esc 取消，Ctrl+Z 撤销。",
)
_AIM = Text(
    "Build a stage of members, and perform lives with their hearts. Three successful lives win "
    "the game, or two in a quick game.",
    "让成员登上舞台，用她们的HEART完成LIVE。先取得三张成功LIVE者获胜，快速对局为两张。",
)


@remembered
def rules(language: Language) -> Node:
    steps = [li[b[name(language)], " ", text(language)] for name, text in _TURN]
    sections = [
        (Text("The aim", "目标"), p[_AIM(language)]),
        (Text("The cards", "卡牌"), _specimens(language)),
        (Text("A turn", "回合流程"), ol[steps]),
        *((title, p[text(language)]) for title, text in _TOPICS),
        (Text("Controls", "操作"), p[_CONTROLS(language)]),
    ]
    return [
        [section[h3(".eyebrow")[title(language)], body] for title, body in sections],
        credit(language),
    ]


def credit(language: Language) -> Node:
    return p(".note")[
        Text(
            "Encore plays by the mechanics of the Loveca card game, with cards and art of its own.",
            "Encore 采用 Loveca 卡牌游戏的机制，卡牌与插画均为原创。",
        )(language)
    ]


def _specimens(language: Language) -> Node:
    """A card of each kind, with an icon if the set has one, and the name of every symbol."""
    cards = sorted(card_set().values(), key=lambda card: not card.icons)
    examples = [
        (next(card for card in cards if card.kind == kind), caption)
        for kind, caption in (("member", _MEMBER), ("live", _LIVE))
    ]
    return [
        div(".specimens")[
            [div[card_face(card, language), p[caption(language)]] for card, caption in examples]
        ],
        ul(".legend")[[li[symbol(key), name(language)] for key, name in SYMBOL_NAMES.items()]],
    ]
