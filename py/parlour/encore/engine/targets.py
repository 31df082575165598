"""Turning a selector into cards, by asking the player where there is a choice.

Whether a prompt appears is public, so it may depend on how many cards a hidden zone holds but
never on which: a search among hidden cards is always asked, and may always find nothing.
"""

from collections.abc import Collection

from parlour.encore.cards import abilities as data
from parlour.encore.cards.abilities import THAT, THIS, Cards
from parlour.encore.cards.terms import Kind, Orientation, Zone
from parlour.encore.engine.prompts import Flow, Prompt, ask, candidate, picked
from parlour.encore.engine.reading import matches
from parlour.encore.engine.scope import ZONE_NAMES, Scope, is_filtered, pool
from parlour.encore.engine.state import Piece
from parlour.encore.engine.view import PromptKind, Purpose, Reason

Targeted = data.Choose | data.Move | data.Turn | data.Reveal | data.Reposition | data.Modify

_DESTINATIONS: dict[Zone, Purpose] = {
    Zone.HAND: "to_hand",
    Zone.WAITING_ROOM: "to_waiting_room",
    Zone.DECK: "to_deck_top",
    Zone.DECK_BOTTOM: "to_deck_bottom",
    Zone.STAGE: "to_stage",
    Zone.SUCCESS: "to_success",
}


class Offer:
    """The cards that a step is about, and for each the reason, if any, that it will not do."""

    def __init__(self, scope: Scope, step: Targeted, taken: Collection[Piece] = ()) -> None:
        self.scope, self.step = scope, step
        self.pieces = [piece for piece in _present(scope, step) if piece not in taken]
        self.reasons = [_objection(scope, step, piece) for piece in self.pieces]
        self.fitting = [p for p, why in zip(self.pieces, self.reasons, strict=True) if not why]
        is_hidden = not all(map(scope.state.is_public, self.pieces))
        self.is_search = is_hidden and is_selective(step)
        self.purpose = _purpose(step)
        self.is_ordered = self.purpose in ("to_deck_top", "to_deck_bottom")

    def prompt(self, least: int, most: int) -> Prompt:
        state, seat = self.scope.state, self.scope.you
        # There are no blind picks: cards that only their owner can see are picked by their owner.
        seat = next((p.owner for p in self.pieces if not state.is_public(p)), seat)
        on_stage = bool(self.pieces) and all(piece.zone == "stage" for piece in self.pieces)
        kind: PromptKind = "order" if self.is_ordered else "members" if on_stage else "cards"
        candidates = [
            candidate(piece, reason, visible=piece.owner == seat or state.is_public(piece))
            for piece, reason in zip(self.pieces, self.reasons, strict=True)
        ]
        return Prompt(seat, kind, self.purpose, candidates, least, most)

    def choose(self, least: int, most: int) -> Flow[list[Piece]]:
        """Ask, unless there is plainly one answer and the player is owed no prompt."""
        state = self.scope.state
        is_forced = least == len(self.fitting) and not (self.is_ordered and least > 1)
        if is_forced and not self.is_search and self.scope.memory.unread_at != state.step:
            return self.fitting
        return picked(self.pieces, (yield from ask(state, self.prompt(least, most))))


def targets(scope: Scope, step: Targeted, room: int | None = None) -> Flow[list[Piece]]:
    """The cards that an effect acts on: as many as it can, and no more than there is `room` for."""
    offer, cards = Offer(scope, step), step.cards
    found = len(offer.fitting)
    if cards.zone is Zone.DECK:
        return offer.fitting
    if cards.count is None:
        needs_order = offer.is_ordered and len(offer.pieces) > 1
        return (yield from offer.choose(found, found)) if needs_order else offer.fitting
    if room == 0 or not (found or offer.is_search):
        yield from no_target(scope)
        return []
    most = min(cards.count, found, found if room is None else room)
    return (yield from offer.choose(0 if cards.up_to or offer.is_search else most, most))


def no_target(scope: Scope) -> Flow[None]:
    state = scope.state
    assert state.resolving
    state.record("no_target", scope.you, card=scope.this.card.id, ability=state.resolving.number)
    yield from ask(state, Prompt(scope.you, "confirm", "no_target"))


def is_picked(cards: Cards) -> bool:
    """Whether a selector leaves the choice of cards to a player."""
    return cards.count is not None and cards.zone not in (Zone.DECK, Zone.ENERGY, Zone.ENERGY_DECK)


def is_selective(step: Targeted) -> bool:
    """Whether a step takes only cards with a certain face."""
    asks_kind = isinstance(step, data.Move) and step.to in (Zone.STAGE, Zone.SUCCESS)
    return asks_kind or is_filtered(step.cards)


def _present(scope: Scope, step: Targeted) -> list[Piece]:
    pieces = pool(scope, step.cards)
    if step.cards.ref is None:
        return pieces
    if isinstance(step, data.Move) and step.cards.ref in (THIS, THAT):
        # "Return it to hand" finds a member in the waiting room that it has just gone to.
        pieces = [scope.state.fallen.get(piece.id, piece) for piece in pieces]
    return [piece for piece in pieces if scope.state.holds(piece)]


def _objection(scope: Scope, step: Targeted, piece: Piece) -> Reason | None:
    if not matches(scope, step.cards, piece):
        return "no_match"
    if isinstance(step, data.Turn | data.Reposition) and piece.zone != "stage":
        return "not_on_stage"
    match step:
        case data.Turn() if piece.waiting == (step.to is Orientation.WAITING):
            return "already_waiting" if piece.waiting else "already_active"
        case data.Reposition() if step.to == piece.slot:
            return "same_slot"
        case data.Move(to=Zone.STAGE) if piece.card.kind is not Kind.MEMBER:
            return "not_a_member"
        case data.Move(to=Zone.SUCCESS) if piece.card.kind is not Kind.LIVE:
            return "not_a_live"
        case data.Move() if ZONE_NAMES[step.to] == piece.zone != "deck":
            return "no_match"
    return None


def _purpose(step: Targeted) -> Purpose:
    match step:
        case data.Move():
            is_discard = step.cards.zone is Zone.HAND and step.to is Zone.WAITING_ROOM
            return "discard" if is_discard else _DESTINATIONS[step.to]
        case data.Turn():
            return "wait" if step.to is Orientation.WAITING else "activate"
        case data.Reveal():
            return "reveal"
        case data.Reposition():
            return "move"
    return "boost"
