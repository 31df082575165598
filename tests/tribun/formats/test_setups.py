import json
from base64 import b64decode
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour.tribun import WHITE, Position
from parlour.tribun.formats.setups import (
    Army,
    SetupError,
    army_size,
    decode,
    encode,
    random_army,
    setup_position,
)


def test_every_reference_code_agrees(shared):
    lines = (shared / "tribun/setup-codes.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    for row in map(json.loads, lines):
        code = row["code"]
        if not row["valid"]:
            with pytest.raises(SetupError) as refusal:
                decode(code)
            assert refusal.value.reason == row["reason"], code
            continue
        army = decode(code)
        assert (encode(army), army_size(army)) == (row["canonical"], row["army_size"])
        assert (army.tribun_slot, army.tribun_height) == (row["tribun_slot"], row["tribun_height"])
        assert list(map(list, army.ranks)) == [row["ones"], row["twos"], row["threes"]]
        assert setup_position(code, code, row["flip"]).board == b64decode(row["board"])


def test_a_code_reads_as_people_paste_it():
    pasted = "\ufefftrad itio\r\nNals\xa0etup\u200b\n"
    assert setup_position(pasted, pasted, turn=WHITE) == Position.start(WHITE)


def test_a_refusal_names_the_rule_in_plain_words():
    with pytest.raises(SetupError, match="has 16 characters, and this has 4"):
        decode("TRAD")
    with pytest.raises(SetupError, match="each three needs two twos: this army needs 2 and has 1"):
        Army(0, (0,), (1,), (2,))


@given(st.integers(0, 2**32))
def test_a_random_army_has_the_traditional_size_and_its_code_reads_back(seed):
    army = random_army(Random(seed))
    assert army_size(army) == 33
    assert decode(encode(army)) == army


@given(st.text() | st.text("0123456789ABCXYZ#", min_size=16, max_size=16))
def test_any_text_is_an_army_or_a_refusal(text):
    with suppress(SetupError):
        assert encode(decode(text)) == "".join(text.upper().split())
