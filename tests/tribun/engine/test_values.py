"""Tiles, units and words, as numbers: what they mean, and which mean nothing."""

import pytest

from parlour import InputError
from parlour.tribun import BLACK, WHITE, Position, Unit, decode, parse_tile
from parlour.tribun.engine import actions, hexes


def test_a_unit_is_one_byte():
    units = (Unit(BLACK, 1), Unit(WHITE, 6), Unit(BLACK, 4, 8), Unit(WHITE, 1, tribun=True))
    assert [unit.byte for unit in units] == [0x01, 0x45, 0x34, 0xC1]


def test_a_unit_is_found_by_cid_or_by_name():
    start = Position.start()
    assert start.unit_at("f1") == start.unit_at(120) == Unit(WHITE, 1, tribun=True)
    assert (start.unit_at("f6"), len(start.units())) == (None, 42)


def test_the_centre_is_grey_and_its_neighbours_are_black_or_white():
    assert [hexes.shade(cid) for cid in (60, *hexes.NEIGHBOURS[60])] == [0, 1, 2, 2, 2, 1, 1]


def test_a_combination_names_the_lower_direction_first():
    assert actions.combine(60, 4, 1, 2, 6) == actions.combine(60, 1, 4, 6, 2) == 0x5001_B0BC


NONSENSE = {
    "2 is not a colour": lambda: Unit(2, 1).byte,
    "5 is not a valid height": lambda: Unit(BLACK, 4, 5).byte,
    "f4 is not next to f6": lambda: hexes.direction_to(60, parse_tile("f4")),
    "id is an int, not float": lambda: Position.start().unit_at(60.0),
    "out of range for DAMAGE": lambda: actions.damage(60, 9),
    "nobody loses when the game's time is up": lambda: decode(0xB000_0007),
    "a split must give height to a neighbour": lambda: decode(0x7000_003C),
    "config 3 is unused": lambda: decode(0x6000_01BC),
}


@pytest.mark.parametrize("cause", NONSENSE)
def test_nonsense_is_an_input_error_that_names_its_cause(cause):
    with pytest.raises(InputError, match=cause):
        NONSENSE[cause]()
