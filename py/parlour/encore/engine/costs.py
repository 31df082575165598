"""Costs: paid in written order, in full or not at all. Every pick is made before anything moves."""

from parlour.encore.cards import abilities as data
from parlour.encore.cards.terms import Orientation, Zone
from parlour.encore.engine import moves
from parlour.encore.engine.actions import act
from parlour.encore.engine.prompts import Flow, Prompt, ask, picked
from parlour.encore.engine.reading import Scope, energy_count, is_energy
from parlour.encore.engine.state import Piece
from parlour.encore.engine.targets import Offer, is_picked
from parlour.encore.engine.view import Reason

Costs = tuple[data.Cost, ...]


def energy_cost(costs: Costs) -> int:
    return sum(cost.energy for cost in costs if isinstance(cost, data.Pay))


def waits_itself(costs: Costs) -> bool:
    return any(
        isinstance(cost, data.Turn) and cost.to is Orientation.WAITING
        for cost in costs
        if not isinstance(cost, data.Pay) and cost.cards.ref == data.THIS
    )


def why_unpayable(scope: Scope, costs: Costs) -> Reason | None:
    if energy_cost(costs) > scope.state.players[scope.you].energy_active:
        return "not_enough_energy"
    spent: set[Piece] = set()
    to_spend = 0
    for cost in costs:
        if isinstance(cost, data.Pay):
            continue
        if is_energy(cost.cards):
            if _energy_available(scope, cost) < _needed(cost):
                return "not_enough_energy"
            continue
        offer = Offer(scope, cost)
        if cost.cards.ref == data.THIS and offer.pieces != [scope.this]:
            return "not_on_stage"
        if len(offer.fitting) < _needed(cost):
            return offer.reasons[0] if cost.cards.ref == data.THIS else "not_enough_cards"
        if isinstance(cost, data.Move):
            spent.update(offer.fitting)
            to_spend += _needed(cost)
    return "not_enough_cards" if len(spent) < to_spend else None


def pay(scope: Scope, costs: Costs, *, optional: bool, checked: bool = False) -> Flow[bool]:
    """Returns whether the costs were paid. `checked` says that all know them to be payable.

    A cost that searches hidden cards is offered like an optional one: to pass over it in silence
    would tell the opponent that there was no match.
    """
    reason = why_unpayable(scope, costs)
    handled = [cost for cost in costs if not isinstance(cost, data.Pay)]
    chosen = [cost for cost in handled if is_picked(cost.cards)]
    optional = optional or (not checked and any(Offer(scope, cost).is_search for cost in chosen))
    if reason and not optional:
        return False
    picks: list[list[Piece]] = []
    if optional:
        first = yield from _offer(scope, costs, chosen[0] if chosen else None, reason)
        if first is None:
            return False
        picks += [first] if chosen else []
    for cost in chosen[len(picks) :]:
        alike = (ps for c, ps in zip(chosen, picks, strict=False) if type(c) is type(cost))
        offer = Offer(scope, cost, tuple(piece for pieces in alike for piece in pieces))
        if len(offer.fitting) < _needed(cost):
            return False
        picks.append((yield from offer.choose(_needed(cost), _most(cost, offer))))
    for each in costs:
        if isinstance(each, data.Pay):
            moves.turn_energy(scope.state, scope.you, each.energy, True, "player")
        else:
            yield from act(scope, each, "player", picks.pop(0) if is_picked(each.cards) else None)
    return True


_CardCost = data.Move | data.Turn | data.Reveal


def _offer(
    scope: Scope, costs: Costs, first: _CardCost | None, reason: Reason | None
) -> Flow[list[Piece] | None]:
    """Ask whether to pay; where there are cards to pick, picking them is the yes. None is no."""
    pieces: list[Piece] = []
    prompt = Prompt(scope.you, "use_or_skip", "pay" if costs else "may")
    if first:
        offer = Offer(scope, first)
        pieces, prompt = offer.pieces, offer.prompt(_needed(first), _most(first, offer))
    prompt.skippable, prompt.unpayable = True, reason
    answer = yield from ask(scope.state, prompt)
    return None if answer.skip else picked(pieces, answer)


def _needed(cost: _CardCost) -> int:
    if cost.cards.up_to:
        return 0
    return cost.cards.count or int(cost.cards.ref == data.THIS)


def _most(cost: _CardCost, offer: Offer) -> int:
    return max(_needed(cost), min(cost.cards.count or 0, len(offer.fitting)))


def _energy_available(scope: Scope, cost: _CardCost) -> int:
    player = scope.state.players[scope.you]
    if isinstance(cost, data.Turn) and cost.cards.zone is Zone.ENERGY:
        return player.energy_active if cost.to is Orientation.WAITING else player.energy_waiting
    return energy_count(scope, cost.cards, scope.you)
