"""The 91 tiles as a component: the click machine, its shortcuts, and what is marked on them.

It knows no game. Its owner shows it positions, and is handed the words that the player submits.
"""

from collections.abc import Callable, Sequence

from parlour.kit.host import Host
from parlour.kit.page import Key, one_of
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.rules import Played
from parlour.tribun.engine.units import HEIGHTS
from parlour.tribun.fsm import TileFsm, clicks_for, shortcuts
from parlour.tribun.fsm.own import OwnSecondary
from parlour.tribun.page import words
from parlour.tribun.page.scene import Marks, compose
from parlour.tribun.page.sketch import Sketch
from parlour.tribun.page.surface import CURSOR, Surface, tile_of
from parlour.tribun.page.views.board import Scene

__all__ = ["CURSOR", "Tiles"]


class Tiles(Surface):
    def __init__(
        self,
        host: Host,
        position: Position,
        submit: Callable[[int], object],
        *,
        playable: bool = True,
        aimed: Callable[[int], object] = lambda word: None,
    ) -> None:
        """`aimed` hears of each word that Submit would give."""
        super().__init__(host)
        self._submit, self._aimed = submit, aimed
        self.quick_transition = False
        self.at_once = False
        """Whether an action that is the only option needs no Submit."""
        self.attackers: tuple[int, ...] = ()
        """The colours whose strength is shown on each tile."""
        self._dropped: tuple[Position, int] | None = None
        self.show(position, playable=playable)

    def show(
        self, position: Position, *, playable: bool = True, last: Played | None = None
    ) -> None:
        """Go to Idle on a position, with the last move marked."""
        self.position, self.last = position, last
        self.ui = TileFsm(position, quick_transition=self.quick_transition) if playable else None
        self.units = position.units()
        self.route: Sequence[int] = ()
        """Tiles to number, in the order that they are to be clicked."""
        self.threatened: int | None = None
        self.sketches: tuple[Sketch, ...] = ()
        """Actions to draw, other than the last."""
        self.offers: tuple[int, ...] = ()
        """What a drag could mean, if it could mean several things."""
        self._arriving = False
        self.pointed = None
        self._lifted: int | None = None
        self._stroke: int | None = None
        """The tile that a stroke is over, while it shares out a split."""

    def follow(self, other: "Tiles") -> None:
        """Take on the player's settings."""
        self.named, self.at_once = other.named, other.at_once
        self.quick_transition = other.quick_transition

    def animate(self) -> None:
        """Slide in what the last move placed, unless the player has carried it there."""
        self._arriving = self.last is not None and (self.last.met, self.last.word) != self._dropped
        self._dropped = None

    def suggest(self, word: int) -> None:
        """Number the clicks that make this word, from a clean board."""
        self.on_cancel()
        self.route = clicks_for(self.position, word)
        self.cursor = self.route[0]

    def click(self, cid: int, d: int = +1) -> None:
        self.cursor, self.pointed = cid, None
        if self.ui:
            self._become(self.ui.click(cid, d))
            if self.at_once and d > 0 and shortcuts.sole_option(self.ui) is not None:
                self.on_submit()

    def on_tile(self, cid: str) -> None:
        self.click(tile_of(cid), +1)

    def on_tile_back(self, cid: str) -> None:
        """Where there is nothing to step back through, holding a unit shows its reach."""
        choosing = self.choosing
        self.click(tile_of(cid), -1)
        if not (choosing and self.choosing):
            self.pointed = self.cursor

    def on_point(self, tile: str | None = None) -> None:
        super().on_point(None if self.choosing else tile)

    def on_lift(self, tile: str) -> None:
        """A drag from a unit that is being split is a stroke, and any other carries the unit."""
        self.cursor, self.pointed = tile_of(tile), None
        if not (ui := self.ui):
            return
        if isinstance(ui.state, OwnSecondary) and ui.state.origin == self.cursor:
            self._stroke = self.cursor
        else:
            self._become(ui.cancel().click(self.cursor))
            self._lifted = self.cursor

    def on_sow(self, tile: str) -> None:
        if self.ui and self._stroke not in (None, cid := tile_of(tile)):
            self._stroke = cid
            self._become(shortcuts.sow(self.ui, cid))

    def on_drop(self, tile: str | None = None) -> None:
        origin, self._lifted, self._stroke = self._lifted, None, None
        target = None if tile is None else tile_of(tile)
        if self.ui is None or origin is None or origin == target:
            return
        if target is None or not (offers := shortcuts.offers(self.ui, origin, target)):
            self.on_cancel()
            return
        self._become(shortcuts.select(self.ui, offers[0]))
        self.cursor, self._dropped = target, (self.position, offers[0])
        if len(offers) > 1:
            self.offers = offers
            names = (words.offer(self.position, word) for word in offers)
            self.host.announce(f"Choose one: {'; '.join(names)}.")
        elif self.at_once:
            self.on_submit()

    def on_drop_nowhere(self) -> None:
        self.on_drop()

    def on_offer(self, word: str) -> None:
        self._submit(one_of(self.offers, word, "action on offer"))

    def on_amount(self, amount: str) -> None:
        if self.ui and (cid := self.ui.cycling) is not None:
            self._become(shortcuts.give(self.ui, cid, one_of((0, *HEIGHTS), amount, "amount")))

    def on_quick(self, setting: str) -> None:
        self.quick_transition = setting == "on"
        if self.ui:
            self.ui = TileFsm(self.position, quick_transition=self.quick_transition)
            self.offers = ()

    def on_at_once(self, setting: str) -> None:
        self.at_once = setting == "on"

    def on_coordinates(self, setting: str) -> None:
        self.named = setting == "on"

    def on_back(self) -> None:
        """A right click on the tile that is being cycled, for those who have no right button."""
        if self.ui and self.ui.cycling is not None:
            self.click(self.ui.cycling, -1)

    def on_cancel(self) -> None:
        self.pointed = None
        if self.ui:
            self._become(self.ui.cancel())

    def on_submit(self) -> None:
        if self.ui and self.ui.pending is not None:
            self._submit(self.ui.pending)

    def press(self, key: Key) -> bool:
        """Escape belongs to the board wherever the focus is."""
        if key.name == "Escape":
            self.on_cancel()
            return True
        if not self.hears(key):
            return False
        if key.name == " ":
            self.on_submit()
        elif key.name == "Enter" and key.shift and key.target:
            self.click(self.cursor, -1)
        else:
            return self.walk(key)
        return True

    @property
    def choosing(self) -> bool:
        return bool(self.ui and self.ui.selected)

    def height(self, colour: int) -> int:
        """Of all that side's primaries together."""
        return sum(unit.p for unit in self.units.values() if unit.colour == colour)

    def scene(self) -> Scene:
        marks = Marks(
            self.cursor,
            self.last,
            self._arriving,
            tuple(self.route),
            self.threatened,
            self.sketches,
            self.attackers,
            self._lifted,
        )
        faces, overlay = compose(self.position, self.ui, marks, self.reach(self.position.board))
        return Scene(faces, self.near, self.named and not self.attackers, overlay)

    def _become(self, ui: TileFsm) -> None:
        if ui != self.ui:
            self.ui, self.offers, self._arriving, self._dropped = ui, (), False, None
            self.host.announce(words.selection(words.description(ui)))
            if ui.pending is not None:
                self._aimed(ui.pending)
