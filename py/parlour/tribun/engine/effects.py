"""What a legal word does to the board's bytes. Nothing is checked, so that a search can use it."""

from functools import cache

from parlour.tribun.engine.actions import Opcode, decode
from parlour.tribun.engine.units import SLAVE_BITS, Unit, unit_of

__all__ = ["board_after"]


def board_after(board: bytes, word: int) -> bytes:
    after = bytearray(board)
    opcode, origin, target, part, amount, shares, _, _ = decode(word)
    match opcode:
        case Opcode.MOVE | Opcode.KILL if part:
            after[origin], after[target] = 0, board[origin]
        case Opcode.MOVE | Opcode.KILL:
            after[origin], after[target] = _vacated(board[origin]), board[origin] & ~SLAVE_BITS
        case Opcode.LIBERATE:
            after[target] = _vacated(board[target])
        case Opcode.DAMAGE:
            after[target] = _less(board[target], amount)
        case Opcode.ENSLAVE:
            after[origin] = _vacated(board[origin])
            after[target] = unit_of(board[origin])._replace(s=unit_of(board[target]).p).byte
        case Opcode.COMBINE | Opcode.SYM_COMBINE:
            donors = [unit_of(board[tile]) for tile, _ in shares]
            total = sum(height for _, height in shares)
            after[target] = _plain(donors[0].colour, total, any(unit.tribun for unit in donors))
            for tile, height in shares:
                after[tile] = _less(board[tile], height)
        case Opcode.SPLIT:
            after[origin] = _less(board[origin], sum(height for _, height in shares))
            for tile, height in shares:
                after[tile] = _plain(unit_of(board[origin]).colour, height)
        case Opcode.BACKSTABB:
            after[origin], after[target] = 0, board[origin] & ~SLAVE_BITS
    return bytes(after)


def _vacated(byte: int) -> int:
    """What stays on a tile when the primary leaves."""
    return _less(byte, unit_of(byte).p)


@cache
def _less(byte: int, height: int) -> int:
    unit = unit_of(byte)
    left = unit.lowered_to(unit.p - height)
    return left.byte if left else 0


@cache
def _plain(colour: int, height: int, tribun: bool = False) -> int:
    return Unit(colour, height, 0, tribun).byte
