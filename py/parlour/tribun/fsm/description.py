"""A selection in plain words, short enough for a phone."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from parlour.tribun.engine.actions import Opcode, decode
from parlour.tribun.engine.hexes import direction_to, tile_name
from parlour.tribun.fsm.empty import Empty, possible_gifts
from parlour.tribun.fsm.enemy import Enemy
from parlour.tribun.fsm.index import MoveIndex
from parlour.tribun.fsm.machine import TileFsm
from parlour.tribun.fsm.obstacles import breaks_a_rule, obstacle
from parlour.tribun.fsm.own import OwnPrimary, OwnSecondary
from parlour.tribun.fsm.state import cycle

__all__ = ["Description", "describe"]


class Description(NamedTuple):
    action: str  # The selection, or what to do next.
    option: tuple[int, int] | None = None  # Which option, from 1, and of how many.
    next_click: str = ""  # What another click would do.
    obstacle: str | None = None  # Why there is nothing to submit.
    breaks_a_rule: bool = False  # Whether that is a fault, or only a choice still to make.


def describe(ui: TileFsm) -> Description:
    match ui.state:
        case Enemy() as state:
            said = _choice(ui.moves, state.target, state.options(ui.moves), state.i)
        case OwnPrimary(target=int(target)) as state:
            said = _choice(ui.moves, target, state.options(ui.moves), state.i)
        case OwnPrimary() as state:
            said = _aiming(ui.moves, state.origin)
        case OwnSecondary() as state:
            said = _splitting(ui.moves, state, ui.cycling)
        case Empty() as state:
            said = _combining(ui.moves, state, ui.cycling)
        case _:
            said = _idle(ui)
    return said._replace(obstacle=obstacle(ui), breaks_a_rule=breaks_a_rule(ui))


def _idle(ui: TileFsm) -> Description:
    if ui.position.over:
        return Description("The game is over")
    if not ui.on_turn:
        return Description("Wait for your turn")
    uses = ["Your unit to move or split"]
    uses += ["an empty tile to combine"] if ui.moves.donor_groups else []
    uses += ["an enemy to weaken"] if ui.moves.attacks else []
    return Description("Choose a marked tile", None, ", or ".join(uses))


def _choice(moves: MoveIndex, target: int, options: Sequence[int], i: int) -> Description:
    deed = _deed(moves, options[i])
    action = deed[0].upper() + deed[1:]
    if len(options) == 1:
        return Description(action, (1, 1), f"This is the only option on {tile_name(target)}")
    following = _deed(moves, options[(i + 1) % len(options)])
    return Description(action, (i + 1, len(options)), _again(target, following))


def _deed(moves: MoveIndex, word: int) -> str:
    action = decode(word)
    there, victim = tile_name(action.target), moves.units.get(action.target)
    if victim and action.opcode is Opcode.DAMAGE:
        return f"damage {there} from {victim.p} down to {victim.p - action.amount}"
    if victim and action.opcode is Opcode.LIBERATE:
        return f"liberate the {victim.s} on {there}"
    here, unit = tile_name(action.origin), moves.units[action.origin]
    slave = ""
    if unit.s:
        slave = ", taking its slave along" if action.part else ", freeing its slave"
    match action.opcode:
        case Opcode.MOVE:
            mover = "tribun" if unit.tribun else unit.p
            return f"move the {mover} from {here} to {there}{slave}"
        case Opcode.KILL:
            return f"kill the {victim} on {there} with {here}{slave}"
        case Opcode.ENSLAVE:
            return f"enslave the {victim} on {there} with {here}{slave}"
        case _:
            return f"attack the tribun on {there} and win"


def _aiming(moves: MoveIndex, origin: int) -> Description:
    here = tile_name(origin)
    if origin not in moves.targets:
        return Description(f"{here} cannot move or attack", None, _again(origin, "split it"))
    hint = _again(origin, _ways_to_divide(moves, origin))
    if origin not in moves.dividers:
        hint = "Pick an unmarked tile to start again"
    return Description(f"Choose where {here} moves or attacks", None, hint)


def _ways_to_divide(moves: MoveIndex, origin: int) -> str:
    unit = moves.units[origin]
    if not unit.s:
        return "split it"
    return "backstabb" if unit.p == 1 else "split or backstabb"


def _splitting(moves: MoveIndex, state: OwnSecondary, cycling: int | None) -> Description:
    here, unit, shares = tile_name(state.origin), moves.units[state.origin], state.shares
    if not shares:
        action = f"Choose empty neighbours to take height from {here}"
    elif state.is_backstabb(unit):
        action = f"Backstabb: {here} steps to {tile_name(min(shares))} and destroys its slave"
    else:
        action = f"Split {here}: {_amounts(shares, 'to')}; {unit.p - sum(state.alloc) or 'none'}"
        action += " left"
    if cycling is None:
        back = "move or attack" if state.origin in moves.targets else "stop splitting"
        return Description(action, None, _again(state.origin, "clear" if shares else back))
    allowed = state.allowed(unit, direction_to(state.origin, cycling))
    return _stepping(action, cycling, allowed, shares.get(cycling, 0), "put {} there", "empty it")


def _combining(moves: MoveIndex, state: Empty, cycling: int | None) -> Description:
    here, shares = tile_name(state.centre), state.shares
    action = f"Combine {sum(shares.values())} on {here}: "
    if state.symmetry:
        action += f"{state.symmetry.each} from each of {len(shares)} neighbours"
    elif shares:
        action += _amounts(shares, "from")
    else:
        action = f"Choose neighbours to combine on {here}"
    if cycling is None:
        return Description(action, None, "Pick a marked neighbour to give height")
    if state.symmetry:
        amounts, each = state.symmetry.amounts, state.symmetry.each
        return _stepping(action, cycling, amounts, each, "each gives {}", "back to two donors")
    if len(shares) == 2 and cycling not in shares:
        return Description(action, None, _again(cycling, "combine symmetrically"))
    gifts = possible_gifts(moves.units[cycling])
    return _stepping(action, cycling, gifts, shares.get(cycling, 0), "give {}", "give nothing")


def _stepping(
    action: str, cid: int, amounts: Sequence[int], now: int, to_more: str, to_nothing: str
) -> Description:
    """`amounts` starts with 0, which is not counted as an option."""
    following = cycle(amounts, now, +1)
    option = (amounts.index(now), len(amounts) - 1) if now else None
    hint = to_more.format(following) if following else to_nothing
    return Description(action, option, _again(cid, hint))


def _again(cid: int, effect: str) -> str:
    return f"{tile_name(cid)} again: {effect}"


def _amounts(shares: Mapping[int, int], preposition: str) -> str:
    return _listed(f"{height} {preposition} {tile_name(cid)}" for cid, height in shares.items())


def _listed(parts: Iterable[str]) -> str:
    *most, last = parts
    return f"{', '.join(most)} and {last}" if most else last
