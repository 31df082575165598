"""Where the words of an ability point, and the parts of a selector that no modifier can change."""

from dataclasses import dataclass, field

from parlour.encore.cards import abilities as data
from parlour.encore.cards.abilities import THAT, THIS, Cards
from parlour.encore.cards.terms import Orientation, Who, Zone
from parlour.encore.engine import view
from parlour.encore.engine.state import Piece, State

ZONE_NAMES: dict[Zone, view.Zone] = {
    Zone.DECK: "deck",
    Zone.DECK_BOTTOM: "deck",
    Zone.HAND: "hand",
    Zone.STAGE: "stage",
    Zone.LIVE: "live",
    Zone.SUCCESS: "success",
    Zone.WAITING_ROOM: "waiting_room",
    Zone.CHEER: "resolution",
}

# The constant steps that are being worked out, each with its card.
Busy = tuple[tuple[Piece, data.Modify], ...]


@dataclass(slots=True)
class Memory:
    """What the steps of one ability leave for those that follow."""

    cards: dict[str, list[Piece]] = field(default_factory=dict)
    numbers: dict[str, int] = field(default_factory=dict)
    done: dict[str, bool] = field(default_factory=dict)
    colour: str | None = None
    unread_at: int | None = None  # The step after which the player is owed a prompt.


@dataclass(slots=True)
class Scope:
    """Where the words of an ability point: "you", "this", "that" and saved names."""

    state: State
    you: int
    this: Piece
    that: Piece | None = None
    memory: Memory = field(default_factory=Memory)
    busy: Busy = ()

    def seats(self, who: Who) -> tuple[int, ...]:
        if who is Who.BOTH:
            return (self.state.active, 1 - self.state.active)
        return (self.you if who is Who.YOU else 1 - self.you,)


def pool(scope: Scope, cards: Cards) -> list[Piece]:
    """The source of a selector, before its filters, with cards that have since moved on."""
    if cards.ref == THIS:
        return [scope.this]
    if cards.ref == THAT:
        return [scope.that] if scope.that else []
    if cards.ref is not None:
        return scope.memory.cards.get(cards.ref, [])
    if cards.zone not in ZONE_NAMES:
        return []
    depth = cards.count if cards.zone is Zone.DECK else None
    zone = ZONE_NAMES[cards.zone]
    return [p for seat in scope.seats(cards.who) for p in scope.state.zone(seat, zone)[:depth]]


def is_filtered(cards: Cards) -> bool:
    """Whether a selector asks anything about the face of a card."""
    words = (cards.kind, cards.group, cards.unit, cards.name, cards.heart, cards.blade_heart)
    bounds = (cards.min_cost, cards.max_cost, cards.min_blades, cards.max_blades)
    return {*words, *bounds, cards.min_score, cards.max_score} != {None}


def matches_print(cards: Cards, piece: Piece) -> bool:
    card = piece.card
    return (
        (cards.kind is None or card.kind is cards.kind)
        and (cards.group is None or cards.group in card.groups)
        and (cards.unit is None or cards.unit in card.units)
        and (cards.name is None or cards.name == card.name["en"])
        and (cards.blade_heart is None or cards.blade_heart == bool(card.icons))
    )


def matches_place(scope: Scope, cards: Cards, piece: Piece) -> bool:
    if cards.other and piece is scope.this:
        return False
    if not (cards.orientation or cards.slot or cards.entered or cards.moved):
        return True
    return (
        piece.zone == "stage"
        and cards.orientation in (None, "waiting" if piece.waiting else "active")
        and cards.slot in (None, piece.slot)
        and (not cards.entered or piece.entered_turn == scope.state.turn)
        and (not cards.moved or piece.moved_turn == scope.state.turn)
    )


def energy_count(scope: Scope, cards: Cards, seat: int) -> int:
    """How many of one seat's energy cards a selector matches."""
    player = scope.state.players[seat]
    if cards.zone is Zone.ENERGY_DECK:
        return player.energy_deck
    active = 0 if cards.orientation is Orientation.WAITING else player.energy_active
    return active + (0 if cards.orientation is Orientation.ACTIVE else player.energy_waiting)


def is_energy(cards: Cards) -> bool:
    return cards.zone in (Zone.ENERGY, Zone.ENERGY_DECK)
