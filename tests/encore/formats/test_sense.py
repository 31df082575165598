import pytest

from parlour.encore.cards import abilities as a
from parlour.encore.cards.terms import Kind, Trigger, Zone
from parlour.encore.formats.sense import nonsense


def objections(counted):
    steps = (a.Draw(a.Count(counted)),)
    return list(nonsense(a.Ability(triggers=(Trigger.ON_ENTER,), steps=steps), Kind.MEMBER))


@pytest.mark.parametrize("zone", [Zone.HAND, Zone.DECK])
def test_a_card_may_count_a_hidden_zone_but_not_what_is_in_it(zone):
    assert objections(a.Cards(zone)) == []
    (objection,) = objections(a.Cards(zone, kind=Kind.LIVE))
    assert "only the size of a hand or deck is public" in objection
