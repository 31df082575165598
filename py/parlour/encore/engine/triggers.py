"""Which abilities become pending when something happens."""

from parlour.encore.cards.abilities import Cards
from parlour.encore.cards.terms import Trigger
from parlour.encore.engine.reading import matches, select
from parlour.encore.engine.scope import Scope
from parlour.encore.engine.state import Pending, Piece, State


def trigger_cards(state: State, trigger: Trigger, sources: list[Piece]) -> None:
    """Set off the abilities of `sources` that wait for a moment of the turn."""
    for source in sources:
        for listener in _listeners(source, trigger):
            watch = listener.ability.watch if trigger is Trigger.CHEER else None
            if watch is None or select(Scope(state, source.owner, source), watch):
                state.pending.append(listener)


def trigger_seat(state: State, trigger: Trigger, seat: int) -> None:
    trigger_cards(state, trigger, state.in_play(seat))


def trigger_member(state: State, trigger: Trigger, member: Piece) -> None:
    """Set off every ability, on either side, that watches this member."""
    for source in state.in_play(0) + state.in_play(1):
        for listener in _listeners(source, trigger):
            if _watches(state, source, listener.ability.watch, member):
                state.pending.append(Pending(source, listener.number, member))


def is_used_up(state: State, use: Pending) -> bool:
    limit = use.ability.per_turn
    return limit is not None and state.uses[use.source.id, use.number] >= limit


def _listeners(source: Piece, trigger: Trigger) -> list[Pending]:
    return [
        Pending(source, number)
        for number, ability in enumerate(source.card.abilities)
        if trigger in ability.triggers and ability.slot in (None, source.slot)
    ]


def _watches(state: State, source: Piece, watch: Cards | None, member: Piece) -> bool:
    if watch is None:
        return source is member
    scope = Scope(state, source.owner, source)
    return member.owner in scope.seats(watch.who) and matches(scope, watch, member)
