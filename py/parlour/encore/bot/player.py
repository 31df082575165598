"""From a projection to a command, at each level. What does the thinking is late code."""

from collections.abc import Mapping
from random import Random

from parlour.encore.cards import Card, Deck
from parlour.encore.engine.commands import Command
from parlour.encore.engine.view import View
from parlour.kit.errors import InputError
from parlour.kit.job import finish
from parlour.session import Thinking

__all__ = ["LEVELS", "choose_command", "thinking"]

LEVELS = (1, 2, 3)

Cards = Mapping[str, Card]


def choose_command(
    view: View, seed: int = 0, cards: Cards | None = None, level: int = 2, deck: Deck | None = None
) -> Command:
    """The computer's command for the seat whose view this is, which must be the one to act.

    The same view and seed give the same command. `cards` is for games with another card set.
    `deck` is the seat's own, which level 3 otherwise guesses from the cards that it has seen.
    """
    return finish(thinking(view, seed, cards, level, deck))


def thinking(
    view: View, seed: int = 0, cards: Cards | None = None, level: int = 2, deck: Deck | None = None
) -> Thinking[Command]:
    """`choose_command`, in steps of a few milliseconds."""
    from parlour.encore.bot.beginner import as_a_beginner
    from parlour.encore.bot.habit import by_habit
    from parlour.encore.bot.outlook import outlook_of

    if type(level) is not int or level not in LEVELS:
        raise InputError(f"the level is from 1 to {LEVELS[-1]}, not {level!r:.40}")
    outlook, chance = outlook_of(view, cards, deck), Random(seed)
    if level == 3:
        from parlour.encore.bot.search import by_search

        return (yield from by_search(outlook, deck, chance))
    return as_a_beginner(outlook, chance) if level == 1 else by_habit(outlook, chance)
