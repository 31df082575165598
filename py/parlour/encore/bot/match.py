"""Seeded games between computer players, each watched for a crash, a stall or a lost card."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from parlour.encore.bot.player import choose_command
from parlour.encore.cards import Deck
from parlour.encore.engine.commands import Command
from parlour.encore.engine.game import GameSession
from parlour.encore.engine.state import ENERGY_CARDS
from parlour.encore.engine.view import View

__all__ = ["PLAYERS", "Entrant", "Tally", "audit", "play_game", "play_match"]

MOST_COMMANDS = 20_000
COMMANDS_BETWEEN_AUDITS = 25

Player = Callable[[GameSession, int, Random], Command]


class Entrant(NamedTuple):
    player: Player
    deck: Deck


class FaultError(Exception):
    """Something that no game should do."""


@dataclass
class Tally:
    """The games of a match, counted for its first entrant."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    turns: int = 0
    faults: dict[int, str] = field(default_factory=dict)  # By seed.

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.wins + other.wins,
            self.losses + other.losses,
            self.draws + other.draws,
            self.turns + other.turns,
            self.faults | other.faults,
        )

    @property
    def finished(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def win_rate(self) -> float:
        return self.wins / max(1, self.finished)

    @property
    def mean_turns(self) -> float:
        return self.turns / max(1, self.finished)


def _bot(game: GameSession, seat: int, chance: Random) -> Command:
    return choose_command(game.view(seat), seed=chance.getrandbits(32))


def _random(game: GameSession, seat: int, chance: Random) -> Command:
    if not (commands := game.legal_commands(seat)):
        raise FaultError(f"stalled: seat {seat} must act, and has no legal command")
    return chance.choice(commands)


PLAYERS: dict[str, Player] = {"bot": _bot, "random": _random}


def play_match(one: Entrant, other: Entrant, seeds: Iterable[int]) -> Tally:
    """A game for each seed. An odd seed swaps the seats, so a seed alone repeats its game."""
    tally = Tally()
    for seed in seeds:
        seat = seed % 2
        try:
            game = play_game((other, one) if seat else (one, other), seed)
        except FaultError as fault:
            tally.faults[seed] = str(fault)
        except Exception as error:  # One crash should not hide what the other games would show.
            tally.faults[seed] = f"crashed: {error!r}"
        else:
            tally.wins += game.winner == seat
            tally.losses += game.winner == 1 - seat
            tally.draws += game.winner is None
            tally.turns += game.view(None)["turn"]
    return tally


def play_game(entrants: Sequence[Entrant], seed: int) -> GameSession:
    """The finished game between the entrants, by seat."""
    game = GameSession(entrants[0].deck, entrants[1].deck, seed=seed)
    chance = Random(f"players {seed}")
    for count in range(MOST_COMMANDS):
        if game.over or count % COMMANDS_BETWEEN_AUDITS == 0:
            for seat, entrant in enumerate(entrants):
                audit(game.view(seat), seat, entrant.deck)
        if game.over:
            return game
        if (actor := game.actor) is None:
            raise FaultError("stalled: the game is not over, and nobody is to act")
        command = entrants[actor].player(game, actor, chance)
        if not (result := game.submit(actor, command)).accepted:
            raise FaultError(f"{command} was refused: {result.reason}")
    raise FaultError(f"stalled: no result after {MOST_COMMANDS:,} commands")


def audit(view: View, seat: int, deck: Deck) -> None:
    """The cards that a seat sees of its own, and those in its decks, must be those it brought."""
    side = view["players"][seat]
    placed = [*side["hand"], *side["live"], *side["success"], *side["waiting_room"]]
    placed += [*side["resolution"], *filter(None, side["stage"].values())]
    brought = Counter(card.id for card in deck.cards)
    if extra := Counter(seen["card"] or "" for seen in placed) - brought:
        raise FaultError(f"seat {seat} has a copy too many of {next(iter(extra))}")
    if (total := len(placed) + side["deck"]) != len(deck.cards):
        raise FaultError(f"seat {seat} has {total} cards of {len(deck.cards)}")
    energy = side["energy_deck"] + side["energy_active"] + side["energy_waiting"]
    if energy != ENERGY_CARDS:
        raise FaultError(f"seat {seat} has {energy} energy cards of {ENERGY_CARDS}")
