"""The effect runner: it interprets the steps of an ability, pausing wherever a player must choose.

A new kind of step is a dataclass in `cards.abilities` and one more case in `_run_step`.
"""

from collections.abc import Iterator
from dataclasses import replace

from parlour.encore.cards import abilities as data
from parlour.encore.cards.terms import COLOURS, Duration, Stat
from parlour.encore.engine import moves
from parlour.encore.engine.actions import act, ask_slot
from parlour.encore.engine.commands import SLOTS
from parlour.encore.engine.costs import pay
from parlour.encore.engine.prompts import Flow, Prompt, ask, ask_word, candidate, word
from parlour.encore.engine.reading import amount, passes
from parlour.encore.engine.scope import Scope
from parlour.encore.engine.state import Modifier, Pending, Piece, State, heart_name
from parlour.encore.engine.targets import is_picked, targets
from parlour.encore.engine.view import Details

Steps = tuple[data.Step, ...]


def resolve(
    state: State, use: Pending, *, by_hand: bool = False, activated: bool = False
) -> Flow[None]:
    """Resolve one ability completely. One picked `by_hand` from several waits for a go-ahead."""
    source, ability = use.source, use.ability
    scope = Scope(state, source.owner, source, use.that)
    state.resolving = use
    if by_hand:
        scope.memory.unread_at = state.step
        if not (ability.optional or _opens_with_choice((*ability.cost, *ability.steps))):
            yield from ask(state, Prompt(source.owner, "confirm", "resolve"))
    state.record("ability", source.owner, card=source.card.id, ability=use.number)
    optional = ability.optional and not activated
    if (yield from pay(scope, ability.cost, optional=optional, checked=activated)):
        state.uses[source.id, use.number] += 1
        yield from _run(scope, ability.steps)
        yield from _finish_looking(scope)
    else:
        state.record("declined", source.owner, card=source.card.id, ability=use.number)
    state.resolving, state.looking, state.revealed = None, [], []


def _opens_with_choice(steps: tuple[data.Step | data.Cost, ...]) -> bool:
    match steps[0] if steps else None:
        case data.May() | data.ChooseOne() | data.ChooseColour():
            return True
        case data.Move(cards) | data.Turn(cards) | data.Reveal(cards) | data.Choose(cards):
            return is_picked(cards)
    return False


def _run(scope: Scope, steps: Steps) -> Flow[None]:
    for step in steps:
        yield from _run_step(scope, step)


def _run_step(scope: Scope, step: data.Step) -> Flow[None]:
    match step:
        case data.Draw():
            moves.draw(scope.state, scope.you, amount(scope, step.count), "effect")
        case data.Look():
            _look(scope, step)
        case data.Move() | data.Turn() | data.Reveal() | data.Choose():
            yield from act(scope, step, "effect")
        case data.PayAny():
            yield from _pay_any(scope, step)
        case data.Reposition():
            yield from _reposition(scope, step)
        case data.Formation():
            yield from _formation(scope)
        case data.ChooseColour():
            yield from _choose_colour(scope)
        case data.Modify():
            yield from _modify(scope, step)
        case data.If():
            yield from _run(scope, step.then if passes(scope, step) else step.otherwise)
        case data.May():
            paid = yield from pay(scope, step.cost, optional=True)
            yield from _run(scope, step.then if paid else step.otherwise)
        case data.ChooseOne():
            yield from _choose_one(scope, step)
        case data.As():
            for seat in scope.seats(step.who):
                yield from _run(replace(scope, you=seat), step.steps)


def _look(scope: Scope, step: data.Look) -> None:
    seen = scope.memory.cards[step.save] = moves.look(scope.state, scope.you, step.count)
    scope.memory.done[step.save] = len(seen) == step.count
    scope.memory.unread_at = scope.state.step


def _finish_looking(scope: Scope) -> Flow[None]:
    """Give a player time to read cards that no later step has shown them."""
    state = scope.state
    seen = [piece for piece in state.looking if state.holds(piece)]
    if seen and scope.memory.unread_at == state.step:
        seat = seen[-1].owner
        cards = [candidate(piece) for piece in seen if piece.owner == seat]
        yield from ask(state, Prompt(seat, "confirm", "look", cards))


def _pay_any(scope: Scope, step: data.PayAny) -> Flow[None]:
    most = min(step.most, scope.state.players[scope.you].energy_active)
    amounts = [str(number) for number in range(most + 1)]
    paid = int((yield from ask_word(scope.state, scope.you, "number", "amount", amounts)))
    moves.turn_energy(scope.state, scope.you, paid, True, "player")
    scope.memory.numbers[step.save], scope.memory.done[step.save] = paid, paid > 0


def _reposition(scope: Scope, step: data.Reposition) -> Flow[None]:
    for member in (yield from targets(scope, step)):
        slot = next((slot for slot in SLOTS if slot == step.to), None)
        slot = slot or (yield from ask_slot(scope, {member.slot: "same_slot"}))
        moves.change_position(scope.state, member, slot)


def _formation(scope: Scope) -> Flow[None]:
    if members := scope.state.zone(scope.you, "stage"):
        candidates = [candidate(member) for member in members]
        prompt = Prompt(scope.you, "arrange", "formation", candidates, len(SLOTS), len(SLOTS))
        answer = yield from ask(scope.state, prompt)
        moves.rearrange(scope.state, {m: SLOTS[answer.picks.index(m.id)] for m in members})


def _choose_colour(scope: Scope) -> Flow[None]:
    colour = yield from ask_word(scope.state, scope.you, "option", "colour", [*map(str, COLOURS)])
    scope.memory.colour = colour
    scope.state.record("chose", scope.you, purpose="colour", option=colour)


def _modify(scope: Scope, step: data.Modify) -> Flow[None]:
    state = scope.state
    subjects: list[Piece | None] = [None]
    if step.stat not in (Stat.TOTAL_SCORE, Stat.CHEER):
        subjects = [*filter(state.is_public, (yield from targets(scope, step)))]
    size = amount(scope, step.amount)
    heart = heart_name(step.heart or scope.memory.colour)
    last_turn = state.turn + (step.until is Duration.NEXT_TURN)
    for piece in subjects if size or step.becomes else ():
        target = piece.id if piece else scope.you
        modifier = Modifier(state.tick(), step.stat, target, size, heart, step.becomes, last_turn)
        state.modifiers.append(modifier)
        details = Details(stat=step.stat.value, count=size, becomes=step.becomes)
        if piece:
            details["card"] = piece.card.id
        if step.stat in (Stat.HEARTS, Stat.REQUIRED):
            details["colour"] = heart
        state.record("modifier", piece.owner if piece else scope.you, **details)


def _choose_one(scope: Scope, step: data.ChooseOne) -> Flow[None]:
    state, seat = scope.state, scope.seats(step.by)[0]
    assert state.resolving
    nth = next(n for n, c in enumerate(_choices(state.resolving.ability.steps)) if c is step)
    options = [word(str(number)) for number in range(len(step.options))]
    answer = yield from ask(state, Prompt(seat, "option", "effect", options, 1, 1, path=(nth,)))
    state.record("chose", seat, purpose="effect", option=answer.picks[0])
    yield from _run(scope, step.options[int(answer.picks[0])])


def _choices(steps: Steps) -> Iterator[data.ChooseOne]:
    return (step for step in data.every_step(steps) if isinstance(step, data.ChooseOne))
