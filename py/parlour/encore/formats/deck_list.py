"""Read a deck list as people type it, paste it or save it from a spreadsheet."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from parlour.encore.cards.deck import MOST_COPIES, Deck, Format
from parlour.encore.cards.model import Card
from parlour.encore.cards.terms import Kind
from parlour.encore.formats.card_library import card_set
from parlour.encore.formats.problems import ProblemsError, quoted
from parlour.kit.content import content_folder
from parlour.kit.errors import InputError
from parlour.kit.text import clean_text

__all__ = ["LARGEST_DECK_LIST", "listed_cards", "parse_deck", "starter_decks"]

LARGEST_DECK_LIST = 32 * 1024
_LONGEST_ENTRY = 200
_MOST_SUGGESTIONS = 20
_MOST_LINES_EDITED = 1000

_NOTE = re.compile(r" *# *(title|blurb)\.(en|zh) *: *(\S.*)")
_COMMENT = re.compile(r"#|//")
_SEPARATORS = re.compile(r'[\s,;:|、"“”]+')
_COUNT_FIRST = re.compile(r"(?:[x×] ?)?([-+]?\d+(?:\.\d+)?)(?: ?[x×*张] ?| |(?=[^\d.]))(.+)")
_COUNT_LAST = re.compile(r"(.+?)(?: ?[x×*] ?| )([-+]?\d+(?:\.\d+)?)[x×张]?")
_HEADING = re.compile(
    r"(?:(?:members?|lives?|main|deck|count|qty|quantity|copies|cards?|id|name"
    r"|成员|卡组|卡牌|卡名|卡|数量|编号|名称) ?)+(?:\(\d+\))?|sep="
)

Index = Mapping[str, set[Card]]


def parse_deck(text: str | bytes, cards: Mapping[str, Card] | None = None) -> Deck:
    """A legal deck, full or half by its size, from the shipped cards unless others are given.

    Raises a `ProblemsError` that lists all that is wrong.
    """
    try:
        lines = clean_text(text, limit=LARGEST_DECK_LIST).split("\n")
    except InputError as error:
        raise ProblemsError([error]) from None
    counts, problems, all_read = _tally(lines, _index(card_set() if cards is None else cards))
    deck_format = Format.HALF if counts.total() < 45 else Format.FULL
    if all_read:  # or a mistyped line would be reported again as a wrong size
        problems += _size_problems(counts, deck_format)
    if problems:
        raise ProblemsError(problems)
    notes: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for note in filter(None, map(_NOTE.fullmatch, lines)):
        notes[note[1]][note[2]] = note[3].strip()
    return Deck.of(counts, deck_format, notes["title"], notes["blurb"])


def listed_cards(lines: list[str]) -> Iterator[Counter[str]]:
    """What each line of an unfinished list counts, by card id. A bad line counts nothing."""
    index = _index(card_set())
    for line in lines[:_MOST_LINES_EDITED]:
        counts, _, _ = _tally([line], index, suggestions=0)
        yield Counter({card.id: count for card, count in counts.items()})


def starter_decks() -> dict[str, Deck]:
    """The decks in `cards/decks`, by file name."""
    decks = {}
    for file in sorted(content_folder("cards/decks").glob("*.txt")):
        try:
            decks[file.stem] = parse_deck(file.read_bytes())
        except InputError as error:
            raise error.within(file.name) from None
    return decks


def _tally(
    lines: list[str], index: Index, suggestions: int = _MOST_SUGGESTIONS
) -> tuple[Counter[Card], list[InputError], bool]:
    counts: Counter[Card] = Counter()
    problems: list[InputError] = []
    all_read = True
    for number, line in enumerate(lines, 1):
        entry = _COMMENT.split(unicodedata.normalize("NFKC", line), maxsplit=1)[0]
        entry = _SEPARATORS.sub(" ", entry).strip().casefold()
        if not entry or (_HEADING.fullmatch(entry) and _key(entry) not in index):
            continue
        try:
            count, card = _entry(entry, index, suggest=len(problems) < suggestions)
        except InputError as error:
            problems.append(InputError(error.cause, line=number))
            all_read = False
            continue
        counts[card] += count
        if counts[card] > MOST_COPIES:
            cause = f"that makes {counts[card]} copies of {_label(card)}; the most is {MOST_COPIES}"
            problems.append(InputError(cause, line=number))
    return counts, problems, all_read


def _entry(entry: str, index: Index, *, suggest: bool) -> tuple[int, Card]:
    if len(entry) > _LONGEST_ENTRY:
        raise InputError("the line is too long to be a count and a card")
    readings = [(first[1], first[2])] if (first := _COUNT_FIRST.fullmatch(entry)) else []
    if first:  # the x in "4 xylophone" is no multiplication sign
        readings.append((first[1], entry[first.end(1) :]))
    if last := _COUNT_LAST.fullmatch(entry):
        readings.append((last[2], last[1]))
    for count, name in [("1", entry), *readings]:
        if found := _find(name, index):
            return _count(count), _only(found, name)
    name = readings[0][1] if readings else entry
    hint = _suggestion(name, index) if suggest else ""
    raise InputError(f"no card is called {quoted(name)}{hint}")


def _find(name: str, index: Index) -> set[Card]:
    """By id or name, or by both side by side as in a spreadsheet, if they agree."""
    if found := index.get(_key(name)):
        return found
    words = name.split()
    for cut in range(1, len(words)):
        left, right = (index.get(_key("".join(part))) for part in (words[:cut], words[cut:]))
        if left and right:
            return left & right or left | right
    return set()


def _only(found: set[Card], name: str) -> Card:
    if len(found) > 1:
        options = " or ".join(sorted(map(_label, found)))
        raise InputError(f"{quoted(name)} could be {options}; write only the id")
    return next(iter(found))


def _count(text: str) -> int:
    whole = re.fullmatch(r"\+?(\d{1,3})(?:\.0+)?", text)
    if not whole:
        raise InputError(
            f"the count must be a whole number up to {MOST_COPIES}, not {quoted(text)}"
        )
    return int(whole[1])


def _suggestion(name: str, index: Index) -> str:
    from difflib import get_close_matches  # slow to import, and only mistakes need it

    close = get_close_matches(_key(name), index, n=1, cutoff=0.7)
    return f"; did you mean {min(map(_label, index[close[0]]))}?" if close else ""


def _size_problems(counts: Counter[Card], deck_format: Format) -> Iterator[InputError]:
    if not counts.total():
        yield InputError("the list has no cards; write a count and a card on each line")
        return
    for kind in Kind:
        held = sum(count for card, count in counts.items() if card.kind is kind)
        if held != (size := deck_format.size(kind)):
            other = Format.HALF if deck_format is Format.FULL else Format.FULL
            yield InputError(
                f"a {deck_format} deck needs {size} {kind}s, and this list has {held}"
                f" (a {other} deck needs {other.size(kind)})"
            )


def _index(cards: Mapping[str, Card]) -> Index:
    index: defaultdict[str, set[Card]] = defaultdict(set)
    for card in cards.values():
        for name in card.name.values():
            index[_key(name)].add(card)
    by_id: defaultdict[str, set[Card]] = defaultdict(set)
    for card in cards.values():
        by_id[_key(card.id)].add(card)
    return {key: found for key, found in (index | by_id).items() if key}


def _key(name: str) -> str:
    """Only letters and digits count, so case, spacing and the style of a dash or quote do not."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name).casefold()))


def _label(card: Card) -> str:
    return f"{card.id} ({card.name['en']})"
