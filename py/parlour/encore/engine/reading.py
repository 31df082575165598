"""Reading the table: selectors, amounts, conditions, and values with their modifiers.

These lean on one another, because a constant ability may count or compare anything and is worked
out afresh at every read. While one of its steps is being worked out, that step is left out of any
read that it causes, so a modifier follows those it depends on and no read goes round in a circle.
"""

from collections.abc import Iterator
from math import inf

from parlour.encore.cards import abilities as data
from parlour.encore.cards.abilities import Cards
from parlour.encore.cards.terms import Kind, Measure, Stat, Trigger
from parlour.encore.engine import view
from parlour.encore.engine.modifiers import Guards, combined, combined_by_colour, constant_steps
from parlour.encore.engine.scope import (
    Busy,
    Scope,
    energy_count,
    is_energy,
    is_filtered,
    matches_place,
    matches_print,
    pool,
)
from parlour.encore.engine.state import Modifier, Piece, State, Values, heart_name, named


def matches(scope: Scope, cards: Cards, piece: Piece) -> bool:
    if piece.face_down:
        return not is_filtered(cards)
    return (
        matches_print(cards, piece)
        and matches_place(scope, cards, piece)
        and _matches_values(scope, cards, piece)
    )


def _matches_values(scope: Scope, cards: Cards, piece: Piece) -> bool:
    for read, kind, low, high in (
        (cost, Kind.MEMBER, cards.min_cost, cards.max_cost),
        (blades, Kind.MEMBER, cards.min_blades, cards.max_blades),
        (score, Kind.LIVE, cards.min_score, cards.max_score),
    ):
        if low is None and high is None:
            continue
        value = read(scope.state, piece, scope.busy)
        too_low, too_high = low is not None and value < low, high is not None and value > high
        if piece.card.kind is not kind or too_low or too_high:
            return False
    if cards.heart is None:
        return True
    colours = hearts if piece.card.kind is Kind.MEMBER else required
    return heart_name(cards.heart) in colours(scope.state, piece, scope.busy)


def select(scope: Scope, cards: Cards) -> list[Piece]:
    return [piece for piece in pool(scope, cards) if matches(scope, cards, piece)]


def amount(scope: Scope, value: data.Amount) -> int:
    match value:
        case int():
            return value
        case data.Count():
            return value.times * _count(scope, value.cards, value.measure)
        case data.Surplus():
            return scope.state.players[scope.you].surplus
        case data.TotalScore():
            return total_score(scope.state, scope.seats(value.who)[0], scope.busy) or 0
    return scope.memory.numbers.get(value.name, 0)  # Paid


def _count(scope: Scope, cards: Cards, measure: Measure) -> int:
    if is_energy(cards):
        return sum(energy_count(scope, cards, seat) for seat in scope.seats(cards.who))
    if cards.ref in scope.memory.numbers:
        return scope.memory.numbers[cards.ref]
    found = select(scope, cards)
    if measure is Measure.CARDS:
        return len(found)
    faces = [piece for piece in found if not piece.face_down]
    if measure is Measure.NAMES:
        return len({piece.card.name["en"] for piece in faces})
    if measure is Measure.HEARTS:
        return sum(sum(hearts(scope.state, piece, scope.busy).values()) for piece in faces)
    read = {Measure.COST: cost, Measure.SCORE: score, Measure.BLADES: blades}[measure]
    return sum(read(scope.state, piece, scope.busy) for piece in faces)


def holds(scope: Scope, condition: data.Condition) -> bool:
    match condition:
        case data.Compare(left, op, right):
            return op.relates(_rank(scope, left), _rank(scope, right))
        case data.BatonPassed(of):
            this = scope.this
            if this.baton_from is None or this.entered_turn != scope.state.turn:
                return False
            return matches(scope, of, Piece(this.baton_from, this.owner, "waiting_room"))
    return scope.memory.done.get(condition.name, False)  # Did


def _rank(scope: Scope, value: data.Amount) -> float:
    if isinstance(value, data.TotalScore):
        total = total_score(scope.state, scope.seats(value.who)[0], scope.busy)
        return -inf if total is None else total
    return amount(scope, value)


def cost(state: State, piece: Piece, busy: Busy = ()) -> int:
    if piece.last_values:
        return piece.last_values.cost
    return max(0, modified(state, Stat.COST, piece, piece.card.cost, busy))


def blades(state: State, piece: Piece, busy: Busy = ()) -> int:
    if piece.last_values:
        return piece.last_values.blades
    return max(0, modified(state, Stat.BLADES, piece, piece.card.blades, busy))


def score(state: State, piece: Piece, busy: Busy = ()) -> int:
    return modified(state, Stat.SCORE, piece, piece.card.score, busy)


def hearts(state: State, piece: Piece, busy: Busy = ()) -> view.Hearts:
    if piece.last_values:
        return piece.last_values.hearts
    printed = named(piece.card.hearts)
    return combined_by_colour(printed, _modifiers(state, Stat.HEARTS, piece, busy))


def required(state: State, piece: Piece, busy: Busy = ()) -> view.Hearts:
    printed = named(piece.card.required)
    return combined_by_colour(printed, _modifiers(state, Stat.REQUIRED, piece, busy))


def values(state: State, member: Piece) -> Values:
    return Values(cost(state, member), blades(state, member), hearts(state, member))


def total_score(state: State, seat: int, busy: Busy = ()) -> int | None:
    """None for a player with no face-up live."""
    lives = [piece for piece in state.zone(seat, "live") if not piece.face_down]
    if not lives:
        return None
    base = sum(score(state, live, busy) for live in lives) + score_icons(state, seat)
    return modified(state, Stat.TOTAL_SCORE, seat, base, busy)


def score_icons(state: State, seat: int) -> int:
    if (fixed := state.players[seat].score_icons) is not None:
        return fixed
    return sum(piece.card.icons.count("score") for piece in state.zone(seat, "resolution"))


def modified(state: State, stat: Stat, target: Piece | int, base: int, busy: Busy = ()) -> int:
    return combined(base, _modifiers(state, stat, target, busy))


def _modifiers(state: State, stat: Stat, target: Piece | int, busy: Busy) -> list[Modifier]:
    key = target if isinstance(target, int) else target.id
    found = [m for m in state.modifiers if m.stat is stat and m.target == key]
    for scope, step, guards in _constants(state, stat, busy):
        if _reaches(scope, step, target) and _allows(scope, guards):
            size, heart = amount(scope, step.amount), heart_name(step.heart)
            found.append(Modifier(scope.this.since, stat, key, size, heart, step.becomes, 0))
    return found


def _constants(state: State, stat: Stat, busy: Busy) -> Iterator[tuple[Scope, data.Modify, Guards]]:
    """The constant steps in play that change `stat`, but for those being worked out."""
    for source in state.in_play(0) + state.in_play(1):
        for ability in source.card.abilities:
            if Trigger.CONSTANT in ability.triggers and ability.slot in (None, source.slot):
                for step, guards in constant_steps(ability.steps, stat):
                    if (source, step) not in busy:
                        inner = (*busy, (source, step))
                        yield Scope(state, source.owner, source, busy=inner), step, guards


def _allows(scope: Scope, guards: Guards) -> bool:
    return all(passes(scope, step) == wanted for step, wanted in guards)


def passes(scope: Scope, step: data.If) -> bool:
    return all(holds(scope, condition) for condition in step.conditions)


def _reaches(scope: Scope, step: data.Modify, target: Piece | int) -> bool:
    if isinstance(target, int):
        return target == scope.you
    return target in pool(scope, step.cards) and matches(scope, step.cards, target)
