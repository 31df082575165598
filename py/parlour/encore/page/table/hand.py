"""The viewer's hand. A card that a step asks for can be picked here, as well as in its panel."""

from htpy import Node, div, section

from parlour.encore.engine.view import CardView
from parlour.encore.page.table.controls import action, card_button
from parlour.encore.page.table.faces import face_of
from parlour.encore.page.table.forecast import chance, percent
from parlour.encore.page.table.scene import Scene, State, best_play
from parlour.encore.page.words import reason_text
from parlour.kit.language import Text

YOUR_HAND = Text("Your hand", "你的手牌")
SHOW_HAND = Text("Show {name}’s hand", "显示{name}的手牌")
_TO_THE_DECK = ("mulligan", "to_deck_top", "to_deck_bottom")
_ONE_ROW = 7


def hand(scene: Scene) -> Node:
    """Along the curve, with the lives last. Past one row's worth, a phone takes two."""
    seat = scene.view["seat"]
    if seat is None:
        return _closed(scene)
    cards = sorted(
        scene.view["players"][seat]["hand"],
        key=lambda card: ("score" in card, card.get("cost", card.get("score")), card["card"]),
    )
    purpose = scene.step["purpose"] if scene.step else ""
    return section(
        "#hand",
        aria_label=YOUR_HAND(scene.language),
        style=f"--held-cards:{len(cards) or 1};--half:{(len(cards) + 1) // 2}",
        data_six=len(cards) >= 6,
        data_many=len(cards) > _ONE_ROW,
        data_to=f"#deck-{seat}" if purpose in _TO_THE_DECK else f"#waiting-{seat}",
        data_choosing=scene.in_main,
    )[[_card(scene, card) for card in cards]]


def _closed(scene: Scene) -> Node:
    """On a shared screen, whoever takes a step in the open may still ask for their hand."""
    actor = scene.acting
    if actor is None or scene.result or not scene.view["players"][actor]["hand_count"]:
        return None
    title = SHOW_HAND(scene.language, name=scene.names[actor])
    return div("#closed-hand")[action("show-hand", title, "show_hand")]


def _card(scene: Scene, card: CardView) -> Node:
    face, name = face_of(card, scene.pool), card["id"]
    if face is None:
        return None
    intent, state = _offer(scene, name)
    rejected = scene.rejection_at(name) if intent == "pick" else None
    return card_button(
        face,
        scene.language,
        name,
        intent,
        "rejected" if rejected else state,
        key=f"hand-{name}",
        caption=reason_text(rejected, scene.language) if rejected else _odds(scene, card),
        mark=scene.mark(name),
        draggable=intent == "select" or scene.sets_lives,
        route=scene.route(name),
    )


def _odds(scene: Scene, card: CardView) -> str:
    """Of a live that is set alone."""
    if not scene.sets_lives or "required" not in card or card["id"] in scene.gesture.picks:
        return ""
    return "" if (odds := chance(scene, [card["id"]])) is None else percent(odds)


def _offer(scene: Scene, card: str) -> tuple[str, State | None]:
    """What a click on the card means now, and how the card looks."""
    gesture, plays = scene.gesture, scene.plays(card)
    intent = "pick" if scene.offers(card) else "select" if plays else "inspect"
    if gesture.held == card:
        return intent, "dragging" if gesture.dragging else "selected"
    if intent == "pick":
        return intent, "selected" if card in gesture.picks else "available"
    return intent, "available" if plays and not best_play(plays)["reason"] else None
