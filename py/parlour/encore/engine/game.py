"""A game in progress. Pages, bots, remote guests, the console and tests all enter by `submit`."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import SystemRandom
from typing import NamedTuple

from parlour.encore.cards import Deck
from parlour.encore.engine.commands import Command, DeskCommand, Undo
from parlour.encore.engine.projector import Journal, project
from parlour.encore.engine.referee import Moment, Referee
from parlour.encore.engine.results import Result
from parlour.encore.engine.state import State
from parlour.encore.engine.turn import new_game
from parlour.encore.engine.view import Entry, Outcome, Reason, View
from parlour.kit.door import Door
from parlour.kit.errors import InputError

_SHOWING = ("draw", "look", "reveal", "cheer", "show_lives", "play")


@dataclass(frozen=True)
class Event:
    """A command, who gave it, and what came of it. It is no projection: show it to no opponent."""

    seat: int
    command: Command
    result: Result


class _Mark(NamedTuple):
    """The table just before a seat's last command."""

    moment: Moment
    log_length: int
    result: Entry | None


class GameSession(Door[Event]):
    """Two decks, a seed and the commands so far. With no seed, the system's randomness is used.

    `undo` allows one-step undo, and `desk` the test desk's commands. Half decks make a quick game.
    """

    def __init__(
        self,
        deck_a: Deck,
        deck_b: Deck,
        seed: int | None = None,
        *,
        undo: bool = True,
        desk: bool = False,
    ) -> None:
        if seed is not None and not isinstance(seed, int):
            raise InputError(f"a seed must be a whole number, not {type(seed).__name__}")
        seed = SystemRandom().getrandbits(128) if seed is None else seed
        goal = _goal(deck_a, deck_b)
        self._begin(new_game((deck_a.cards, deck_b.cards), seed, goal), undo, desk)

    @classmethod
    def from_state(cls, state: State, *, undo: bool = True, desk: bool = False) -> "GameSession":
        """Play on from a table that was built by hand, from the opening of its phase."""
        session = cls.__new__(cls)
        session._begin(state, undo, desk)
        return session

    @property
    def seed(self) -> int:
        """For a replay. It gives away every shuffle, so it is in no view."""
        return self._referee.state.seed

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why, once the game is over."""
        outcome = self._referee.state.outcome
        return outcome.copy() if outcome else None

    @property
    def over(self) -> bool:
        return self._referee.state.outcome is not None

    @property
    def winner(self) -> int | None:
        """None for a draw, and until the game is over."""
        return outcome["winner"] if (outcome := self.outcome) else None

    @property
    def actor(self) -> int | None:
        """The seat that must act, or None once the game is over."""
        return self._referee.actor

    @property
    def can_undo(self) -> bool:
        """Whether `undo` would be accepted. A seat's own `can_undo` is in its view."""
        return bool(self._marks)

    @property
    def commands(self) -> tuple[tuple[int, Command], ...]:
        """Every accepted command with its seat, undos included."""
        return tuple(self._commands)

    def legal_commands(self, seat: int) -> Sequence[Command]:
        """Every choice that `seat` has now, but for conceding, undo and the test desk."""
        _check_seat(seat)
        return self._referee.legal_commands(seat)

    def refusal(self, seat: int, command: Command) -> str | None:
        """Why `submit` would refuse this, or None if it would not."""
        return Result(self._refusal(seat, command)).reason

    def submit(self, seat: int, command: Command) -> Result:
        """Carry out a command, or refuse it with a reason and change nothing."""
        result = Result(self._refusal(seat, command))
        if result.accepted:
            self._execute(seat, command)
        self._report(f"game.submit({seat}, encore.{command!r})", Event(seat, command, result))
        return result

    def undo(self) -> Result:
        """Submit `Undo()` for the seat that gave the last command."""
        return self.submit(self._commands[-1][0] if self._commands else 0, Undo())

    def view(self, seat: int | None, log_from: int = 0) -> View:
        """What `seat`, or with None a spectator, may know. The log starts at entry `log_from`."""
        if seat is not None:
            _check_seat(seat)
        if not isinstance(log_from, int) or log_from < 0:
            raise InputError("log_from must be a whole number, 0 or more")
        can_undo = seat in self._marks
        return project(
            self._referee, self._journal, seat, log_from, can_undo=can_undo, desk=self._has_desk
        )

    def __repr__(self) -> str:
        state, prompt = self._referee.state, self._referee.prompt
        successes = " to ".join(str(len(state.zone(seat, "success"))) for seat in (0, 1))
        if self.over:
            status = "a draw" if self.winner is None else f"seat {self.winner} won"
        else:
            task = prompt.purpose if prompt else "play or pass"
            status = f"{state.phase}, seat {self.actor} to act ({task})".replace("_", " ")
        return f"<Encore, turn {state.turn}: {status}; successes {successes}>"

    def _begin(self, state: State, undo: bool, desk: bool) -> None:
        super().__init__()
        self._referee = Referee(state)
        self._allows_undo, self._has_desk = undo, desk
        self._journal = Journal()
        self._journal.take(state.happenings)
        self._commands: list[tuple[int, Command]] = []
        self._marks: dict[int, _Mark] = {}

    def _refusal(self, seat: int, command: Command) -> Reason | None:
        _check_seat(seat)
        if not isinstance(command, Command) or type(command) in (Command, DeskCommand):
            raise InputError(f"expected a command such as Pass(), not {type(command).__name__}")
        if isinstance(command, Undo):
            if not self._allows_undo:
                return "undo_off"
            return None if seat in self._marks else "nothing_to_undo"
        if isinstance(command, DeskCommand) and not self._has_desk:
            return "desk_off"
        return self._referee.refusal(seat, command)

    def _execute(self, seat: int, command: Command) -> None:
        self._commands.append((seat, command))
        if isinstance(command, Undo):
            self._take_back(seat)
        else:
            if self._allows_undo:
                mark = _Mark(self._referee.moment, len(self._journal), self._journal.result)
                self._marks[seat] = mark
            self._referee.execute(seat, command)
        self._journal.take(self._referee.state.happenings)

    def _take_back(self, seat: int) -> None:
        mark = self._marks[seat]
        self._marks.clear()
        seen = any(map(_showed_a_card, self._journal.logs[None][mark.log_length :]))
        self._referee, self._journal.result = Referee.at(mark.moment), mark.result
        self._referee.state.record("undo", seat, seen=seen, back_to=mark.log_length)


def _showed_a_card(entry: Entry) -> bool:
    if entry["kind"] == "move":
        is_hidden = entry["origin"] in ("deck", "hand")
        return is_hidden and ("cards" in entry or entry["zone"] == "hand")
    return entry["kind"] in _SHOWING


def _goal(*decks: Deck) -> int:
    for deck in decks:
        if not isinstance(deck, Deck):
            kind = type(deck).__name__
            raise InputError(f"expected a deck from starter_decks or parse_deck, not {kind}")
    if decks[0].format is not decks[1].format:
        raise InputError("a full deck cannot meet a half deck; deck.half() makes one of the other")
    return decks[0].format.successes


def _check_seat(seat: object) -> None:
    if type(seat) is not int or seat not in (0, 1):
        raise InputError("a seat must be 0 or 1")
