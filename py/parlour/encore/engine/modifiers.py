"""How modifiers add up, and which ones a constant ability may give. Nothing here reads a table."""

import operator
from collections.abc import Iterator

from parlour.encore.cards import abilities as data
from parlour.encore.cards.terms import Stat
from parlour.encore.engine import view
from parlour.encore.engine.state import Modifier

Guards = tuple[tuple[data.If, bool], ...]


def combined(base: int, modifiers: list[Modifier]) -> int:
    """The newest "becomes" sets the base; then come plus and minus."""
    change = 0
    for modifier in sorted(modifiers, key=operator.attrgetter("since")):
        if modifier.becomes:
            base = modifier.amount
        else:
            change += modifier.amount
    return base + change


def combined_by_colour(counts: view.Hearts, modifiers: list[Modifier]) -> view.Hearts:
    for heart in dict.fromkeys(modifier.heart for modifier in modifiers):
        counts[heart] = combined(counts.get(heart, 0), [m for m in modifiers if m.heart == heart])
    return {heart: count for heart, count in counts.items() if count > 0}


def constant_steps(
    steps: tuple[data.Step, ...], stat: Stat, guards: Guards = ()
) -> Iterator[tuple[data.Modify, Guards]]:
    """Each change to `stat`, with the way that every `If` around it has to turn out."""
    for step in steps:
        if isinstance(step, data.If):
            yield from constant_steps(step.then, stat, (*guards, (step, True)))
            yield from constant_steps(step.otherwise, stat, (*guards, (step, False)))
        elif isinstance(step, data.Modify) and step.stat is stat:
            yield step, guards
