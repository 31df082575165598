"""Read a deck list as people type it, paste it or save it from a spreadsheet."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from parlour.encore.cards.deck import MOST_COPIES, Deck, Format
from parlour.encore.cards.model import Card
from parlour.encore.cards.terms import Kind
from parlour.encore.formats.card_library import card_set
from parlour.encore.formats.deck_line import Index, index_of, label, read_line
from parlour.encore.formats.problems import MOST_PROBLEMS, BilingualError, ProblemsError
from parlour.kit.content import content_folder
from parlour.kit.errors import InputError
from parlour.kit.text import clean_text

__all__ = ["LARGEST_DECK_LIST", "deck_text", "listed_cards", "parse_deck", "starter_decks"]

LARGEST_DECK_LIST = 32 * 1024
_MOST_SUGGESTIONS = 20
_MOST_LINES_EDITED = 1000
_CHINESE = {
    Format.FULL: "标准卡组",
    Format.HALF: "半卡组",
    Kind.MEMBER: "成员卡",
    Kind.LIVE: "LIVE卡",
}

_NOTE = re.compile(r' *("?)[#＃] *(title|blurb)\.(en|zh) *[:：](.*)')


def parse_deck(text: str | bytes, cards: Mapping[str, Card] | None = None) -> Deck:
    """A legal deck, full or half by its size, from the shipped cards unless others are given.

    Raises a `ProblemsError` that lists all that is wrong.
    """
    try:
        lines = deck_text(text).split("\n")
    except InputError as error:
        raise ProblemsError([error]) from None
    counts, problems, all_read = _tally(lines, index_of(card_set() if cards is None else cards))
    deck_format = Format.HALF if counts.total() < 45 else Format.FULL
    if all_read:  # or a mistyped line would be reported again as a wrong size
        problems += _size_problems(counts, deck_format)
    if problems:
        raise ProblemsError(problems)
    notes = _notes(lines)
    return Deck.of(counts, deck_format, notes["title"], notes["blurb"])


def deck_text(data: str | bytes) -> str:
    """A file as clean text, however wrong a list it may be."""
    try:
        return clean_text(data, limit=LARGEST_DECK_LIST)
    except InputError as error:
        chinese = "这里无法作为文本读取；请另存为UTF-8纯文本"
        if "too large" in error.cause:
            chinese = f"文件过大：上限为{LARGEST_DECK_LIST // 1024} KB"
        raise BilingualError(error.cause, chinese, line=error.line, column=error.column) from None


def listed_cards(lines: list[str]) -> Iterator[Counter[str]]:
    """What each line of an unfinished list counts, by card id. A bad line counts nothing."""
    index = index_of(card_set())
    for line in lines[:_MOST_LINES_EDITED]:
        try:
            entry = read_line(line, index)
        except InputError:
            entry = None
        yield Counter({entry[1].id: entry[0]} if entry else {})


def starter_decks() -> dict[str, Deck]:
    """The decks in `cards/decks`, by file name."""
    decks = {}
    for file in sorted(content_folder("cards/decks").glob("*.txt")):
        try:
            decks[file.stem] = parse_deck(file.read_bytes())
        except InputError as error:
            raise error.within(file.name) from None
    return decks


def _tally(lines: list[str], index: Index) -> tuple[Counter[Card], list[InputError], bool]:
    counts: Counter[Card] = Counter()
    problems: list[InputError] = []
    all_read = True
    for number, line in enumerate(lines, 1):
        if len(problems) > MOST_PROBLEMS:
            break
        try:
            entry = read_line(line, index, suggest=len(problems) < _MOST_SUGGESTIONS)
        except BilingualError as error:
            problems.append(BilingualError(error.cause, error.chinese, line=number))
            all_read = False
            continue
        if entry:
            count, card = entry
            counts[card] += count
            if counts[card] > MOST_COPIES:
                problems.append(_too_many(card, counts[card], number))
    return counts, problems, all_read


def _too_many(card: Card, copies: int, line: int) -> InputError:
    return BilingualError(
        f"that makes {copies} copies of {label(card)}; the most is {MOST_COPIES}",
        f"{label(card, 'zh')}已有{copies}张；最多{MOST_COPIES}张",
        line=line,
    )


def _notes(lines: list[str]) -> defaultdict[str, dict[str, str]]:
    """A spreadsheet adds empty cells after a note, and quotes one that holds a comma."""
    notes: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for note in filter(None, map(_NOTE.fullmatch, lines)):
        in_quotes, name, language, text = note.groups()
        if in_quotes:
            text = text.rstrip(",; ").removesuffix('"').replace('""', '"')
        if text := text.rstrip(",; ").lstrip():
            notes[name][language] = text
    return notes


def _size_problems(counts: Counter[Card], deck_format: Format) -> Iterator[InputError]:
    if not counts.total():
        yield BilingualError(
            "the list has no cards; write a count and a card on each line",
            "卡表里没有卡牌；请在每行写上数量和卡牌",
        )
        return
    for kind in Kind:
        held = sum(count for card, count in counts.items() if card.kind is kind)
        if held != (size := deck_format.size(kind)):
            other = Format.HALF if deck_format is Format.FULL else Format.FULL
            yield BilingualError(
                f"a {deck_format} deck needs {size} {kind}s, and this list has {held}"
                f" (a {other} deck needs {other.size(kind)})",
                f"{_CHINESE[deck_format]}需要{size}张{_CHINESE[kind]}，此卡表有{held}张"
                f"（{_CHINESE[other]}需要{other.size(kind)}张）",
            )
