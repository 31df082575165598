"""The test desk: a panel apart from the table, whose commands stand outside the rules."""

from collections.abc import Iterable, Mapping, Sequence

from htpy import Element, Node, aside, button, div, h2, label, option, p, select

from parlour.encore.engine.commands import (
    SLOTS,
    Command,
    DeskDraw,
    DeskEnergy,
    DeskMove,
    DeskTurn,
    from_json,
)
from parlour.encore.engine.view import CardView, PlayerView, Reason, View
from parlour.encore.formats.card_library import card_set
from parlour.encore.page.log_words import TERMS
from parlour.encore.page.views.parts import segmented
from parlour.kit.errors import InputError
from parlour.kit.language import Language, Text
from parlour.kit.parts import on

TITLE = Text("Test desk", "测试台")

_PLACES: dict[str, Text] = {
    "hand": TERMS["hand"],
    **{slot: TERMS[slot] for slot in SLOTS},
    "waiting_room": TERMS["waiting_room"],
    "success": TERMS["success"],
    "deck_top": Text("top of deck", "卡组顶"),
    "deck_bottom": Text("bottom of deck", "卡组底"),
}
_REFUSALS = {
    "desk_busy": Text(
        "The desk works in a Main phase, with no choice open.",
        "测试台仅在主要阶段且没有待处理选择时可用。",
    ),
    "too_much_energy": Text("The energy zone holds 12 at most.", "能量区至多12张。"),
    "slot_taken": Text("That slot is taken.", "该位置已有成员。"),
    "not_on_stage": Text("Only a member on stage can be turned.", "只能改变舞台上成员的状态。"),
    "not_a_member": Text("Only a member can go on stage.", "只有成员可以放到舞台上。"),
    "not_a_live": Text("Only a live can go to the success zone.", "只有LIVE卡可以放入成功LIVE区。"),
}
_REFUSED = Text("That cannot be done now.", "现在无法执行。")


class Desk:
    def __init__(self) -> None:
        self.open = True
        self.fields = {"player": "0", "card": "", "place": "hand"}
        self.refusal: Reason | None = None

    def set(self, field: str, value: str) -> None:
        self.fields[field] = value
        self.refusal = None

    def command(self, view: View, action: str, value: str) -> Command:
        player = int(self.fields["player"])
        side = view["players"][player]
        card, place = self._card(side), self.fields["place"]
        match action:
            case "draw":
                return DeskDraw(player)
            case "turn":
                return DeskTurn(card)
            case "move":
                where = {"zone": "stage", "slot": place} if place in SLOTS else {"zone": place}
                return from_json({"kind": DeskMove.__name__, "card": card, **where})
            case "active":
                return DeskEnergy(player, int(value), side["energy_waiting"])
            case "waiting":
                return DeskEnergy(player, side["energy_active"], int(value))
        raise InputError(f"the test desk cannot {action!r}")

    def view(self, view: View, vantage: str, names: Sequence[str], language: Language) -> Element:
        toggle = button(on("click", "desk_toggle"), aria_expanded=str(self.open).lower())
        vantages = {
            "actor": Text("To act", "行动方")(language),
            "0": names[0],
            "1": names[1],
            "spectator": Text("Spectator", "观战")(language),
        }
        return aside(".test-desk", id="test-desk", aria_label=TITLE(language))[
            h2[toggle[TITLE(language)]],
            self.open
            and [
                segmented(Text("View", "视角")(language), "desk_view", vantages, vantage),
                self._controls(view, names, language),
                self.refusal and p(".problem")[self.complaint(language)],
            ],
        ]

    def complaint(self, language: Language) -> str:
        return _REFUSALS.get(self.refusal or "", _REFUSED)(language)

    def _controls(self, view: View, names: Sequence[str], language: Language) -> Node:
        def choice(title: Text, intent: str, options: Mapping[str, str], chosen: object) -> Element:
            entries = [option(value=k, selected=k == str(chosen))[v] for k, v in options.items()]
            name = "desk-" + intent.split()[-1]
            return div[
                label(for_=name)[title(language)], select(on("change", intent), id=name)[entries]
            ]

        def act(title: Text, action: str) -> Element:
            return button(on("click", "desk", action))[title(language)]

        side, fields = view["players"][int(self.fields["player"])], self.fields
        cards = {
            card["id"]: f"{card_set()[card['card']].name[language]} · {TERMS[zone](language)}"
            for zone, card in _cards(side)
            if card["card"]
        }
        places = {key: name(language) for key, name in _PLACES.items()}
        amounts = {str(n): str(n) for n in range(13)}
        players = {"0": names[0], "1": names[1]}
        return div(".desk-controls")[
            choice(Text("Player", "玩家"), "desk_set player", players, fields["player"]),
            act(Text("Draw", "抽卡"), "draw"),
            choice(
                Text("Active energy", "活跃能量"), "desk active", amounts, side["energy_active"]
            ),
            choice(
                Text("Waiting energy", "待机能量"), "desk waiting", amounts, side["energy_waiting"]
            ),
            (
                cards
                and [
                    choice(Text("Card", "卡牌"), "desk_set card", cards, self._card(side)),
                    act(Text("Turn", "改变状态"), "turn"),
                    choice(Text("To", "移至"), "desk_set place", places, fields["place"]),
                    act(Text("Move", "移动"), "move"),
                ]
            )
            or None,
        ]

    def _card(self, side: PlayerView) -> str:
        """The chosen card or, once that has moved on, the first in sight."""
        ids = [card["id"] for _, card in _cards(side)]
        return self.fields["card"] if self.fields["card"] in ids else next(iter(ids), "")


def _cards(side: PlayerView) -> Iterable[tuple[str, CardView]]:
    yield from ((slot, card) for slot, card in side["stage"].items() if card)
    yield from (("hand", card) for card in side["hand"])
    yield from (("waiting_room", card) for card in side["waiting_room"])
    yield from (("success", card) for card in side["success"])
