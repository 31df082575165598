"""What the two editors share: units on a board, a brush that paints them, and undo."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, NamedTuple

from parlour.kit.guard import Loss
from parlour.kit.host import Host
from parlour.kit.language import COPY_NOTES
from parlour.kit.page import Key, one_of
from parlour.tribun.engine.hexes import BOARD_SIZE, TILES, tile_name
from parlour.tribun.engine.units import BLACK, Unit
from parlour.tribun.page import words
from parlour.tribun.page.surface import CURSOR, Surface, tile_of
from parlour.tribun.page.views.board import Face, Scene

__all__ = ["Draft", "Editor"]


class Draft(NamedTuple):
    """Whatever has been painted, playable or not."""

    units: Mapping[int, Unit]
    turn: int = BLACK

    @property
    def board(self) -> bytes:
        return bytes(self.units[cid].byte if cid in self.units else 0 for cid in range(BOARD_SIZE))


class Editor(Surface, ABC):
    """It outlives its screen, so closing it loses nothing."""

    focus = (CURSOR,)
    noun: ClassVar[str]
    heights: ClassVar[Sequence[int]]
    tiles: ClassVar[Sequence[int]] = TILES
    """Those that can hold a unit."""

    def __init__(self, host: Host, draft: Draft, brush: Unit) -> None:
        super().__init__(host)
        self.draft = self._kept = draft
        self.brush, self.erasing = brush, False
        self.typed: str | None = None
        """The text in its field, for as long as the board has not been edited since."""
        self.problem: str | None = None
        """With that text."""
        self.notice: str | None = None
        self._past: list[Draft] = []
        self._undone: list[Draft] = []

    @property
    @abstractmethod
    def text(self) -> str:
        """The draft in the form that `on_edit_type` reads."""

    @property
    @abstractmethod
    def verdict(self) -> str:
        """How the draft stands, in a sentence."""

    @property
    def parts(self) -> Sequence[object]:
        return (self,)

    @property
    def unsaved(self) -> Sequence[Loss]:
        return [Loss(f"The {self.noun} that you edited will be lost.")] * (self.draft != self._kept)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def close(self) -> None:
        self.notice = None

    def keep(self) -> None:
        """The draft now exists somewhere else."""
        self._kept = self.draft

    def change(self, draft: Draft, news: str = "") -> None:
        if draft != self.draft:
            self._past.append(self.draft)
            self._undone = []
        self._show(draft, news)

    def scene(self, states: Mapping[int, str], alarms: Mapping[int, str]) -> Scene:
        faces = (
            Face(
                cid,
                states.get(cid, "default"),
                self.draft.units.get(cid),
                cursor=cid == self.cursor,
                alarm=alarms.get(cid, ""),
                draggable=cid in self.draft.units,
            )
            for cid in TILES
        )
        return Scene(tuple(faces), self.near, self.named, self.reach(self.draft.board))

    def press(self, key: Key) -> bool:
        if key.name in ("Undo", "Redo"):
            (self.on_edit_undo if key.name == "Undo" else self._redo)()
        elif not self.hears(key):
            return False
        elif key.name in map(str, self.heights):
            self.on_brush_height(key.name)
            self._paint(self.cursor, self.brush)
        elif key.name in ("Delete", "Backspace"):
            self._paint(self.cursor, None)
        elif key.name.lower() == "t":
            self.on_brush_crown()
        else:
            return self.walk(key)
        return True

    def on_tile(self, tile: str) -> None:
        """Painting a unit over its like takes it away."""
        cid = tile_of(tile)
        again = self.draft.units.get(cid) == self.brush
        self._paint(cid, None if self.erasing or again else self.brush)

    def on_tile_back(self, tile: str) -> None:
        self._paint(tile_of(tile), None)

    def on_lift(self, tile: str) -> None:
        self.cursor, self.pointed = tile_of(tile), None

    def on_drop(self, tile: str) -> None:
        units = dict(self.draft.units)
        if (cid := tile_of(tile)) in self.tiles and (unit := units.pop(self.cursor, None)):
            self.cursor = cid
            news = f"{tile_name(cid)}: {words.unit_name(unit)}."
            self.change(self.draft._replace(units=units | {cid: unit}), news)

    def on_drop_nowhere(self) -> None:
        """The unit stays where it was."""

    def on_brush_height(self, height: str) -> None:
        brush = self.brush._replace(p=one_of(self.heights, height, "height"))
        self.take_up(brush._replace(s=0) if brush.fault else brush)

    def on_brush_crown(self) -> None:
        self.take_up(self.brush._replace(s=0, tribun=not self.brush.tribun))

    def on_brush_erase(self) -> None:
        self.erasing = not self.erasing

    def on_edit_undo(self) -> None:
        if self._past:
            self._undone.append(self.draft)
            self._show(self._past.pop(), "Undone.")

    def on_edit_copy(self) -> None:
        def done(copied: bool) -> None:
            if copied:
                self.keep()
            self.notice = COPY_NOTES[copied].en
            self.host.announce(self.notice)

        self.host.copy(self.text, done)

    def take_up(self, brush: Unit) -> None:
        self.brush, self.erasing = brush, False
        self.host.announce(f"Brush: {words.unit_name(brush)}.")

    def _paint(self, cid: int, unit: Unit | None) -> None:
        """A side has one tribun, so a crown moves it, and is then put down."""
        self.cursor = cid
        units = {tile: each for tile, each in self.draft.units.items() if tile != cid}
        if unit and unit.tribun:
            units = {t: u for t, u in units.items() if not (u.tribun and u.colour == unit.colour)}
            self.brush = unit._replace(tribun=False)
        units |= {cid: unit} if unit else {}
        self.change(self.draft._replace(units=units), f"{tile_name(cid)}: {words.unit_name(unit)}.")

    def _redo(self) -> None:
        if self._undone:
            self._past.append(self.draft)
            self._show(self._undone.pop(), "Redone.")

    def _show(self, draft: Draft, news: str) -> None:
        self.draft, self.pointed = draft, None
        self.typed = self.problem = self.notice = None
        self.host.announce(f"{news} {self.verdict}".strip())
