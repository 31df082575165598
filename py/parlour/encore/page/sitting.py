"""A game at this device: whose view is on the screen, and when the computer moves."""

from collections.abc import Callable
from typing import Literal

from parlour.encore import Deck, Event, GameSession
from parlour.encore.bot import choose_command
from parlour.encore.engine.commands import Answer, Command, DeskCommand, Undo
from parlour.encore.engine.view import Reason, Source, View
from parlour.kit.host import Cancel, Host

Mode = Literal["computer", "pass", "remote", "desk"]
Vantage = Literal["actor", "0", "1", "spectator"]

PERSON, COMPUTER = 0, 1
PAUSE_MS = 550
READING_PAUSES = 3
"""How many pauses the computer takes over an ability, whose text is on show meanwhile."""


class Sitting:
    """`show` is given each new projection, and nothing else about the game reaches the screen."""

    game: GameSession
    view: View

    def __init__(self, host: Host, mode: Mode, show: Callable[[View], None]) -> None:
        self.mode = mode
        self.vantage: Vantage = "actor"
        self._host = host
        self._show = show
        self._holder: int | None = None
        self._last_mover: int | None = None
        self._read: Source | None = None
        self._stumbled = False
        self._cancel_thought: Cancel = lambda: None
        self._unwatch: Cancel = lambda: None

    def deal(self, decks: tuple[Deck, Deck], seed: int | None) -> GameSession:
        mode = self.mode
        self.game = GameSession(*decks, seed=seed, undo=mode != "remote", desk=mode == "desk")
        self._unwatch = self.game.watch(self._on_command)
        return self.game

    @property
    def covered(self) -> bool:
        """Whether the device has to change hands before anyone's cards are shown."""
        return self.mode == "pass" and self.view["seat"] is None and not self.game.over

    def refresh(self) -> None:
        self._cancel_thought()
        if self._holder != self.game.actor:
            self._holder = None
        self.view = self.game.view(self._viewer())
        if self._shared:
            self.view["can_undo"] = self._may_undo()
        if self.mode == "computer" and self.game.actor == COMPUTER:
            self._let_the_computer_act()
        self._show(self.view)
        self._host.redraw()

    def send(self, command: Command) -> Reason | None:
        """Submit for whoever is looking. A refusal gives its reason."""
        seat = self.view["seat"]
        if isinstance(command, DeskCommand) and seat is None:
            seat = self.game.actor
        if isinstance(command, Undo) and self._shared:
            if not self._may_undo():
                return "nothing_to_undo"
            seat = self._last_mover
        if seat is None:
            return "not_your_turn"
        if self._accepts_for_the_computer(command):
            seat = COMPUTER
        return self.game.submit(seat, command).code

    def recover(self) -> None:
        self.refresh()

    def on_reveal(self) -> None:
        self._holder = self.game.actor
        self.refresh()

    def cover(self) -> None:
        self._holder = None
        self.refresh()

    def close(self) -> None:
        self._cancel_thought()
        self._unwatch()

    @property
    def _shared(self) -> bool:
        return self.mode in ("pass", "desk")

    def _may_undo(self) -> bool:
        """Where two people share a device, only the last step can be taken back.

        Whoever has just been handed the device cannot take back the other player's.
        """
        mover = self._last_mover
        return mover is not None and (self.mode == "desk" or self._holder in (None, mover))

    def _on_command(self, event: Event) -> None:
        if event.result.accepted:
            self._last_mover = None if isinstance(event.command, Undo) else event.seat
        self.refresh()

    def _viewer(self) -> int | None:
        if self.mode in ("computer", "remote"):
            return PERSON
        if self.mode == "pass":
            return self._holder
        return {"actor": self.game.actor, "0": 0, "1": 1, "spectator": None}[self.vantage]

    def _let_the_computer_act(self) -> None:
        prompt = self.view["prompt"]
        if prompt and prompt["kind"] == "result":
            # Its results are public, and wait for the person, who is the one reading them.
            self.view = {**self.view, "actor": PERSON, "prompt": {**prompt, "seat": PERSON}}
        else:
            reading = prompt and prompt["source"] and prompt["source"] != self._read
            pause = PAUSE_MS * (READING_PAUSES if reading else 1)
            self._read = prompt["source"] if prompt else None
            self._cancel_thought = self._host.after(pause, self._think)

    def _accepts_for_the_computer(self, command: Command) -> bool:
        borrowed = self.mode == "computer" and self.game.actor != self.view["actor"]
        return borrowed and isinstance(command, Answer)

    def _think(self) -> None:
        """After a fault in its thinking, the computer takes any legal step rather than stall."""
        stumbled, self._stumbled = self._stumbled, True
        game = self.game
        command = (
            game.legal_commands(COMPUTER)[0] if stumbled else choose_command(game.view(COMPUTER))
        )
        result = game.submit(COMPUTER, command)
        if not result.accepted:
            raise RuntimeError(f"the computer's command was refused: {result.reason}")
        self._stumbled = False
