"""What opens over the table: a zone's cards, one card, or the whole log."""

from typing import Literal

from htpy import Node, button, div, h2, h3, header, p, span

from parlour.encore.engine.view import CardView
from parlour.encore.page.table.controls import card_button
from parlour.encore.page.table.faces import back, face_of
from parlour.encore.page.table.scene import Scene
from parlour.encore.page.words import ZONE_NAMES
from parlour.kit.language import Language, Text
from parlour.kit.parts import modal, on

OpenZone = Literal["live", "success", "waiting_room"]

CLOSE = Text("Close", "关闭")
NO_CARDS = Text("No cards here.", "这里没有卡牌。")
FACE_DOWN = Text("Face down", "背面朝上")


def sheet(name: str, title: str, content: Node, language: Language) -> Node:
    close = button("#close-sheet", on("click", "close"), type="button")[CLOSE(language)]
    return modal(
        name,
        div(".panel.sheet")[
            header[h2(id=f"{name}-title")[title], close], div(".sheet-body", tabindex=0)[content]
        ],
        labelled_by=f"{name}-title",
    )


def zone_sheet(scene: Scene, seat: int, zone: OpenZone) -> Node:
    player, language = scene.view["players"][seat], scene.language
    content = [_grid(player[zone][::-1] if zone == "waiting_room" else player[zone], language)]
    if zone == "live" and player["resolution"]:
        cheer = h3(".eyebrow")[ZONE_NAMES["resolution"](language)]
        content.append(div[cheer, _grid(player["resolution"], language)])
    title = f"{ZONE_NAMES[zone](language)} · {scene.names[seat]}"
    return sheet("zone-sheet", title, content, language)


def _grid(cards: list[CardView], language: Language) -> Node:
    if not cards:
        return p(".note")[NO_CARDS(language)]
    return div(".card-grid")[[_card(card, language) for card in cards]]


def _card(card: CardView, language: Language) -> Node:
    face = face_of(card)
    if face is None:
        return span(".card", role="img", aria_label=FACE_DOWN(language))[back()]
    caption = FACE_DOWN(language) if card.get("face_down") else ""
    return card_button(face, language, card["id"], caption=caption)
