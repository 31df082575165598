"""One line of a deck list: a count, and a card by its id, its names, or all of them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate

from parlour.encore.cards.deck import MOST_COPIES
from parlour.encore.cards.model import Card
from parlour.encore.formats.problems import BilingualError, quoted
from parlour.kit.language import Language
from parlour.kit.text import plain

__all__ = ["Index", "index_of", "label", "read_line"]

Index = Mapping[str, set[Card]]

_LONGEST_ENTRY = 200
_MOST_NUMBERS = 4

_COMMENT = re.compile(r"#|//")
_BULLET = re.compile(r"^[-*•·] ")
_SEPARATORS = re.compile(r'[\s,;:|、"()]+')
_NUMBER = r"([-+]?\d+(?:\.\d+)?)"
_COUNT_FIRST = re.compile(rf"(?:x ?)?{_NUMBER}(?: ?[x*张張枚] ?| |(?=[^\d.]))(.+)")
_COUNT_LAST = re.compile(rf"(.+?)(?: ?[x*] ?| ){_NUMBER}[x张張枚]?")
_COUNT_INSIDE = re.compile(rf"(?<= ){_NUMBER}(?= )")
_COUNT_TITLE = "count|qty|quantity|copies|数量|张数"
_CARD_TITLE = "cards?|id|name|卡牌|卡名|卡|编号|名称"
_OTHER_TITLE = "members?|lives?|main|deck|list|total|成员|卡组|合计|总计"
_HEADING = re.compile(
    rf"(?:(?:{_COUNT_TITLE}|{_CARD_TITLE}|{_OTHER_TITLE}) ?)+(?:\d+(?: cards| ?张)?)?"
    rf"|(?:(?:{_COUNT_TITLE}) (?:{_CARD_TITLE})|(?:{_CARD_TITLE}) (?:{_COUNT_TITLE})) .*"
    r"|sep=|```\w*|[-=_ ]+"
)


def read_line(line: str, index: Index, *, suggest: bool = False) -> tuple[int, Card] | None:
    """The count and the card, or None for a blank line, a comment or a heading."""
    entry = _entry(line)
    if not entry:
        return None
    if (found := _lookup(entry, index)) or _HEADING.fullmatch(entry):
        return found
    name = next(_counted(entry), ("1", entry))[1]
    cause, chinese = f"no card is called {quoted(name)}", f"没有名为{quoted(name)}的卡牌"
    if suggest and (meant := _suggestion(name, index)):
        cause += f"; did you mean {label(meant)}?"
        chinese += f"；是不是{label(meant, 'zh')}？"
    raise BilingualError(cause, chinese)


def index_of(cards: Mapping[str, Card]) -> Index:
    """The cards that each name may mean. An id hides a name that is spelled like it."""
    by_name: defaultdict[str, set[Card]] = defaultdict(set)
    by_id: defaultdict[str, set[Card]] = defaultdict(set)
    for card in cards.values():
        by_id[_key(card.id)].add(card)
        for name in card.name.values():
            by_name[_key(name)].add(card)
    return {key: found for key, found in (by_name | by_id).items() if key}


def label(card: Card, language: Language = "en") -> str:
    name = card.name.get(language, card.name["en"])
    return f"{card.id}（{name}）" if language == "zh" else f"{card.id} ({name})"


def _entry(line: str) -> str:
    """Without its comment, and with one space for each run of separators."""
    entry = _SEPARATORS.sub(" ", _COMMENT.split(plain(line), maxsplit=1)[0]).strip()
    # Normalising takes quadratic time over a run of accents, and can itself lengthen the text.
    entry = unicodedata.normalize("NFKC", entry[: _LONGEST_ENTRY + 1]).casefold()
    if len(entry) > _LONGEST_ENTRY:
        raise BilingualError(
            "the line is too long to be a count and a card", "这一行太长，不像是数量加卡牌"
        )
    return _BULLET.sub("", entry).strip()


def _lookup(entry: str, index: Index) -> tuple[int, Card] | None:
    for count, name in [("1", entry), *_counted(entry)]:
        if found := _find(name, index):
            return _count(count), _only(found, name)
    return _row(entry, index)


def _row(entry: str, index: Index) -> tuple[int, Card] | None:
    """A count and an id, in either order, then columns of the owner's that name no other card."""
    first, second, *rest = [*entry.split(), ""]
    for count, name in ((first, second), (second, first)):
        if re.fullmatch(_NUMBER, count) and (found := index.get(_key(name))):
            card = _only(found, name)
            if _key(name) == _key(card.id):
                return _count(count), _only(found.union(*_mentioned(rest, index)), entry)
    return None


def _mentioned(words: list[str], index: Index) -> Iterator[set[Card]]:
    keys = list(map(_key, words))
    for start in range(len(keys)):
        yield from filter(None, map(index.get, accumulate(keys[start:])))


def _counted(entry: str) -> Iterator[tuple[str, str]]:
    """Each way to part the entry into a count and a name, the likeliest first."""
    if first := _COUNT_FIRST.fullmatch(entry):
        yield first[1], first[2]
        yield first[1], entry[first.end(1) :]  # the x in "4 xylophone" is no multiplication sign
    if last := _COUNT_LAST.fullmatch(entry):
        yield last[2], last[1]
        yield last[2], entry[: last.start(2)]  # nor is the one in "fox 4"
    for inside in list(_COUNT_INSIDE.finditer(entry))[:_MOST_NUMBERS]:
        yield inside[1], entry[: inside.start()] + entry[inside.end() + 1 :]


def _find(name: str, index: Index) -> set[Card]:
    """By id or name, or by several side by side as in a spreadsheet. They should agree."""
    if found := index.get(_key(name)):
        return found
    keys = [key for key in map(_key, name.split()) if key]
    named: list[set[Card]] = []
    while keys:
        ends = range(len(keys), 0, -1)
        if not (end := next((end for end in ends if "".join(keys[:end]) in index), 0)):
            return set()
        named.append(index["".join(keys[:end])])
        del keys[:end]
    return set.intersection(*named) or set.union(*named) if named else set()


def _only(found: set[Card], name: str) -> Card:
    if len(found) > 1:
        cards = sorted(found, key=label)
        options, chinese = " or ".join(map(label, cards)), "或".join(label(c, "zh") for c in cards)
        raise BilingualError(
            f"{quoted(name)} could be {options}; write only the id",
            f"{quoted(name)}可能是{chinese}；请只写编号",
        )
    return next(iter(found))


def _count(text: str) -> int:
    if not (whole := re.fullmatch(r"\+?(\d{1,3})(?:\.0+)?", text)):
        raise BilingualError(
            f"the count must be a whole number up to {MOST_COPIES}, not {quoted(text)}",
            f"数量必须是不超过{MOST_COPIES}的整数，不能是{quoted(text)}",
        )
    return int(whole[1])


def _suggestion(name: str, index: Index) -> Card | None:
    from difflib import get_close_matches  # slow to import, and only mistakes need it

    close = get_close_matches(_key(name), index, n=1, cutoff=0.7)
    return min(index[close[0]], key=label) if close else None


def _key(name: str) -> str:
    """Only letters and digits count, so case, spacing and the style of a dash or quote do not."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))
