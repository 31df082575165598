"""Why a selection cannot be submitted."""

from parlour.tribun.engine.hexes import tile_name
from parlour.tribun.engine.units import HEIGHTS, Unit, slave_property
from parlour.tribun.fsm.empty import Empty
from parlour.tribun.fsm.machine import TileFsm
from parlour.tribun.fsm.own import OwnPrimary, OwnSecondary

__all__ = ["breaks_a_rule", "obstacle"]


def obstacle(ui: TileFsm) -> str | None:
    """None exactly when a word is pending."""
    if ui.pending is not None:
        return None
    match ui.state:
        case Empty() as state:
            return _in_combining(ui.moves.units, state)
        case OwnSecondary() as state:
            return _in_splitting(ui.moves.units[state.origin], state)
        case OwnPrimary():
            return "No target is chosen"
    if ui.position.over:
        return "The game is over"
    return "No tile is chosen" if ui.on_turn else "It is not your turn"


def breaks_a_rule(ui: TileFsm) -> bool:
    """Whether the selection is whole, and yet illegal."""
    match ui.state:
        case Empty(shares=shares):
            return len(shares) > 1 and ui.pending is None
        case OwnSecondary(shares=shares):
            return bool(shares) and ui.pending is None
    return False


def _in_combining(units: dict[int, Unit], state: Empty) -> str:
    shares = state.shares
    if len(shares) < 2:
        return "A second neighbour must give" if shares else "Two neighbours must give"
    for donor, gift in shares.items():
        if fault := _in_giving(donor, units[donor], gift):
            return fault
    if (total := sum(shares.values())) not in HEIGHTS:
        return f"{total} is not a valid height"
    raise AssertionError(f"{state} breaks no rule")


def _in_splitting(unit: Unit, state: OwnSecondary) -> str:
    if not any(state.alloc):
        return "No neighbour has any height yet"
    return _in_giving(state.origin, unit, sum(state.alloc)) or "A split needs at least two parts"


def _in_giving(cid: int, unit: Unit, amount: int) -> str | None:
    name, kept = tile_name(cid), unit.p - amount
    if kept < 0:
        return f"{name} has only {unit.p} to give"
    if kept and kept not in HEIGHTS:
        return f"{kept} is not a valid height to leave on {name}"
    if kept and not slave_property(kept, unit.s):
        return f"A {kept} on {name} is too low to hold its slave of {unit.s}"
    return None
