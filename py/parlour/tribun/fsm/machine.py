"""The machine as a value: a position, a state, and the rules that hold in every state."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property
from types import MappingProxyType

from parlour.kit.errors import InputError
from parlour.tribun.engine.hexes import check_tile, tile_name
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.units import Unit
from parlour.tribun.fsm.empty import Empty
from parlour.tribun.fsm.idle import Idle
from parlour.tribun.fsm.index import MoveIndex, index_of
from parlour.tribun.fsm.own import OwnSecondary
from parlour.tribun.fsm.preview import after_action, after_combining, after_splitting
from parlour.tribun.fsm.state import State

__all__ = ["TileFsm"]

_IDLE = Idle()


@dataclass(frozen=True, repr=False)
class TileFsm:
    """A selection in a position. Each new position gets a new machine, which starts in Idle.

    With `on_turn=False`, for a player who waits or watches, no tile is clickable.
    """

    position: Position
    quick_transition: bool = False
    _: KW_ONLY
    on_turn: bool = True
    state: State = _IDLE
    _last_changed: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.position, Position):
            raise InputError(f"the machine needs a Position, not {type(self.position).__name__}")

    def click(self, cid: int, d: int = +1) -> "TileFsm":
        """`d` is +1 for a left click or a tap, and -1 for a right click."""
        check_tile(cid)
        if type(d) is not int or d not in (+1, -1):
            raise InputError(f"a click's direction is +1 or -1, not {d!r:.20}")
        if cid in self.clickable:
            return self._become(self.state.click(self.moves, cid, d), cid)
        if self.quick_transition and cid in self.selectable:
            return self.cancel().click(cid, d)
        return self.cancel()

    def cancel(self) -> "TileFsm":
        return self._become(_IDLE, None)

    @property
    def moves(self) -> MoveIndex:
        return index_of(self.position)

    @property
    def state_name(self) -> str:
        return self.state.name

    @cached_property
    def clickable(self) -> frozenset[int]:
        return self.state.clickable(self.moves) if self.on_turn else frozenset()

    @property
    def selected(self) -> frozenset[int]:
        return self.state.selected

    @cached_property
    def interactable(self) -> frozenset[int]:
        return frozenset() if self.state == _IDLE else self.clickable - self.selected

    @property
    def selectable(self) -> frozenset[int]:
        """The tiles that are clickable in Idle, whatever the state is now."""
        return self.moves.starts if self.on_turn else frozenset()

    @cached_property
    def pending(self) -> int | None:
        """The word to submit. It is always legal."""
        word = self.state.word(self.moves)
        return word if word is not None and word in self.moves.legal else None

    @cached_property
    def cycling(self) -> int | None:
        """The tile last clicked, if further clicks on it would step through options."""
        cid = self._last_changed
        if cid is None:
            return None
        if isinstance(self.state, Empty | OwnSecondary):
            return cid if cid in self.interactable else None
        return cid if self.pending is not None and self.click(cid) != self else None

    @cached_property
    def preview(self) -> Mapping[int, Unit]:
        """Every unit of the board that the selection would leave."""
        return MappingProxyType(self._build_preview())

    @cached_property
    def previewed(self) -> frozenset[int]:
        """The tiles on which the preview differs from the real board."""
        return frozenset(cid for cid, _ in self.preview.items() ^ self.moves.units.items())

    def __repr__(self) -> str:
        tiles = map(tile_name, sorted(self.selected))
        return f"<TileFsm {' '.join([self.state_name, *tiles])}>"

    def _become(self, state: State, clicked: int | None) -> "TileFsm":
        return self if state == self.state else replace(self, state=state, _last_changed=clicked)

    def _build_preview(self) -> dict[int, Unit]:
        state, position = self.state, self.position
        if isinstance(state, Empty):
            return after_combining(position, state.centre, state.shares)
        if isinstance(state, OwnSecondary):
            backstabb = state.is_backstabb(self.moves.units[state.origin])
            return after_splitting(position, state.origin, state.shares, backstabb=backstabb)
        word = state.word(self.moves)
        return position.units() if word is None else after_action(position, word)
