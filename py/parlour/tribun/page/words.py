"""What the page says, on the screen and aloud."""

from parlour.tribun.fsm import Description
from parlour.tribun.game import Ending, Outcome
from parlour.tribun.notation import action_text
from parlour.tribun.position import Position
from parlour.tribun.units import COLOUR_NAMES, Unit

SIDES = ("Black", "White")

_REASONS = {
    Ending.TRIBUN_ATTACKED: "{loser}’s tribun was attacked.",
    Ending.RESIGNATION: "{loser} resigned.",
    Ending.NO_LEGAL_ACTION: "{loser} has no legal action.",
    Ending.OUT_OF_TIME: "{loser} ran out of time.",
    Ending.GAME_TIME: "The game’s time is used up.",
    Ending.AGREEMENT: "Both players agreed to it.",
}


def unit_name(unit: Unit | None) -> str:
    if unit is None:
        return "empty"
    slave = f" on a slave of {unit.s}" if unit.s else ""
    return f"{COLOUR_NAMES[unit.colour]} {'tribun ' * unit.tribun}{unit.p}{slave}"


def verdict(outcome: Outcome) -> str:
    return "Draw" if outcome.winner is None else f"{SIDES[outcome.winner]} wins"


def reason(outcome: Outcome) -> str:
    loser = "" if outcome.winner is None else SIDES[1 - outcome.winner]
    return _REASONS[outcome.reason].format(loser=loser)


def standing(position: Position, outcome: Outcome | None) -> str:
    if outcome:
        return f"{verdict(outcome)}. {reason(outcome)}"
    return f"{SIDES[position.turn]} to move."


def deed(word: int) -> str:
    """A word's text, with the signs that a screen reader would mangle spelled out."""
    text = action_text(word).replace("=x", " kills with its slave on ")
    signs = {"-": " to ", "=": " with its slave to ", "x": " kills ", "#": " attacks ", ":": " "}
    return text.translate(str.maketrans(signs))


def option(told: Description) -> str | None:
    return told.option and "Option {} of {}".format(*told.option)


def selection(told: Description) -> str:
    parts = (told.action, option(told), told.obstacle, told.next_click)
    return " ".join(f"{part.rstrip('.')}." for part in parts if part)
