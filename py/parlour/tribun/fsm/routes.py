"""The way back from an action to the clicks that make it, for hints and lessons."""

from parlour.kit.errors import InputError
from parlour.tribun.engine.actions import Action, Opcode, decode, sym_combine
from parlour.tribun.engine.notation import action_text
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import HEIGHTS
from parlour.tribun.fsm.empty import possible_gifts
from parlour.tribun.fsm.index import MoveIndex, index_of

__all__ = ["clicks_for"]


def clicks_for(position: Position, word: int) -> list[int]:
    """The tiles to left-click, from Idle, to make a legal word pending."""
    if reason := position.refusal(word):
        raise InputError(reason, source=action_text(word))
    moves, action = index_of(position), decode(word)
    origin, target = action.origin, action.target
    match action.opcode:
        case Opcode.DAMAGE | Opcode.LIBERATE:
            return [target] * (moves.attacks[target].index(word) + 1)
        case Opcode.COMBINE:
            clicks = [target]
            for donor, gift in action.shares:
                clicks += [donor] * possible_gifts(moves.units[donor]).index(gift)
            return clicks
        case Opcode.SYM_COMBINE:
            return _symmetry_clicks(moves, action)
        case Opcode.SPLIT | Opcode.BACKSTABB:
            clicks = [origin] * (2 if origin in moves.targets else 1)
            for cid, height in action.shares or [(target, moves.units[origin].p)]:
                clicks += [cid] * (HEIGHTS.index(height) + 1)
            return clicks
        case _:
            return [origin] + [target] * (moves.targets[origin][target].index(word) + 1)


def _symmetry_clicks(moves: MoveIndex, action: Action) -> list[int]:
    # The first three of a ring of six are side by side, so they are never taken for sym3.
    (first, each), (second, _), (third, _) = action.shares[:3]
    passes_one = each == 2 and sym_combine(action.target, action.kind, 1) in moves.legal
    return [action.target, first, second] + [third] * (2 if passes_one else 1)
