from parlour.tribun import parse_tile
from parlour.tribun.fsm import describe
from tests.tribun.fsm.clicking import RING, click, machine, names, pending, shown, steps


def test_a_unit_starts_in_primary_unless_it_has_no_target():
    assert click(machine("f6:2"), "f6").state_name == "Own.Primary"
    assert click(machine("f6:1/1", "f5:8 f7:8"), "f6").state_name == "Own.Secondary"


def test_a_unit_that_cannot_divide_stays_in_primary():
    for unit in ("1", "4*"):
        ui = click(machine(f"f6:{unit}"), "f6")
        assert click(ui, "f6") == ui


def test_toggling_back_to_primary_needs_no_targets():
    ui = click(machine("f6:1/1", "f5:8 f7:8"), "f6 f6")
    assert (ui.state_name, names(ui.clickable)) == ("Own.Primary", {"f6"})


def test_the_origin_first_clears_and_then_toggles():
    primary = click(machine("f6:2"), "f6")
    secondary = click(primary, "f6")
    assert secondary.state_name == "Own.Secondary"
    assert steps(click(primary, "g4"), "f6", 2) == [primary, secondary]
    assert steps(click(secondary, "f5"), "f6", 2) == [secondary, primary]


def test_targets_are_those_of_both_patterns():
    ui = click(machine("f6:1/2"), "f6")
    assert names(ui.interactable) == {"f5", "g4", "e4", "e7", "g7", "d5", "h5"}


def test_options_run_from_secondary_to_primary_to_enslaving():
    ui = click(machine("f6:4/2", "g4:2"), "f6")
    assert list(map(pending, steps(ui, "e4", 3))) == ["f6=e4", "f6-e4", "f6=e4"]
    assert list(map(pending, steps(ui, "g4", 3))) == ["f6=xg4", "f6xg4", "f6 enslaves g4"]


def test_another_target_is_chosen_afresh_from_the_end_that_the_click_names():
    ui = click(machine("f6:4/2", "g4:2"), "f6 e4 e4")
    assert pending(click(ui, "g4")) == "f6=xg4"
    assert pending(click(ui, "-g4")) == "f6 enslaves g4"


def test_the_tribun_is_a_single_fixed_option():
    ui = click(machine("f6:4/2", "g4:1*"), "f6 g4")
    assert pending(ui) == "f6#g4 black wins"
    assert click(ui, "g4") == click(ui, "-g4") == ui


def test_secondary_offers_the_origin_and_its_empty_neighbours():
    ui = click(machine("f6:2 f5:1", "f7:1"), "f6 f6")
    assert names(ui.clickable) == {"f6", "e5", "g5", "g6", "e6"}


def test_allocations_rise_through_the_valid_heights():
    ui = click(machine("f6:8"), "f6 f6")
    assert [shown(step, "f5") for step in steps(ui, "f5", 7)] == list("123468.")


def test_an_allocation_is_limited_to_what_the_others_leave():
    ui = click(machine("f6:8"), "f6 f6 f7 f7 f7")
    assert [shown(step, "f5") for step in steps(ui, "f5", 5)] == list("1234.")


def test_an_eight_is_shown_but_never_submitted():
    for tile in RING.split():
        ui = click(machine("f6:8"), f"f6 f6 -{tile}")
        assert (shown(ui, f"f6 {tile}"), ui.pending) == (". 8", None)


def test_everything_on_one_neighbour_is_a_backstabb_only_with_a_slave():
    master, free = (click(machine(f"f6:{unit}"), "f6 f6 -f5") for unit in ("3/2", "3"))
    assert (pending(master), shown(master, "f6 f5")) == ("f6 backstabbs f5", ". 3")
    assert (pending(free), shown(free, "f6 f5")) == (None, ". 3")
    assert describe(free).action == "Split f6: 3 to f5; none left"


def test_an_illegal_split_is_previewed_raw_and_cannot_be_submitted():
    for unit, left in (("6", "5"), ("4/8", "3/8")):
        ui = click(machine(f"f6:{unit}"), "f6 f6 f5")
        assert (shown(ui, "f6 f5"), ui.pending) == (f"{left} 1", None)


def test_the_preview_of_a_split_frees_no_slave():
    ui = click(machine("f6:2/3"), "f6 f6 f5 f7")
    assert (pending(ui), shown(ui, "f6")) == ("f6 into f5:1 f7:1", "0/3")
    assert ui.preview[parse_tile("f6")].colour == 0
