"""The Main phase: what may be played or used, what it costs, and doing it."""

from parlour.encore.cards.terms import Kind, Trigger
from parlour.encore.engine import desk, moves, reading
from parlour.encore.engine.commands import SLOTS, Activate, Command, DeskCommand, Pass, Play, Slot
from parlour.encore.engine.costs import energy_cost, waits_itself, why_unpayable
from parlour.encore.engine.effects import resolve
from parlour.encore.engine.prompts import Flow
from parlour.encore.engine.scope import Scope
from parlour.encore.engine.state import Pending, Piece, State
from parlour.encore.engine.timing import check_timing
from parlour.encore.engine.triggers import is_used_up
from parlour.encore.engine.view import ActivateOption, Details, PlayOption, Reason


def main_phase(state: State) -> Flow[None]:
    while not isinstance(command := (yield None), Pass):
        match command:
            case Play():
                _play(state, command)
            case Activate():
                member = state.find(state.active, "stage", command.card)
                assert member
                yield from resolve(state, Pending(member, command.ability), activated=True)
            case _:
                assert isinstance(command, DeskCommand)
                desk.adjust(state, command)
        yield from check_timing(state)
    state.record("pass", state.active)


def plays(state: State) -> list[PlayOption]:
    """Every way to try a hand card of the active player, legal or not."""
    player = state.players[state.active]
    ways = [(slot, False) for slot in SLOTS] + [(m.slot, True) for m in player.zones["stage"]]
    ways.sort(key=lambda way: SLOTS.index(way[0]))
    prices = _Prices(state)
    return [prices.option(piece, *way) for piece in player.zones["hand"] for way in ways]


def activations(state: State) -> list[ActivateOption]:
    return [
        {
            "card": member.id,
            "ability": number,
            "cost": energy_cost(ability.cost),
            "waits": waits_itself(ability.cost),
            "reason": _why_unusable(state, Pending(member, number)),
        }
        for member in state.zone(state.active, "stage")
        for number, ability in enumerate(member.card.abilities)
        if Trigger.ACTIVATED in ability.triggers
    ]


def legal_commands(state: State) -> list[Command]:
    return [
        *(Play(p["card"], p["slot"], p["baton"]) for p in plays(state) if not p["reason"]),
        *(Activate(a["card"], a["ability"]) for a in activations(state) if not a["reason"]),
        Pass(),
    ]


def refusal(state: State, command: Command) -> Reason | None:
    match command:
        case Play():
            piece = state.find(state.active, "hand", command.card)
            if piece is None:
                return "not_in_hand"
            return _Prices(state).option(piece, command.slot, command.baton)["reason"]
        case Activate():
            member = state.find(state.active, "stage", command.card)
            if member is None:
                return "not_on_stage"
            abilities = member.card.abilities[command.ability :]
            if not abilities or Trigger.ACTIVATED not in abilities[0].triggers:
                return "not_activated"
            return _why_unusable(state, Pending(member, command.ability))
    return None


class _Prices:
    """Prices plays at one moment, reading the cost of each card only once."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._stage = {member.slot: member for member in state.zone(state.active, "stage")}
        self._costs: dict[Piece, int] = {}

    def option(self, piece: Piece, slot: Slot, baton: bool) -> PlayOption:
        occupant = self._stage.get(slot)
        full = self._cost(piece)
        cost = max(0, full - self._cost(occupant)) if baton and occupant else full
        reason: Reason | None = None
        if piece.card.kind is not Kind.MEMBER:
            reason = "not_a_member"
        elif occupant and occupant.entered_turn == self._state.turn:
            reason = "slot_locked"
        elif baton and not occupant:
            reason = "no_baton_partner"
        elif baton and not full:
            reason = "baton_needs_cost"
        elif cost > self._state.players[piece.owner].energy_active:
            reason = "not_enough_energy"
        return {"card": piece.id, "slot": slot, "baton": baton, "cost": cost, "reason": reason}

    def _cost(self, piece: Piece) -> int:
        if piece not in self._costs:
            self._costs[piece] = reading.cost(self._state, piece)
        return self._costs[piece]


def _why_unusable(state: State, use: Pending) -> Reason | None:
    if use.ability.slot not in (None, use.source.slot):
        return "wrong_slot"
    if is_used_up(state, use):
        return "limit_reached"
    return why_unpayable(Scope(state, use.source.owner, use.source), use.ability.cost)


def _play(state: State, play: Play) -> None:
    seat = state.active
    piece = state.find(seat, "hand", play.card)
    assert piece
    cost = _Prices(state).option(piece, play.slot, play.baton)["cost"]
    partner = state.players[seat].member_in(play.slot) if play.baton else None
    details = Details(card=piece.card.id, slot=play.slot, count=cost)
    if partner:
        details["baton"] = partner.card.id
    state.record("play", seat, **details)
    if partner:
        moves.move(state, [partner], "waiting_room", "player")
    moves.turn_energy(state, seat, cost, True, "player")
    member = moves.enter(state, piece, play.slot)
    member.baton_from = partner.card if partner else None
