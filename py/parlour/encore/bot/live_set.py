"""Choosing what to set: the lives most likely to win, and dead cards to cycle beside them."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from parlour.encore.bot.curve import DEAD, Planner
from parlour.encore.bot.odds import Pool, chance_to_meet, chance_to_win, imagine_cheers
from parlour.encore.bot.outlook import Outlook, expected_hearts
from parlour.encore.bot.worth import Appraiser
from parlour.encore.cards.model import Card, Kind
from parlour.encore.cards.terms import Stat

__all__ = ["choose_live_set"]

LIVES_WEIGHED = 6
PRICE_OF_A_LIVE = 0.13  # As a share of one success: a live that is spent must be found again.


def choose_live_set(outlook: Outlook, most: int, chance: Random) -> list[str]:
    lives = _best_lives(outlook, most, chance)
    rest = {id: card for id, card in outlook.hand.items() if id not in lives}
    keep = Planner(outlook).keep_worths(rest)
    # With no live left to play for, digging for one matters more than the turn after next.
    dead_below = DEAD if any(card.kind is Kind.LIVE for card in rest.values()) else 2.5 * DEAD
    # One live too many would fail the others with it.
    spare = [id for id in rest if not (lives and rest[id].kind is Kind.LIVE)]
    dead = sorted((id for id in spare if keep[id] < dead_below), key=keep.__getitem__)
    return [*lives, *dead][:most]


def _best_lives(outlook: Outlook, most: int, chance: Random) -> tuple[str, ...]:
    hand = outlook.hand
    lives = [id for id, card in hand.items() if card.kind is Kind.LIVE]
    if not lives:
        return ()
    lives = sorted(lives, key=lambda id: sum(hand[id].required.values()))[:LIVES_WEIGHED]
    pools = _pools(outlook, chance)
    choices = [each for size in range(most + 1) for each in combinations(lives, size)]
    return max(choices, key=lambda ids: _promise(outlook, [hand[id] for id in ids], pools))


def _pools(outlook: Outlook, chance: Random) -> list[Pool]:
    """Imagined heart pools, counting on the stage's Live Start abilities."""
    hearts, blades = 0.0, float(outlook.me["blades"])
    for slot, seen in outlook.me["stage"].items():
        if seen:
            member = Appraiser(outlook, outlook.printed(seen))
            hearts += member.live_start(slot, Stat.HEARTS)
            blades += member.live_start(slot, Stat.BLADES) + member.live_start(slot, Stat.CHEER)
    stage = {**outlook.me["hearts"], "promised": int(hearts)}
    return imagine_cheers(stage, int(blades), outlook.met, chance)


def _promise(outlook: Outlook, lives: Sequence[Card], pools: list[Pool]) -> float:
    """The chance that these lives bring a success, less the price of spending them."""
    if not lives:
        return 0.0

    def added(*stats: Stat) -> float:
        return sum(Appraiser(outlook, x).live_start(None, stat) for x in lives for stat in stats)

    if relief := int(added(Stat.HEARTS) - added(Stat.REQUIRED)):
        pools = [{**pool, "relief": relief} for pool in pools]
    score = sum(live.score for live in lives) + added(Stat.SCORE, Stat.TOTAL_SCORE)
    rival_sits_out = outlook.view["first"] != outlook.seat and not outlook.rival["live"]
    winning = 1.0 if rival_sits_out else chance_to_win(score, expected_hearts(outlook.rival))
    successes = max(len(outlook.me["success"]), len(outlook.rival["success"]))
    urgency = 3 if successes + 1 >= outlook.view["goal"] else 1
    return chance_to_meet(lives, pools) * winning - PRICE_OF_A_LIVE * len(lives) / urgency
