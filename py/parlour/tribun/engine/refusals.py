"""Why a well-formed word is illegal. The generator alone decides that; this only finds words."""

from collections.abc import Iterator

from parlour.tribun.engine import movegen
from parlour.tribun.engine.actions import Action, Opcode
from parlour.tribun.engine.hexes import tile_name
from parlour.tribun.engine.units import COLOUR_NAMES, HEIGHTS, unit_of

__all__ = ["why_illegal"]


def why_illegal(board: bytes, turn: int, action: Action) -> str:
    return next(_objections(board, turn, action))


def _objections(board: bytes, turn: int, action: Action) -> Iterator[str]:
    """Only the first is ever asked for, so each may assume that those before it did not apply."""
    if action.opcode >= Opcode.DRAW:
        yield "it is not a board action; submit it to a GameController"
    if action.origin >= 0:
        yield from _must_hold(board, action.origin, turn)
        if (action.part or action.opcode is Opcode.BACKSTABB) and not unit_of(
            board[action.origin]
        ).s:
            yield f"{tile_name(action.origin)} has no slave"
    match action.opcode:
        case Opcode.MOVE | Opcode.BACKSTABB:
            yield from _must_be_empty(board, action.target)
            yield f"{tile_name(action.origin)} cannot reach {tile_name(action.target)} that way"
        case Opcode.COMBINE | Opcode.SYM_COMBINE:
            yield from _to_combination(board, turn, action)
        case Opcode.SPLIT:
            yield from _to_split(board, action)
        case _:
            yield from _to_attack(board, turn, action)


def _to_attack(board: bytes, turn: int, action: Action) -> Iterator[str]:
    yield from _must_hold(board, action.target, 1 - turn)
    opcode, name, target = action.opcode, tile_name(action.target), unit_of(board[action.target])
    if target.tribun != (opcode is Opcode.ATTACK_TRIBUN):
        yield f"{name} is the tribun: attack it to win" if target.tribun else f"{name} is no tribun"
    force = movegen.attackers(board, movegen.army(board, turn)).get(action.target, {})
    if action.origin >= 0 and action.origin not in force:
        yield f"{tile_name(action.origin)} does not attack {name}"
    if not force:
        yield f"nothing attacks {name}"
    if opcode is Opcode.ATTACK_TRIBUN:
        yield f"the winner would be {COLOUR_NAMES[turn]}"
    if opcode is Opcode.DAMAGE:
        yield f"no attack takes exactly {action.amount} from {name} and leaves it standing"
    if opcode is Opcode.LIBERATE:
        yield f"the attack on {name} is too weak" if target.s else f"{name} has no slave"
    if target.s:
        yield f"{name} has a slave, so it can be neither killed nor enslaved"
    if action.part not in dict(force[action.origin]):
        yield f"that part of {tile_name(action.origin)} does not attack {name}"
    if opcode is Opcode.ENSLAVE and (
        fault := unit_of(board[action.origin])._replace(s=target.p).fault
    ):
        yield fault
    yield f"the attack on {name} is too weak"


def _to_combination(board: bytes, turn: int, action: Action) -> Iterator[str]:
    yield from _must_be_empty(board, action.target)
    for tile, height in action.shares:
        yield from _must_hold(board, tile, turn)
        yield from _must_afford(board, tile, height)
    total = sum(height for _, height in action.shares)
    if total not in HEIGHTS:
        yield f"{total} is not a valid height"
    if len({board[tile] for tile, _ in action.shares}) > 1:
        yield "the donors must be equal units, and none the tribun"
    yield "in a ring of six equal units that cannot each give 1, no three may combine"


def _to_split(board: bytes, action: Action) -> Iterator[str]:
    if unit_of(board[action.origin]).tribun:
        yield "a tribun cannot split"
    for tile, height in action.shares:
        yield from _must_be_empty(board, tile)
        if height not in HEIGHTS:
            yield f"{height} is not a valid height"
    yield from _must_afford(board, action.origin, sum(height for _, height in action.shares))
    yield "a split must make at least two units"


def _must_hold(board: bytes, tile: int, colour: int) -> Iterator[str]:
    if not board[tile] or unit_of(board[tile]).colour != colour:
        yield f"{tile_name(tile)} has no {COLOUR_NAMES[colour]} unit"


def _must_be_empty(board: bytes, tile: int) -> Iterator[str]:
    if board[tile]:
        yield f"{tile_name(tile)} is not empty"


def _must_afford(board: bytes, tile: int, height: int) -> Iterator[str]:
    unit = unit_of(board[tile])
    left = unit.p - height
    if left < 0:
        yield f"{tile_name(tile)} has only {unit.p} to give"
    if left and unit.tribun:
        yield "a tribun must give all of its height"
    if left and (fault := unit._replace(p=left).fault):
        yield f"{tile_name(tile)} would keep {left}, and {fault}"
