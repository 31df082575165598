"""From a position, a selection and some marks, to what each tile shows and what lies over them."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from parlour.tribun.engine.actions import Opcode, decode
from parlour.tribun.engine.hexes import TILES
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.rules import Played
from parlour.tribun.engine.units import Unit
from parlour.tribun.fsm import TileFsm
from parlour.tribun.fsm.own import OwnSecondary
from parlour.tribun.fsm.shortcuts import victims
from parlour.tribun.page.reach import forces
from parlour.tribun.page.sketch import Sketch, is_attack, sketch
from parlour.tribun.page.views.board import Face
from parlour.tribun.page.views.overlay import Overlay
from parlour.tribun.page.words import SIDES

__all__ = ["Marks", "compose"]


class Marks(NamedTuple):
    cursor: int
    last: Played | None
    arriving: bool
    route: tuple[int, ...]
    threatened: int | None
    sketches: tuple[Sketch, ...]
    attackers: tuple[int, ...]
    lifted: int | None


@lru_cache(maxsize=2)  # What is shown, and what Submit would show.
def compose(
    position: Position, ui: TileFsm | None, marks: Marks, reach: Overlay
) -> tuple[tuple[Face, ...], Overlay]:
    last, choosing = marks.last, bool(ui and ui.selected)
    states = dict.fromkeys(ui.selectable if ui else (), "selectable")
    states |= dict.fromkeys(_touched(last, position) if last else (), "lastOpponentMove")
    states |= dict.fromkeys(ui.interactable if ui else (), "interactable")
    states |= dict.fromkeys(ui.selected if ui else (), "selected")
    shown, previewed = (ui.preview, ui.previewed) if ui else (position.units(), frozenset())
    arrivals = _arrivals(last.word) if last and marks.arriving else {}
    fallen = _fallen(last) if last and marks.arriving else {}
    numbers, prey = _numbered(marks.route), _prey(ui, marks.lifted)
    movers = {*ui.moves.targets, *ui.moves.dividers, *victims(position)} if ui else set()
    sown = ui.clickable if ui and isinstance(ui.state, OwnSecondary) else frozenset()
    strengths = tuple(
        (cid, colour, strength, cid in shown)
        for colour in marks.attackers
        for cid, strength in forces(position.board, colour).items()
    )
    asides = defaultdict[int, str](str)
    for cid, colour, strength, _ in strengths:
        asides[cid] += f", {SIDES[colour]}’s strength {strength}"
    faces = (
        Face(
            cid,
            states.get(cid, "default"),
            shown.get(cid),
            cid in previewed,
            arrivals.get(cid),
            cid == marks.cursor,
            numbers.get(cid, ""),
            "attacked" * (cid == marks.threatened),
            asides.get(cid, ""),
            cid in prey,
            cid in movers,
            cid in sown,
            fallen.get(cid),
        )
        for cid in TILES
    )
    played = (sketch(last.met, last.word, "played"),) if last and not choosing else ()
    if ui and ui.pending is not None and is_attack(ui.pending):
        played = (sketch(position, ui.pending, "played"),)
    return tuple(faces), reach._replace(sketches=played + marks.sketches, forces=strengths)


def _prey(ui: TileFsm | None, lifted: int | None) -> set[int]:
    """The enemies that the chosen unit can take or, while it is carried, harm at all."""
    if ui is None:
        return set()
    if lifted is not None:
        return victims(ui.position).get(lifted, set())
    units, turn = ui.moves.units, ui.position.turn
    return {cid for cid in ui.interactable if cid in units and units[cid].colour != turn}


def _arrivals(word: int) -> dict[int, int]:
    """Each tile on which a word places a unit, and where that comes from."""
    action = decode(word)
    if action.opcode is Opcode.SPLIT:
        return {cid: action.origin for cid, _ in action.shares}
    if action.shares:
        return {action.target: action.shares[0][0]}
    stays = action.origin < 0 or action.opcode is Opcode.ATTACK_TRIBUN
    return {action.target: action.target if stays else action.origin}


def _fallen(last: Played) -> dict[int, Unit]:
    action = decode(last.word)
    return {action.target: last.met.units()[action.target]} if action.opcode is Opcode.KILL else {}


def _numbered(route: Sequence[int]) -> dict[int, str]:
    """The clicks on one tile always come together, so a range names them."""
    first = {cid: route.index(cid) + 1 for cid in route}
    last = {cid: number for number, cid in enumerate(route, 1)}
    return {cid: f"{n}" if n == last[cid] else f"{n}–{last[cid]}" for cid, n in first.items()}


@lru_cache(maxsize=2)
def _touched(last: Played, after: Position) -> frozenset[int]:
    """The tiles that a word changed. The winning attack changes none, so it marks its two."""
    action = decode(last.word)
    if action.opcode is Opcode.ATTACK_TRIBUN:
        return frozenset({action.origin, action.target})
    return frozenset(cid for cid in TILES if last.met.board[cid] != after.board[cid])
