"""What the steps that handle cards do, whether as a cost or as an effect."""

from parlour.encore.cards import abilities as data
from parlour.encore.cards.terms import Orientation, Zone
from parlour.encore.engine import moves
from parlour.encore.engine.commands import SLOTS, Slot
from parlour.encore.engine.prompts import Flow, Prompt, accept, ask, word
from parlour.encore.engine.scope import ZONE_NAMES, Scope, energy_count, is_energy
from parlour.encore.engine.state import Piece, numbers
from parlour.encore.engine.targets import is_selective, targets
from parlour.encore.engine.view import Cause, Reason

Action = data.Move | data.Turn | data.Reveal | data.Choose


def act(scope: Scope, step: Action, cause: Cause, pieces: list[Piece] | None = None) -> Flow[None]:
    """Carry out a step on `pieces`, or else on the cards that it finds or has picked."""
    if is_energy(step.cards):
        count = sum(handle_energy(scope, step, s, cause) for s in scope.seats(step.cards.who))
        if step.save:
            scope.memory.numbers[step.save] = count
    else:
        handled = yield from _handle_cards(scope, step, cause, pieces)
        count = len(handled)
        if step.save:
            scope.memory.cards[step.save] = handled
    if step.save:
        scope.memory.done[step.save] = count >= (1 if step.cards.up_to else step.cards.count or 1)


def ask_slot(scope: Scope, closed: dict[Slot, Reason]) -> Flow[Slot]:
    free = [slot for slot in SLOTS if slot not in closed]
    if len(free) == 1:
        return free[0]
    slots = [word(slot, closed.get(slot)) for slot in SLOTS]
    answer = yield from ask(scope.state, Prompt(scope.you, "slot", "place", slots, 1, 1))
    return next(slot for slot in free if slot in answer.picks)


def handle_energy(scope: Scope, step: Action, seat: int, cause: Cause) -> int:
    """Carry out a step on one seat's energy. Returns how many cards it acted on."""
    state, cards = scope.state, step.cards
    count = energy_count(scope, cards, seat)
    count = count if cards.count is None else min(count, cards.count)
    match step:
        case data.Turn():
            return moves.turn_energy(state, seat, count, step.to is Orientation.WAITING, cause)
        case data.Move() if step.to is cards.zone:
            return 0
        case data.Move(to=Zone.ENERGY):
            waiting = step.orientation is Orientation.WAITING
            return moves.add_energy(state, seat, count, cause, waiting=waiting)
        case data.Move():
            spent = 0 if cards.orientation is Orientation.ACTIVE else count
            gone = moves.return_energy(state, seat, spent, True, cause)
            return gone + moves.return_energy(state, seat, count - gone, False, cause)
    return count


def _handle_cards(
    scope: Scope, step: Action, cause: Cause, pieces: list[Piece] | None
) -> Flow[list[Piece]]:
    if isinstance(step, data.Move) and step.cards.zone is Zone.DECK and not is_selective(step):
        return (yield from _move_from_deck(scope, step, cause))
    if pieces is None:
        pieces = yield from targets(scope, step, _room(scope, step))
    match step:
        case data.Move():
            return (yield from _move(scope, step, pieces, cause))
        case data.Turn():
            for member in pieces:
                moves.turn_member(scope.state, member, step.to is Orientation.WAITING, cause)
        case data.Reveal():
            yield from _reveal(scope, pieces)
    return pieces


def _room(scope: Scope, step: Action) -> int | None:
    if isinstance(step, data.Move) and step.to is Zone.STAGE:
        seats = scope.seats(step.cards.who)
        return sum(len(SLOTS) - len(scope.state.zone(seat, "stage")) for seat in seats)
    return None


def _move_from_deck(scope: Scope, step: data.Move, cause: Cause) -> Flow[list[Piece]]:
    moved: list[Piece] = []
    for seat in scope.seats(step.cards.who):
        count = step.cards.count or len(scope.state.zone(seat, "deck"))
        for run in moves.off_the_top(scope.state, seat, count):
            moved += yield from _move(scope, step, run, cause)
    return moved


def _move(scope: Scope, step: data.Move, pieces: list[Piece], cause: Cause) -> Flow[list[Piece]]:
    state = scope.state
    if step.reveal:
        yield from _reveal(scope, pieces)
    if step.to is not Zone.STAGE:
        bottom = step.to is Zone.DECK_BOTTOM
        return moves.move(state, pieces, ZONE_NAMES[step.to], cause, bottom=bottom)
    entered = []
    for piece in pieces:
        taken: dict[Slot, Reason] = {m.slot: "slot_taken" for m in state.zone(piece.owner, "stage")}
        if len(taken) < len(SLOTS) and state.holds(piece):
            slot = yield from ask_slot(scope, taken)
            waiting = step.orientation is Orientation.WAITING
            entered.append(moves.place(state, piece, slot, cause, waiting=waiting))
    return entered


def _reveal(scope: Scope, pieces: list[Piece]) -> Flow[None]:
    if pieces:
        scope.state.revealed += pieces
        scope.state.record("reveal", pieces[0].owner, cards=numbers(pieces))
        yield from accept(scope.state, scope.you)
