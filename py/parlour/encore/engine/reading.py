"""Reading the table: selectors, amounts, conditions, and values with their modifiers.

These lean on one another, because a constant ability may count or compare anything and is worked
out afresh at every read. While one of its steps is being worked out, that step is left out of any
read that it causes, so a modifier follows those it depends on and no read goes round in a circle.
"""

import operator
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf

from parlour.encore.cards import abilities as data
from parlour.encore.cards.abilities import THAT, THIS, Cards
from parlour.encore.cards.terms import Kind, Measure, Op, Orientation, Stat, Trigger, Who, Zone
from parlour.encore.engine import view
from parlour.encore.engine.state import Modifier, Piece, State, Values, heart_name, named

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
_OPERATORS = {
    Op.AT_LEAST: operator.ge,
    Op.AT_MOST: operator.le,
    Op.EXACTLY: operator.eq,
    Op.MORE_THAN: operator.gt,
    Op.LESS_THAN: operator.lt,
}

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


def matches(scope: Scope, cards: Cards, piece: Piece) -> bool:
    if piece.face_down:
        return not is_filtered(cards)
    return (
        _matches_print(cards, piece)
        and _matches_place(scope, cards, piece)
        and _matches_values(scope, cards, piece)
    )


def _matches_print(cards: Cards, piece: Piece) -> bool:
    card = piece.card
    return (
        (cards.kind is None or card.kind is cards.kind)
        and (cards.group is None or cards.group in card.groups)
        and (cards.unit is None or cards.unit in card.units)
        and (cards.name is None or cards.name == card.name["en"])
        and (cards.blade_heart is None or cards.blade_heart == bool(card.icons))
    )


def _matches_place(scope: Scope, cards: Cards, piece: Piece) -> bool:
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


def energy_count(scope: Scope, cards: Cards, seat: int) -> int:
    """How many of one seat's energy cards a selector matches."""
    player = scope.state.players[seat]
    if cards.zone is Zone.ENERGY_DECK:
        return player.energy_deck
    active = 0 if cards.orientation is Orientation.WAITING else player.energy_active
    return active + (0 if cards.orientation is Orientation.ACTIVE else player.energy_waiting)


def is_energy(cards: Cards) -> bool:
    return cards.zone in (Zone.ENERGY, Zone.ENERGY_DECK)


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
        case data.Paid():
            return scope.memory.numbers.get(value.name, 0)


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
            return bool(_OPERATORS[op](_rank(scope, left), _rank(scope, right)))
        case data.BatonPassed(of):
            this = scope.this
            if this.baton_from is None or this.entered_turn != scope.state.turn:
                return False
            return matches(scope, of, Piece(this.baton_from, this.owner, "waiting_room"))
        case data.Did(name):
            return scope.memory.done.get(name, False)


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
    return _by_colour(printed, _modifiers(state, Stat.HEARTS, piece, busy))


def required(state: State, piece: Piece, busy: Busy = ()) -> view.Hearts:
    printed = named(piece.card.required)
    return _by_colour(printed, _modifiers(state, Stat.REQUIRED, piece, busy))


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
    return _apply(base, _modifiers(state, stat, target, busy))


def _apply(base: int, modifiers: list[Modifier]) -> int:
    """The newest "becomes" sets the base; then come plus and minus."""
    change = 0
    for modifier in sorted(modifiers, key=operator.itemgetter(0)):
        if modifier.becomes:
            base = modifier.amount
        else:
            change += modifier.amount
    return base + change


def _by_colour(counts: view.Hearts, modifiers: list[Modifier]) -> view.Hearts:
    for heart in dict.fromkeys(modifier.heart for modifier in modifiers):
        counts[heart] = _apply(counts.get(heart, 0), [m for m in modifiers if m.heart == heart])
    return {heart: count for heart, count in counts.items() if count > 0}


def _modifiers(state: State, stat: Stat, target: Piece | int, busy: Busy) -> list[Modifier]:
    key = target if isinstance(target, int) else target.id
    found = [m for m in state.modifiers if m.stat is stat and m.target == key]
    for source in state.in_play(0) + state.in_play(1):
        for ability in source.card.abilities:
            if Trigger.CONSTANT in ability.triggers and ability.slot in (None, source.slot):
                for step, guards in _constant_steps(ability.steps, stat):
                    if (source, step) in busy:
                        continue
                    scope = Scope(state, source.owner, source, busy=(*busy, (source, step)))
                    if _reaches(scope, step, target) and _allows(scope, guards):
                        size, heart = amount(scope, step.amount), heart_name(step.heart)
                        found.append(
                            Modifier(source.since, stat, key, size, heart, step.becomes, 0)
                        )
    return found


_Guards = tuple[tuple[data.If, bool], ...]


def _constant_steps(
    steps: tuple[data.Step, ...], stat: Stat, guards: _Guards = ()
) -> Iterator[tuple[data.Modify, _Guards]]:
    """Each change to `stat`, with the way that every `If` around it has to turn out."""
    for step in steps:
        if isinstance(step, data.If):
            yield from _constant_steps(step.then, stat, (*guards, (step, True)))
            yield from _constant_steps(step.otherwise, stat, (*guards, (step, False)))
        elif isinstance(step, data.Modify) and step.stat is stat:
            yield step, guards


def _allows(scope: Scope, guards: _Guards) -> bool:
    return all(passes(scope, step) == wanted for step, wanted in guards)


def passes(scope: Scope, step: data.If) -> bool:
    return all(holds(scope, condition) for condition in step.conditions)


def _reaches(scope: Scope, step: data.Modify, target: Piece | int) -> bool:
    if isinstance(target, int):
        return target == scope.you
    return target in pool(scope, step.cards) and matches(scope, step.cards, target)
