"""Check timing: rule processing, then pending abilities one at a time, until nothing is left."""

from typing import NoReturn

from parlour.encore.cards.abilities import Ability, May, every_step
from parlour.encore.engine import moves
from parlour.encore.engine.effects import resolve
from parlour.encore.engine.prompts import Flow, Prompt, ask, word
from parlour.encore.engine.state import Pending, State
from parlour.encore.engine.triggers import is_used_up
from parlour.encore.engine.view import Outcome

# This many abilities in one check timing, none with a way to decline, make an endless loop.
LOOP_LIMIT = 200


class GameOver(Exception):  # noqa: N818 (it is no error)
    """Unwinds the turn from wherever the game was decided."""


def finish(state: State, outcome: Outcome) -> None:
    state.outcome = outcome
    state.pending, state.resolving, state.looking, state.revealed = [], None, [], []
    state.record("game_over", state.first, outcome=outcome)


def check_timing(state: State) -> Flow[None]:
    forced = 0
    while True:
        _process_rules(state)
        if state.pending:
            state.pending = [use for use in state.pending if not is_used_up(state, use)]
        if not state.pending:
            return
        if forced >= LOOP_LIMIT:
            _stop(state, {"winner": None, "reason": "loop"})
        waiting = [use for use in state.pending if use.source.owner == state.active]
        waiting = waiting or state.pending
        by_hand = len(set(waiting)) > 1
        use = (yield from _pick(state, waiting)) if by_hand else waiting[0]
        state.pending.remove(use)
        forced = 0 if _can_be_declined(use.ability) else forced + 1
        yield from resolve(state, use, by_hand=by_hand)


def _can_be_declined(ability: Ability) -> bool:
    return ability.optional or any(isinstance(step, May) for step in every_step(ability.steps))


def _pick(state: State, waiting: list[Pending]) -> Flow[Pending]:
    options = [word(str(number)) for number in range(len(waiting))]
    for option, use in zip(options, waiting, strict=True):
        option["card"], option["ability"] = use.source.card.id, use.number
        if use.source.zone == "stage":
            option["slot"] = use.source.slot
    prompt = Prompt(waiting[0].source.owner, "pending", "next_ability", options, 1, 1)
    answer = yield from ask(state, prompt)
    return waiting[int(answer.picks[0])]


def _process_rules(state: State) -> None:
    winners = [seat for seat in (0, 1) if len(state.zone(seat, "success")) >= state.goal]
    if len(winners) == 2:
        _stop(state, {"winner": None, "reason": "both"})
    if winners:
        _stop(state, {"winner": winners[0], "reason": "successes"})
    for player in state.players:
        stage = player.zones["stage"]
        newest = {member.slot: member for member in stage}
        if len(newest) < len(stage):
            replaced = [member for member in stage if newest[member.slot] is not member]
            moves.move(state, replaced, "waiting_room", "rule")


def _stop(state: State, outcome: Outcome) -> NoReturn:
    finish(state, outcome)
    raise GameOver
