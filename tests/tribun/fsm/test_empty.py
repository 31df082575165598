import pytest

from tests.tribun.fsm.clicking import (
    MINUS,
    PLUS,
    RING,
    all_of,
    click,
    machine,
    names,
    pending,
    shown,
    steps,
)


def centre_of(black):
    return click(machine(black), "f6")


def test_the_centre_and_every_possible_donor_are_clickable():
    ui = centre_of("f5:1 e5:2 f7:1")
    assert names(ui.clickable) == names(click(ui, "f5").clickable) == {"f6", "f5", "e5", "f7"}


def test_a_donor_can_join_only_those_it_could_combine_with():
    # The tribun gives all 8, and no height is greater.
    assert names(centre_of("f5:1 e5:1 f7:8*").interactable) == {"f5", "e5"}
    # The tribun's 4 needs 2 more, which a 1 does not have.
    ui = centre_of("f5:1 e5:2 f7:4*")
    assert names(ui.interactable) == {"f5", "e5", "f7"}
    assert names(click(ui, "f5").interactable) == {"f5", "e5"}


def test_amounts_do_not_decide_who_can_join():
    ui = click(centre_of("f5:8 e5:1"), "-f5")
    assert shown(ui, "f6") == "8"
    assert "e5" in names(ui.interactable)


def test_a_third_donor_without_a_symmetry_is_rejected():
    ui = click(centre_of("f5:1 e5:1 g5:1"), "f5 e5")
    assert "g5" in names(ui.selectable - ui.interactable)
    assert click(ui, "g5") == ui.cancel()


def test_the_ring_exception_admits_no_third_donor():
    assert names(click(centre_of(all_of(RING, 6)), "f5 g6").interactable) == {"f5", "g6"}


def test_a_left_click_gives_more():
    uis = steps(centre_of("f5:8 e5:2"), "f5", 7)
    assert [shown(ui, "f5") for ui in uis] == list("64321.8")
    assert [shown(ui, "f6") for ui in uis] == list("245678.")


def test_illegal_gifts_stay_in_the_cycle_and_are_previewed_raw():
    uis = steps(click(centre_of("f5:4/8 e5:2"), "e5"), "f5", 4)
    assert [shown(ui, "f5 e5 f6") for ui in uis] == ["3/8 1 2", "2/8 1 3", "1/8 1 4", "0/8 1 5"]
    assert [ui.pending for ui in uis] == [None] * 4


def test_a_single_donor_is_previewed():
    ui = click(centre_of("f5:2 e5:2"), "f5")
    assert (shown(ui, "f5 f6"), names(ui.previewed), ui.pending) == ("1 1", {"f5", "f6"}, None)


def test_the_order_of_the_donors_does_not_matter():
    ui = centre_of("f5:1 e6:2")
    assert click(ui, "e6 e6 f5") == click(ui, "f5 e6 e6")
    assert pending(click(ui, "e6 e6 f5")) == "f6 from f5:1 e6:2"


def test_the_centre_resets_everything_and_stays_selected():
    ui = centre_of(all_of(PLUS, 2))
    assert click(ui, "f6") == click(ui, "f5 g6 f6") == click(ui, f"{PLUS} f6") == ui


@pytest.mark.parametrize(
    ("picked", "donors"), [(PLUS, PLUS), (MINUS, MINUS), ("f5 e5 g5", RING), ("f5 g6 f7", RING)]
)
def test_the_three_picked_decide_between_sym3_and_sym6(picked, donors):
    ui = click(centre_of(all_of(RING, 2)), picked)
    assert pending(ui) == f"f6 from {all_of(donors, 1)}"
    assert names(ui.interactable) == names(ui.previewed) - {"f6"} == set(donors.split())


def test_every_donor_of_a_symmetry_cycles_it_and_no_other_tile_does():
    ring = centre_of(all_of(RING, 2))
    assert {click(ring, f"f5 e5 g5 {tile}") for tile in RING.split()} == {click(ring, "f5 e5")}
    assert len({click(ring, f"{PLUS} {tile}") for tile in PLUS.split()}) == 1
    assert click(ring, f"{PLUS} e5") == ring.cancel()


@pytest.mark.parametrize(
    ("unit", "third", "made"), [(3, "e6", "3"), (3, "-e6", "6"), (6, "e6", "6"), (1, "-e6", "3")]
)
def test_a_symmetry_starts_at_the_first_legal_amount(unit, third, made):
    ui = click(centre_of(all_of(PLUS, unit)), f"f5 g6 {third}")
    assert shown(ui, "f6") == made
    assert ui.pending is not None


def test_a_symmetry_cycles_through_illegal_amounts_too():
    sixes = click(centre_of(all_of(PLUS, 6)), f"{PLUS} -f5")
    ones = click(centre_of(all_of(PLUS, "1/1")), f"{PLUS} f5")
    assert (shown(sixes, f"f6 {PLUS}"), sixes.pending) == ("3 5 5 5", None)
    assert (shown(ones, f"f6 {PLUS}"), ones.pending) == ("6 0/1 0/1 0/1", None)


@pytest.mark.parametrize("tile", PLUS.split())
def test_leaving_a_symmetry_restores_the_first_two_gifts(tile):
    pair = click(centre_of(all_of(PLUS, 4)), "f5 f5 f5 g6")
    assert click(pair, f"e6 {tile} {tile}") == click(pair, f"e6 -{tile}") == pair


def test_a_tribun_gives_all_or_nothing_and_takes_its_mark_along():
    uis = steps(centre_of("f5:3* e5:1"), "f5", 2)
    assert [shown(ui, "f5 f6") for ui in uis] == [". 3*", "3* ."]


@pytest.mark.parametrize("leaving", ["e5", "-e5"])
def test_sym6_has_one_amount_and_gives_back_the_first_two_gifts(leaving):
    pair = click(centre_of(all_of(RING, 4)), "f5 f5 e5 e5 e5")
    six = click(pair, "g5")
    assert shown(six, f"f6 {RING}") == "6 3 3 3 3 3 3"
    assert click(six, leaving) == pair
    assert shown(pair, "f6 f5 e5 g5") == "5 2 1 4"


def test_a_right_click_gives_less():
    uis = steps(centre_of("f5:4 e5:2"), "-f5", 5)
    assert [shown(ui, "f6") for ui in uis] == list("4321.")
