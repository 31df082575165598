import pytest
from hypothesis import given
from hypothesis import strategies as st

from parlour import InputError
from parlour.kit.text import clean_text

TEXT = "title: Café 指南一\n↑ → 🧭\n"


def clean(data):
    return clean_text(data, limit=1024)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_saved_file_reads_as_the_clean_one(encoding, mark, line_end):
    assert clean((mark + TEXT.replace("\n", line_end)).encode(encoding)) == TEXT


def test_utf_32_is_not_taken_for_utf_16():
    assert clean(TEXT.encode("utf-32")) == TEXT


def test_windows_ansi_is_read():
    assert clean("Café – pilot’s".encode("cp1252")) == "Café – pilot’s"


def test_each_odd_space_becomes_one_plain_space():
    assert clean("a\t\tb\xa0c\u3000d\u202fe") == "a  b c d e"


def test_invisible_marks_are_dropped():
    assert clean("\ufeffa\u200bb\u200e\x1a") == "ab"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"one\r\ntw\0o", r"line 2, column 3: U\+0000 is not a text character"),
        ("a\ud800", r"line 1, column 2: U\+D800"),
        ("one\ntwo".encode("utf-16")[:-1], "line 2, column 3: the file is not valid UTF-16"),
        (b"\xef\xbb\xbfab\xff", "line 1, column 3: the file is not valid UTF-8"),
        (b"x\n" * 513, "line 513, column 1: the file is too large: the limit is 1 KB"),
        ("é" * 513, "line 1, column 513: the file is too large"),
        (None, "expected text or bytes, not NoneType"),
    ],
    ids=["control", "surrogate", "cut UTF-16", "bad UTF-8", "long bytes", "long text", "no text"],
)
def test_what_cannot_be_read_is_refused_with_its_place(data, message):
    with pytest.raises(InputError, match=message):
        clean(data)


@given(st.binary() | st.text())
def test_anything_is_refused_or_comes_out_clean(data):
    try:
        text = clean(data)
    except InputError:
        return
    assert clean(text) == text
