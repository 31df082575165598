"""A game in progress. Clicks, bots, remote guests, the console and tests all enter by `submit`."""

from dataclasses import dataclass

from parlour.kit.door import Door
from parlour.kit.errors import InputError
from parlour.tribun.engine import actions
from parlour.tribun.engine.actions import DrawKind, EndReason, Opcode
from parlour.tribun.engine.notation import action_text, diagram, parse_action
from parlour.tribun.engine.position import Position
from parlour.tribun.engine.state import (
    Ending,
    Outcome,
    State,
    player_refusal,
    referee_refusal,
    state_after,
)
from parlour.tribun.engine.units import COLOUR_NAMES, check_colour

__all__ = ["Ending", "Event", "GameController", "Outcome", "Result", "State"]


@dataclass(frozen=True)
class Result:
    """What came of a command. `word` is the one that was tried, or that was taken back."""

    word: int | None = None
    reason: str | None = None

    @property
    def accepted(self) -> bool:
        return self.reason is None

    def __bool__(self) -> bool:
        return self.accepted

    def __repr__(self) -> str:
        if self.reason:
            return f"<refused: {self.reason}>"
        return "<accepted>" if self.word is None else f"<accepted: {action_text(self.word)}>"


@dataclass(frozen=True)
class Event:
    """A command as a line of Python, the position that it met, and what came of it."""

    command: str
    before: Position
    result: Result


class GameController(Door[Event]):
    """Holds the state and its history. A seat is a colour: 0 for black, 1 for white."""

    def __init__(self, position: Position | None = None) -> None:
        super().__init__()
        self._begin(Position.start() if position is None else position)

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def position(self) -> Position:
        return self.state.position

    @property
    def start(self) -> Position:
        return self._states[0].position

    @property
    def words(self) -> tuple[int, ...]:
        """Every word that stands, DRAW and END included."""
        return tuple(self._words)

    @property
    def positions(self) -> tuple[Position, ...]:
        """The start, then the position after each word: `words[n]` met `positions[n]`."""
        return tuple(state.position for state in self._states)

    @property
    def ply(self) -> int:
        return len(self._words)

    @property
    def offer_by(self) -> int | None:
        return self.state.offer_by

    @property
    def blocked(self) -> int | None:
        """The colour whose offer was declined, until the other makes one."""
        return self.state.blocked

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    @property
    def over(self) -> bool:
        return self.outcome is not None

    @property
    def winner(self) -> int | None:
        return outcome.winner if (outcome := self.outcome) else None

    @property
    def can_undo(self) -> bool:
        return bool(self._words)

    def legal_actions(self) -> frozenset[int]:
        """The board actions of the colour to move. A finished game has none."""
        return frozenset() if self.over else self.position.legal_actions()

    def refusal(self, seat: int, action: int | str) -> str | None:
        """Why `submit` would refuse this, or None if it would not."""
        return player_refusal(self.state, check_colour(seat, "seat"), _word(action))

    def submit(self, seat: int, action: int | str) -> Result:
        """A player's board action, DRAW or resignation, as a word or as text."""
        seat, word = check_colour(seat, "seat"), _word(action)
        text = f'"{action_text(word)}"'
        by_author = seat == self._author(word)
        command = f"game.play({text})" if by_author else f"game.submit({seat}, {text})"
        return self._attempt(command, word, player_refusal(self.state, seat, word))

    def play(self, action: int | str) -> Result:
        """Submit for the colour to move, or for the one that a DRAW or END names."""
        word = _word(action)
        return self.submit(self._author(word), word)

    def offer_draw(self, seat: int | None = None) -> Result:
        return self.play(actions.draw(DrawKind.OFFER, _seat(seat, self.position.turn)))

    def retract_draw(self, seat: int | None = None) -> Result:
        return self.play(actions.draw(DrawKind.RETRACT, _seat(seat, self.offer_by or 0)))

    def accept_draw(self, seat: int | None = None) -> Result:
        return self.play(actions.draw(DrawKind.ACCEPT, _seat(seat, 1 - (self.offer_by or 0))))

    def decline_draw(self, seat: int | None = None) -> Result:
        return self.play(actions.draw(DrawKind.DECLINE, _seat(seat, 1 - (self.offer_by or 0))))

    def resign(self, seat: int | None = None) -> Result:
        return self.play(actions.end(EndReason.RESIGN, _seat(seat, self.position.turn)))

    def referee(self, action: int | str) -> Result:
        """End the game for a reason that no player may give: END 1, 2 or 3.

        A side with no action has lost at once. END 1 only writes that into the history.
        """
        word = _word(action)
        reason = referee_refusal(self.state, word)
        return self._attempt(f'game.referee("{action_text(word)}")', word, reason)

    def undo(self) -> Result:
        """Take back the last word, of whatever kind."""
        before, result = self.position, Result(reason="nothing to undo")
        if self._words:
            self._states.pop()
            result = Result(self._words.pop())
        return self._commit("game.undo()", before, result)

    def load(self, position: Position) -> Result:
        """Start afresh from a position. The log and the watchers stay."""
        before = self.position
        self._begin(position)
        return self._commit(f"game.load({_expression_for(position)})", before, Result())

    def restart(self) -> Result:
        return self.load(self.start)

    def __repr__(self) -> str:
        if self.over:
            return f"{diagram(self.position.board)}\n{self.outcome}"
        offer = "" if self.offer_by is None else f"; {COLOUR_NAMES[self.offer_by]} offers a draw"
        return f"{self.position!r}{offer}"

    def _begin(self, position: Position) -> None:
        if not isinstance(position, Position):
            raise InputError(f"expected a Position, not {type(position).__name__}")
        self._states = [State(position)]
        self._words: list[int] = []

    def _author(self, word: int) -> int:
        action = actions.decode(word)
        return action.colour if action.opcode >= Opcode.DRAW else self.position.turn

    def _attempt(self, command: str, word: int, reason: str | None) -> Result:
        before = self.position
        if reason is None:
            self._states.append(state_after(self.state, word))
            self._words.append(word)
        return self._commit(command, before, Result(word, reason))

    def _commit(self, command: str, before: Position, result: Result) -> Result:
        self._report(command, Event(command, before, result))
        return result


def _word(action: int | str) -> int:
    return parse_action(action) if isinstance(action, str) else actions.check_word(action)


def _seat(seat: int | None, default: int) -> int:
    return default if seat is None else check_colour(seat, "seat")


def _expression_for(position: Position) -> str:
    if position == Position.start(position.turn):
        return f"tribun.Position.start({position.turn})"
    return f'tribun.Position.parse("{position}")'
