"""Actions and positions as text that reads back. docs/tribun-formats.md is the manual."""

import re

from parlour.kit.errors import InputError
from parlour.kit.text import plain
from parlour.tribun.engine import actions
from parlour.tribun.engine.actions import SYM_DIRECTIONS, Opcode
from parlour.tribun.engine.hexes import (
    BOARD_SIZE,
    COLUMNS,
    RADIUS,
    TILES,
    coordinates,
    direction_to,
    parse_tile,
    tile_name,
)
from parlour.tribun.engine.units import BLACK, COLOUR_NAMES, WHITE, Unit, unit_of

__all__ = ["action_text", "diagram", "parse_action", "position_text", "read_position"]

LARGEST_TEXT = 4000

_DRAWS = ("offers a draw", "retracts the offer", "accepts the draw", "declines the draw")
_LOSSES = ("resigns", "has no action", "is out of time")
_TIME_UP = "game time is up"
_GOING = {"-": (actions.move, 0), "=": (actions.move, 1), "x": (actions.kill, 0)}
_GOING["=x"] = (actions.kill, 1)


def action_text(word: int) -> str:
    """A short text for any well-formed word, legal or not."""
    action = actions.decode(word)
    origin, target = (tile_name(cid) if cid >= 0 else "" for cid in (action.origin, action.target))
    shares = " ".join(f"{tile_name(cid)}:{height}" for cid, height in action.shares)
    colour = COLOUR_NAMES[action.colour]
    match action.opcode:
        case Opcode.MOVE:
            return f"{origin}{'=' if action.part else '-'}{target}"
        case Opcode.KILL:
            return f"{origin}{'=x' if action.part else 'x'}{target}"
        case Opcode.LIBERATE:
            return f"liberate {target}"
        case Opcode.DAMAGE:
            return f"damage {target}:{action.amount}"
        case Opcode.ENSLAVE:
            return f"{origin} enslaves {target}"
        case Opcode.COMBINE | Opcode.SYM_COMBINE:
            return f"{target} from {shares}"
        case Opcode.SPLIT:
            return f"{origin} into {shares}"
        case Opcode.BACKSTABB:
            return f"{origin} backstabbs {target}"
        case Opcode.ATTACK_TRIBUN:
            return f"{origin}#{target} {colour} wins"
        case Opcode.DRAW:
            return f"{colour} {_DRAWS[action.kind]}"
        case Opcode.END if action.kind < len(_LOSSES):
            return f"{colour} {_LOSSES[action.kind]}"
        case _:
            return _TIME_UP


def parse_action(text: str) -> int:
    """The word that a text names. Case, spacing and the order of shares are free."""
    tokens = _tokens(text, "an action")
    try:
        word = _read_action(tokens)
    except InputError as error:
        raise error.within(f"{text!r:.60}") from None
    actions.decode(word)
    return word


def position_text(board: bytes, turn: int, won: bool = False) -> str:
    """One line: each army, then who is to move, or who has won by attacking the tribun."""
    units = [(cid, unit_of(board[cid])) for cid in TILES if board[cid]]
    armies = (
        " ".join([name, *(f"{tile_name(cid)}:{u}" for cid, u in units if u.colour == colour)])
        for colour, name in enumerate(COLOUR_NAMES)
    )
    return "; ".join([*armies, _state(turn, won)])


def read_position(text: str) -> tuple[bytes, int, bool]:
    """The arguments of `position_text`, from its line. `Position.parse` judges them."""
    sections = [part.split() for part in " ".join(_tokens(text, "a position")).split(";")]
    if len(sections) != 3 or [part[:1] for part in sections[:2]] != [["black"], ["white"]]:
        raise InputError("a position reads like 'black f11:1* f8:2; white f1:1*; black to move'")
    board = bytearray(BOARD_SIZE)
    for colour in (BLACK, WHITE):
        for token in sections[colour][1:]:
            try:
                _place(board, colour, token)
            except InputError as error:
                raise error.within(f"{token!r:.20}") from None
    for turn in (BLACK, WHITE):
        for won in (False, True):
            if sections[2] == _state(turn, won).split():
                return bytes(board), turn, won
    raise InputError("a position ends with 'black' or 'white', then 'to move' or 'won'")


def diagram(board: bytes) -> str:
    """The board from White's side, a line to each half tile. An empty tile shows a dot."""
    rows = [[""] * len(COLUMNS) for _ in range(4 * RADIUS + 1)]
    for cid in TILES:
        x, y = coordinates(cid)
        unit = unit_of(board[cid]) if board[cid] else None
        rows[x + y + 2 * RADIUS][y - x + RADIUS] = f"{'bw'[unit.colour]}{unit}" if unit else "."
    rows.append(list(COLUMNS))
    return "\n".join("".join(f"{cell:^5}" for cell in row).rstrip() for row in rows)


def _state(turn: int, won: bool) -> str:
    return f"{COLOUR_NAMES[1 - turn]} won" if won else f"{COLOUR_NAMES[turn]} to move"


def _tokens(text: object, what: str) -> list[str]:
    if not isinstance(text, str):
        raise InputError(f"the text of {what} is a str, not {type(text).__name__}")
    if len(text) > LARGEST_TEXT:
        raise InputError(f"the text of {what} has at most {LARGEST_TEXT} characters")
    return re.sub(r" ?([-=#:/]) ?", r"\1", " ".join(plain(text).lower().split())).split()


def _place(board: bytearray, colour: int, token: str) -> None:
    if not (found := re.fullmatch(r"(\w+):([0-9])(?:/([0-9]))?(\*?)", token)):
        raise InputError("a unit reads like f6:3, f6:4/8 or f6:1*")
    name, p, s, star = found.groups()
    if board[cid := parse_tile(name)]:
        raise InputError(f"{name} already has a unit")
    board[cid] = Unit(colour, int(p), int(s or 0), bool(star)).byte


def _read_action(tokens: list[str]) -> int:
    line = " ".join(tokens)
    if found := re.fullmatch(r"([a-z][0-9]+) ?(-|=x|=|x) ?([a-z][0-9]+)", line):
        build, part = _GOING[found[2]]
        return build(parse_tile(found[1]), parse_tile(found[3]), part)
    if found := re.fullmatch(r"(\w+)#(\w+) (black|white) wins", line):
        winner = COLOUR_NAMES.index(found[3])
        return actions.attack_tribun(parse_tile(found[1]), parse_tile(found[2]), winner)
    match tokens:
        case ["liberate", target]:
            return actions.liberate(parse_tile(target))
        case ["damage", share]:
            return actions.damage(*_read_share(share))
        case [origin, "enslaves", target]:
            return actions.enslave(parse_tile(origin), parse_tile(target))
        case [origin, "backstabbs" | "backstabs", target]:
            actor = parse_tile(origin)
            return actions.backstabb(actor, direction_to(actor, parse_tile(target)))
        case [origin, "into", _, *_]:
            heights = _read_shares(actor := parse_tile(origin), tokens[2:])
            return actions.split(actor, [heights.get(way, 0) for way in range(6)])
        case [target, "from", *shares]:
            return _combination(centre := parse_tile(target), _read_shares(centre, shares))
        case ["black" | "white" as name, *rest] if (deed := " ".join(rest)) in _DRAWS + _LOSSES:
            if deed in _DRAWS:
                return actions.draw(_DRAWS.index(deed), COLOUR_NAMES.index(name))
            return actions.end(_LOSSES.index(deed), COLOUR_NAMES.index(name))
    if line == _TIME_UP:
        return actions.end(actions.EndReason.GAME_TIME)
    raise InputError("an action reads like 'e4-e5', 'e4xf5' or 'f6 from f5:1 e5:2'")


def _read_share(token: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"(\w+):([1-8])", token)):
        raise InputError(f"expected a tile and a height from 1 to 8, as in f6:2, not {token!r:.20}")
    return parse_tile(found[1]), int(found[2])


def _read_shares(centre: int, tokens: list[str]) -> dict[int, int]:
    """Heights by direction."""
    heights: dict[int, int] = {}
    for cid, height in map(_read_share, tokens):
        if (way := direction_to(centre, cid)) in heights:
            raise InputError(f"{tile_name(cid)} is named twice")
        heights[way] = height
    return heights


def _combination(centre: int, gifts: dict[int, int]) -> int:
    ways = tuple(sorted(gifts))
    if len(ways) == 2:
        return actions.combine(centre, ways[0], ways[1], gifts[ways[0]], gifts[ways[1]])
    if ways in SYM_DIRECTIONS and len(set(gifts.values())) == 1:
        return actions.sym_combine(centre, SYM_DIRECTIONS.index(ways), gifts[ways[0]])
    raise InputError("a combination has two donors, or three or six evenly spaced that give alike")
