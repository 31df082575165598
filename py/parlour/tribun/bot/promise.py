"""Which quiet actions matter: moves, combinations and splits, ranked without playing them.

Each of them takes height from some tiles and sets units on others. Its promise is the worth that
it gains, plus what the new units threaten, less what they stand to lose, plus what it takes out of
danger. The threats come from maps, made by shifting the whole enemy army along each pattern at
once. Of the hundreds of combinations, only the best for each centre and height is kept, and of a
unit's splits, the best for each size of piece.
"""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from operator import itemgetter

from parlour.tribun.bot.candidates import army
from parlour.tribun.bot.lanes import Maps, Node, Worth, after, map_of, survey, values_of
from parlour.tribun.engine import actions, movegen
from parlour.tribun.engine.hexes import BOARD_SIZE, CENTRE, NEIGHBOURS, TILES, Offset, step
from parlour.tribun.engine.patterns import ADJ, DIAG, LEAP
from parlour.tribun.engine.units import (
    HEIGHTS,
    SLAVE_BITS,
    TRIBUN_BIT,
    Unit,
    is_clean_remainder,
    round_down,
    unit_of,
)

# In hundredths of a height, for each height at stake.
THREAT = 22
RISK = 90
RESCUE = 70
TRIBUN_STAKE = 4  # A threat to the tribun counts as one to this many heights.
FATAL = 10_000
MOST_MERIT = 12
MERIT = 4  # For each point of an action's success elsewhere in the search.
REGROUPING = -10  # There are many, and most do nothing.

_NOWHERE = 6  # An id that is no tile, so never holds a unit.
_RINGS = {
    cid: itemgetter(*(_NOWHERE if tile is None else tile for tile in around))
    for cid, around in NEIGHBOURS.items()
}
_ON_BOARD = sum(0xFF << 8 * cid for cid in TILES)

Ranked = Iterator[tuple[int, int]]  # Promises, with their words.


def promising(node: Node, colour: int, maps: Maps, merit: Mapping[int, int]) -> list[int]:
    """The likeliest first. `merit` has each word's success so far."""
    outlook = _Outlook(node, colour, maps)
    ranked = [
        (promise + MERIT * min(merit[word], MOST_MERIT) if word in merit else promise, word)
        for kind in (outlook.moves(), outlook.combinations(), outlook.splits())
        for promise, word in kind
    ]
    ranked.sort(reverse=True)
    return [word for promise, word in ranked if promise > -FATAL // 2]


def warm_up(node: Node) -> Iterator[None]:
    """Build the tables once, in small steps. The first ranking would take one long one."""
    if _attack_patterns.cache_info().currsize == 2:
        return
    board, _, _, worth = node
    for offset in ADJ + DIAG + LEAP:
        _shift(offset)
        yield
    for colour in 0, 1:
        _attack_patterns(colour)
        yield
        for height in HEIGHTS:
            byte = Unit(colour, height).byte
            for table in _places, _pieces:
                table(byte, worth)
                yield
        units = values_of(map_of(board) & survey(node, colour)[2])
        for centre in TILES:
            if not board[centre] and (ring := _RINGS[centre](units)).count(0) <= 4:
                _joins(ring, (0,) * 6, worth)
                yield


class _Outlook:
    def __init__(self, node: Node, colour: int, maps: Maps) -> None:
        board, (_, danger, units, enemies) = node[0], maps
        self._board, self._worth, self._own = board, node[3], army(board, colour)
        self._units = values_of(map_of(board) & units)
        self._danger = values_of(danger)
        self._peril = values_of(danger & units)
        empty = _ON_BOARD & ~(units | enemies)
        # By the bits of a primary height, then by tile: the heights that it would threaten there.
        self._threats = [b""] + [
            values_of(_spread(map_of(board.translate(stakes)) & enemies, shifts, empty * slides))
            for stakes, shifts, slides in _attack_patterns(colour)
        ]

    def moves(self) -> Ranked:
        board, danger = self._board, self._danger
        for cid in self._own:
            byte = board[cid]
            places, losses = _places(byte, self._worth), _losses(byte)
            threats, leaving = self._threats[byte & 7], RESCUE * losses[danger[cid]] - places[cid]
            freeing = _freeing(byte, self._worth)
            for word in movegen.moves(board, [cid]):
                to = word >> 7 & 127
                promise = leaving + places[to] + THREAT * threats[to] - RISK * losses[danger[to]]
                yield promise if word >> 14 else promise + freeing, word

    def combinations(self) -> Ranked:
        board, units, danger, worth = self._board, self._units, self._danger, self._worth
        for centre in {tile for cid in self._own for tile in NEIGHBOURS[cid]}:
            if centre is None or board[centre] or (ring := _RINGS[centre](units)).count(0) > 4:
                continue
            for gain, word, byte, losses in _joins(ring, _RINGS[centre](self._peril), worth):
                threat = self._threats[byte & 7][centre]
                yield gain + THREAT * threat - RISK * losses[danger[centre]], word | centre

    def splits(self) -> Ranked:
        board, danger, threats = self._board, self._danger, self._threats
        for cid in self._own:
            if not (pieces := _pieces(board[cid], self._worth)):
                continue
            free = [
                (way, to)
                for way, to in enumerate(NEIGHBOURS[cid])
                if to is not None and not board[to]
            ]
            rescue = RESCUE * _losses(board[cid])[danger[cid]]
            for gain, words, piece, left in pieces if free else ():
                aims, losses = threats[piece & 7], _losses(piece)
                promise, way = max(
                    (THREAT * aims[to] - RISK * losses[danger[to]], way) for way, to in free
                )
                if left:
                    promise += THREAT * threats[left & 7][cid] - RESCUE * _losses(left)[danger[cid]]
                yield gain + rescue + promise, words[way] | cid


def _spread(stakes: int, shifts: tuple[tuple[int, int], ...], through: int) -> int:
    """The sum of the stakes at every tile that the shifts lead to, again and again `through`."""
    total = 0
    for inside, bits in shifts:
        front = stakes
        while front:
            front = (front & inside) << bits if bits > 0 else (front & inside) >> -bits
            total += front
            front &= through
    return total


@cache
def _attack_patterns(colour: int) -> list[tuple[bytes, tuple[tuple[int, int], ...], bool]]:
    """By height: what is at stake in each byte, the way back from a target, and if it slides."""
    backward = ADJ[1:3] if colour else ADJ[4:]
    offsets = backward, DIAG, LEAP, DIAG, ADJ, ADJ + DIAG
    return [
        (
            bytes(_stake(byte, height) for byte in range(256)),
            tuple(map(_shift, ways)),
            height in (4, 6),
        )
        for height, ways in zip(HEIGHTS, offsets, strict=True)
    ]


@cache
def _shift(offset: Offset) -> tuple[int, int]:
    """The map of the tiles from which it stays on the board, and the bits that it shifts by."""
    inside = sum(0xFF << 8 * cid for cid in TILES if step(cid, offset) is not None)
    return inside, 8 * (11 * offset[0] + offset[1])


def _stake(byte: int, strength: int) -> int:
    """The heights that a unit loses to that strength."""
    if byte & TRIBUN_BIT:
        return TRIBUN_STAKE
    height = (0, *HEIGHTS, 0)[byte & 7]
    return height - round_down(max(0, height - strength))


@cache
def _losses(byte: int) -> tuple[int, ...]:
    """By the strength against a unit: the heights that it loses."""
    if byte & TRIBUN_BIT:
        return 0, *[FATAL // RISK] * 255
    losses = [_stake(byte, strength) for strength in range(9)]
    return *losses, *losses[-1:] * 247


@cache
def _places(byte: int, worth: Worth) -> tuple[int, ...]:
    """By cid: a unit's worth to its own side."""
    sign = -1 if unit_of(byte).colour else 1
    return tuple(sign * worth(byte, cid) if cid in NEIGHBOURS else 0 for cid in range(BOARD_SIZE))


def _change(before: bytes, word: int, colour: int, worth: Worth) -> tuple[int, bytes]:
    """The worth that a regrouping round the centre gains, and the board that it leaves."""
    result, _, gain, _ = after((before, 0, 0, worth), word)
    return (-gain if colour else gain), result


@cache
def _freeing(byte: int, worth: Worth) -> int:
    """What it gains, beyond the move itself, when the primary goes alone and frees its slave."""
    unit = unit_of(byte)
    if not (slave := unit.lowered_to(0)):
        return 0
    parted = worth(byte & ~SLAVE_BITS, CENTRE) + worth(slave.byte, CENTRE) - worth(byte, CENTRE)
    return -parted if unit.colour else parted


@lru_cache(2048)
def _joins(
    ring: tuple[int, ...], perils: tuple[int, ...], worth: Worth
) -> list[tuple[int, int, int, tuple[int, ...]]]:
    """For each unit that these neighbours can make: the best gain and its word, byte and losses."""
    board, around = bytearray(BOARD_SIZE), _RINGS[CENTRE](range(BOARD_SIZE))
    for cid, byte in zip(around, ring, strict=True):
        board[cid] = byte
    donors, colour = [cid for cid in around if board[cid]], max(ring) >> 6 & 1
    best: dict[int, tuple[int, int]] = {}
    for word in movegen.combinations(bytes(board), donors):
        if word & 127 == CENTRE:
            gain, result = _change(bytes(board), word, colour, worth)
            for cid, peril in zip(around, perils, strict=True):
                if peril:
                    gain += RESCUE * (_stake(board[cid], peril) - _stake(result[cid], peril))
            option = gain + REGROUPING, word ^ CENTRE
            best[result[CENTRE]] = max(option, best.get(result[CENTRE], option))
    return [(gain, word, byte, _losses(byte)) for byte, (gain, word) in best.items()]


@cache
def _pieces(byte: int, worth: Worth) -> list[tuple[int, list[int], int, int]]:
    """Each way to part with one piece: the gain, the words by direction, the piece, the rest."""
    board, colour = bytes(CENTRE) + bytes([byte]) + bytes(CENTRE), byte >> 6 & 1
    options = [
        [actions.split(CENTRE, [height * (each == way) for each in range(6)]) for way in range(6)]
        for height in HEIGHTS[:-1]
        if height < unit_of(byte).p
        and is_clean_remainder(unit_of(byte).p - height, unit_of(byte).s)
    ]
    if byte & SLAVE_BITS:
        options.append([actions.backstabb(CENTRE, way) for way in range(6)])
    found = []
    for words in () if byte & TRIBUN_BIT else options:
        gain, result = _change(board, words[0], colour, worth)
        piece = _RINGS[CENTRE](result)[0]
        found.append((gain + REGROUPING, [word ^ CENTRE for word in words], piece, result[CENTRE]))
    return found
