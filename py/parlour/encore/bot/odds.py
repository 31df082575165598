"""How likely a performance is to succeed, and to outscore the other player's.

A view does not list the deck, so the cards that a player has met stand in for it: a cheer is
imagined a few dozen times from their icons, and each is matched as the rules would match it.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from parlour.encore.cards.model import COLOURS, Card, Icon

__all__ = ["HEARTS_PER_BLADE", "Pool", "chance_to_meet", "chance_to_win", "imagine_cheers"]

Pool = Mapping[str, int]

HEARTS_PER_BLADE = 0.75
CHEERS_IMAGINED = 40
CHANCE_OF_NO_LIVE = 0.3

# Mixed in with the cards met so far, so that one odd hand is not taken for the whole deck.
_USUAL_ICONS: tuple[tuple[Icon, ...], ...] = (
    *((Icon(colour),) for colour in COLOURS),
    (Icon.WILD,),
    *[()] * 3,
)
_HEART_OF = {icon: icon.heart for icon in Icon}


def imagine_cheers(stage: Pool, blades: int, met: Iterable[Card], chance: Random) -> list[Pool]:
    """Heart pools that this stage might end up with."""
    faces = [*_USUAL_ICONS, *(card.icons for card in met)]
    hearts = [[heart for icon in icons if (heart := _HEART_OF[icon])] for icons in faces]
    pools: list[Pool] = []
    for _ in range(CHEERS_IMAGINED):
        pool = dict(stage)
        for cheered in chance.choices(hearts, k=max(0, blades)):
            for heart in cheered:
                pool[heart] = pool.get(heart, 0) + 1
        pools.append(pool)
    return pools


def chance_to_meet(lives: Iterable[Card], pools: Sequence[Pool]) -> float:
    """The share of the pools that pay for all these lives at once."""
    need: Counter[str] = Counter()
    for live in lives:
        need.update({str(heart): count for heart, count in live.required.items()})
    total = need.total()
    coloured = [(colour, need[colour]) for colour in COLOURS if colour in need]
    met = sum(
        sum(pool.values()) >= total
        and sum(max(0, n - pool.get(colour, 0)) for colour, n in coloured) <= pool.get("wild", 0)
        for pool in pools
    )
    return met / len(pools)


def chance_to_win(score: float, rival_hearts: float) -> float:
    """Against a rival who is as likely to hold any score that so many hearts can pay for."""
    best = (rival_hearts - 1) / 2
    if best < 0.5:
        return 1.0
    return CHANCE_OF_NO_LIVE + (1 - CHANCE_OF_NO_LIVE) * min(1.0, max(0.0, score / (best + 0.5)))
