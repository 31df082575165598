"""Walks the machine's whole state graph, with no help from `clicks_for`."""

import base64
import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.tribun import TILES, Opcode, Position
from parlour.tribun.fsm import TileFsm, clicks_for, describe
from tests.tribun.fsm.clicking import PLUS, RING, all_of, board

UNITS = ["1", "2", "3", "4", "1/1", "1/2", "2/3", "2/4", "3/6", "4/2", "4/8"]

OWN = [
    Position.start(0),
    Position.start(1),
    board("f6:4/2 g6:1 f5:8", "g4:2 e4:4/2 e7:1* h5:6"),
    board("f6:1/1", "f5:8 f7:8"),
    *(board(all_of(PLUS, unit)) for unit in ("1", "6", "2/4")),
    *(board(all_of(RING, unit)) for unit in ("1", "2", "2/3", "3/4")),
]


def reached(position, directions):
    seen = {start := TileFsm(position)}
    waiting = [start]
    while waiting:
        ui = waiting.pop()
        fresh = {ui.click(cid, d) for cid in ui.clickable for d in directions} - seen
        seen |= fresh
        waiting += fresh
    return seen


def check(position, legal):
    assert {ui.pending for ui in reached(position, [+1])} - {None} == legal
    states = reached(position, [+1, -1])
    assert {ui.pending for ui in states} - {None} == legal
    for ui in states:
        said = describe(ui)
        assert (said.obstacle is None) == (ui.pending is not None)
        assert said.option is None or 1 <= said.option[0] <= said.option[1]
        assert ui.cycling is None or ui.cycling in ui.clickable
        if ui.pending is not None:
            settled = {cid: unit.lowered_to(unit.p) for cid, unit in ui.preview.items()}
            assert settled == position.apply(ui.pending).units()
    for word in legal:
        ui = TileFsm(position)
        for cid in clicks_for(position, word):
            ui = ui.click(cid, +1)
        assert ui.pending == word


def check_records(shared, part):
    with gzip.open(shared / "tribun" / "positions.jsonl.gz", "rt", encoding="utf-8") as lines:
        records = [json.loads(line) for line in lines]
    assert len(records) == 600
    for record in records[part]:
        position = Position.from_bytes(base64.b64decode(record["board"]), record["turn"])
        check(position, set(record["legal"]))


@pytest.mark.parametrize("position", OWN)
def test_left_clicks_reach_every_legal_word_and_no_clicks_reach_another(position):
    check(position, position.legal_actions())


def test_those_positions_have_all_ten_actions():
    opcodes = {word >> 28 for position in OWN for word in position.legal_actions()}
    assert opcodes == set(range(Opcode.ATTACK_TRIBUN + 1))


@given(
    st.dictionaries(
        st.sampled_from(f"f6 {RING} g4 e4 e7".split()),
        st.tuples(st.booleans(), st.sampled_from(UNITS)),
        min_size=3,
    )
)
def test_the_same_holds_in_any_skirmish(units):
    black, white = (
        " ".join(f"{tile}:{unit}" for tile, (side, unit) in units.items() if side == colour)
        for colour in (False, True)
    )
    position = board(black, white)
    check(position, position.legal_actions())


def test_the_same_holds_in_a_sample_of_the_reference_positions(shared):
    check_records(shared, slice(2, None, 30))


@pytest.mark.slow
def test_the_same_holds_in_every_reference_position(shared):
    check_records(shared, slice(None))


@given(st.sampled_from(OWN), st.booleans(), st.data())
def test_stray_clicks_only_ever_cancel_or_start_again(position, quick, data):
    ui = idle = TileFsm(position, quick_transition=quick)
    for _ in range(12):
        cid = data.draw(st.sampled_from(sorted(ui.clickable)) | st.sampled_from(TILES))
        after = ui.click(cid, data.draw(st.sampled_from([+1, -1])))
        if cid not in ui.clickable:
            assert after == (idle.click(cid) if quick else idle)
        ui = after
