"""Counting sequences of actions, to compare this engine with another."""

from parlour.tribun.engine.actions import Opcode
from parlour.tribun.engine.effects import board_after
from parlour.tribun.engine.movegen import legal_words
from parlour.tribun.engine.position import Position

__all__ = ["perft"]


def perft(position: Position, depth: int) -> int:
    """The number of sequences of exactly `depth` board actions."""
    if depth == 0:
        return 1
    return 0 if position.over else _count(position.board, position.turn, depth)


def _count(board: bytes, turn: int, depth: int) -> int:
    words = legal_words(board, turn)
    if depth == 1:
        return len(words)
    return sum(
        _count(board_after(board, word), 1 - turn, depth - 1)
        for word in words
        if word >> 28 != Opcode.ATTACK_TRIBUN
    )
