"""The board that a selection would leave, legal or not. Nothing here sees the legal actions."""

from collections.abc import Mapping

from parlour.tribun.engine.effects import board_after
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import Unit, unit_of

__all__ = ["after_action", "after_combining", "after_splitting"]

Board = dict[int, Unit]


def after_action(position: Position, word: int) -> Board:
    board = board_after(position.board, word)
    return {cid: unit_of(byte) for cid, byte in enumerate(board) if byte}


def after_combining(position: Position, centre: int, gifts: Mapping[int, int]) -> Board:
    board = position.units()
    if gifts:
        tribun = any(board[donor].tribun for donor in gifts)
        board[centre] = Unit(position.turn, sum(gifts.values()), tribun=tribun)
    for donor, gift in gifts.items():
        _take(board, donor, gift)
    return board


def after_splitting(
    position: Position, origin: int, shares: Mapping[int, int], *, backstabb: bool
) -> Board:
    board = position.units()
    board.update({cid: Unit(position.turn, height) for cid, height in shares.items()})
    if backstabb:
        del board[origin]
    else:
        _take(board, origin, sum(shares.values()))
    return board


def _take(board: Board, cid: int, amount: int) -> None:
    """Heights stay raw: nothing is rounded, and a slave under a primary of 0 is not freed."""
    unit = board[cid]._replace(p=max(0, board[cid].p - amount))
    if unit.p or unit.s:
        board[cid] = unit
    else:
        del board[cid]
