"""How good a quiet position is: the units' worth, and how closely each side besets the other.

A halo is a map whose lanes have more bits the nearer they are to a tribun, so one `&` and one
count of bits weigh a whole army by its distance. The side that is ahead gets more for closing in,
which is what turns a lead into a win.
"""

from functools import cache
from typing import NamedTuple

from parlour.tribun.bot.lanes import filled
from parlour.tribun.bot.worth import distance
from parlour.tribun.engine.hexes import TILES

_CONTROL_BITS = (8, 8, 3, 2, 1, 1, 1, 1, 1, 1, 1)  # By distance from the tribun.
_APPROACH_BITS = (8, 8, 8, 7, 6, 5, 4, 3, 2, 1, 0)
_FULL_LEAD = 1200


class Weights(NamedTuple):
    """In sixteenths of a point."""

    control: int = 16  # For each bit of the enemy tribun's halo that is attacked.
    threat: int = 160  # For each enemy under attack.
    support: int = 32  # For each unit that another one covers.
    press: int = 80  # With a full lead, for each bit of the halo that is attacked or approached.


def evaluate(
    lead: int, maps: tuple[int, int, int, int], tribun: int, enemy_tribun: int, weights: Weights
) -> int:
    """For the side whose `lead` and `survey` these are."""
    strength, enemy_strength, units, enemies = maps
    reach, enemy_reach = filled(strength), filled(enemy_strength)
    home, home_approach = _halos(tribun)
    goal, goal_approach = _halos(enemy_tribun)
    ours, theirs = (reach & goal).bit_count(), (enemy_reach & home).bit_count()
    threats = (reach & enemies).bit_count() - (enemy_reach & units).bit_count()
    covered = (reach & units).bit_count() - (enemy_reach & enemies).bit_count()
    if lead > 0:
        siege = min(lead, _FULL_LEAD) * (ours // 2 + (units & goal_approach).bit_count())
    else:
        siege = max(lead, -_FULL_LEAD) * (theirs // 2 + (enemies & home_approach).bit_count())
    control, threat, support, press = weights
    extra = control * (ours - theirs) + (threat * threats + support * covered) // 8
    return lead + (extra + press * siege // _FULL_LEAD) // 16


@cache
def _halos(centre: int) -> tuple[int, int]:
    control = approach = 0
    for cid in TILES:
        steps = distance(cid, centre)
        control |= (1 << _CONTROL_BITS[steps]) - 1 << 8 * cid
        approach |= (1 << _APPROACH_BITS[steps]) - 1 << 8 * cid
    return control, approach
