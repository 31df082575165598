"""Damaged input for any parser, made from a few valid samples of its format.

Arbitrary text rarely gets past a parser's first check, so most inputs are a sample with a few of
its tokens, lines or values changed.
"""

import re
from copy import deepcopy

from hypothesis import event
from hypothesis import strategies as st

from parlour import InputError

AWKWARD_TEXT = [
    *"\0\x1a\x1b\r\n\t \xa0\u200b\u2028\ufeff\ud800\udfff\u0301",
    *"²٣４½ßſİ\u212a\ufdfa安🧭：，“–×",
    *"\"'\\#;:,.=-+*/[]{}<>%",
    *("", "0", "-1", "1.5", "1e999", "nan", "0x7f", "{0}", "\\ud800", '"""', "true"),
    *("9" * 30, "9" * 900, "9" * 5000, "[" * 900, "[\n" * 2000, '{"a":' * 700, "a." * 400),
]
AWKWARD_VALUES = [
    *(None, True, False, 0, 1, 2, -1, 1.0, 0.5, 61, 1000, 2**32, 2**53 - 1, -(2**53) + 1, 10**400),
    *(float("nan"), float("inf"), 1e308, "", "0", "\0", "\ud800", "{0}", "<b>", "x" * 3000),
    *([], {}, [[]], [None], {"": {}}),
]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "gbk", "cp932"]

_TOKEN = re.compile(r"\d+|[^\W\d]+| +|.", re.DOTALL)
_EDITS = st.tuples(st.integers(0, 2**16), st.sampled_from([1, 1, 0, 2, 5]))


def attempt(read, *data):
    """What the parser gives, or None if it refuses. Any error but InputError fails the test."""
    try:
        value = read(*data)
    except InputError as error:
        event("refused")
        str(error).encode()  # a message can be shown, whatever it quotes
        return None
    event("read")
    return value


def texts(*samples):
    tokens = [_TOKEN.findall(sample) for sample in samples]
    known = st.sampled_from(sorted({token for sample in tokens for token in sample}))
    token = known | st.sampled_from(AWKWARD_TEXT)
    lines = [sample.splitlines(keepends=True) for sample in samples]
    line = st.sampled_from([line for sample in lines for line in sample])
    return st.one_of(
        st.text() | st.lists(token).map("".join),
        _spliced(tokens, token).map("".join),
        _spliced(lines, line).map("".join),
        _swapped(tokens).map("".join),
    )


def files(*samples):
    """Texts, and the same as bytes in some encoding, whole or damaged."""
    saved = st.builds(str.encode, texts(*samples), st.sampled_from(ENCODINGS), st.just("replace"))
    return st.one_of(texts(*samples), saved, blobs(*(sample.encode() for sample in samples)))


def blobs(*samples):
    return st.binary() | _spliced(list(map(list, samples)), st.integers(0, 255)).map(bytes)


@st.composite
def values(draw, *samples):
    """JSON data with one or two of its parts replaced, dropped or repeated."""
    root = [deepcopy(draw(st.sampled_from(samples)))]
    for _ in range(draw(st.integers(1, 2))):
        places = list(_places(root))
        holder, key = places[draw(st.integers(0, 2**16)) % len(places)]
        other, other_key = places[draw(st.integers(0, 2**16)) % len(places)]
        match draw(st.sampled_from(["awkward", "awkward", "borrowed", "dropped", "repeated"])):
            case "dropped" if holder is not root:
                del holder[key]
            case "repeated" if isinstance(holder, list):
                holder.append(deepcopy(holder[key]))
            case "borrowed":
                holder[key] = deepcopy(other[other_key])
            case _:
                holder[key] = deepcopy(draw(st.sampled_from(AWKWARD_VALUES)))
    return root[0]


def _places(holder):
    for key in holder if isinstance(holder, dict) else range(len(holder)):
        yield holder, key
        if isinstance(holder[key], dict | list):
            yield from _places(holder[key])


@st.composite
def _spliced(draw, samples, piece):
    pieces = list(draw(st.sampled_from(samples)))
    for at, lost in draw(st.lists(_EDITS, min_size=1, max_size=3)):
        at %= len(pieces) + 1
        pieces[at : at + lost] = draw(st.lists(piece, max_size=2))
    return pieces


def _swapped(samples):
    """One token gives way to another that some sample has in the same company, so it may fit."""
    rivals = {}
    for sample in samples:
        for before, token in zip(["", *sample], sample, strict=False):
            rivals.setdefault((before, _sort_of(token)), {})[token] = None

    def swap(sample, at, choice):
        at %= len(sample)
        options = list(rivals[["", *sample][at], _sort_of(sample[at])])
        return [*sample[:at], options[choice % len(options)], *sample[at + 1 :]]

    return st.builds(swap, st.sampled_from(samples), st.integers(0, 2**16), st.integers(0, 255))


def _sort_of(token):
    return token.isdigit(), token.isalnum(), token.isspace()
