"""Files as people really save them, turned into clean text. Every typed format starts here."""

import codecs
import re

from parlour.kit.errors import InputError

__all__ = ["clean_text"]

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
_LINE_BREAK = re.compile("\r{0,2}\n|[\r\v\f\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\t\xa0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff]")
_NOT_TEXT = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_DOS_END_OF_FILE = "\x1a"


def clean_text(data: str | bytes, *, limit: int) -> str:
    """The text with LF line ends, plain spaces and no invisible marks.

    Each tab or odd space becomes one space, so lines and columns stay where an editor shows them.
    Input that is not text, or is over `limit` bytes (a string counts as UTF-8), raises InputError.
    """
    if not isinstance(data, str | bytes):
        raise InputError(f"expected text or bytes, not {type(data).__name__}")
    _check_size(data, limit)
    text = _tidy(data if isinstance(data, str) else _decode(data))
    if stray := _NOT_TEXT.search(text):
        cause = f"U+{ord(stray[0]):04X} is not a text character; save the file as plain text"
        raise _error_after(text[: stray.start()], cause)
    return text


def _check_size(data: str | bytes, limit: int) -> None:
    head = data[: limit + 1]
    raw = head.encode("utf-8", "replace") if isinstance(head, str) else head
    if len(raw) > limit:
        size = f"{limit // 1024} KB" if limit % 1024 == 0 else f"{limit} bytes"
        allowed = raw[:limit].decode(_declared_encoding(raw) or "utf-8", "ignore")
        raise _error_after(allowed, f"the file is too large: the limit is {size}")


def _decode(data: bytes) -> str:
    encoding = _declared_encoding(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding is None:  # What Windows calls ANSI.
            return data.decode("cp1252", "replace")
        cause = f"the file is not valid {encoding.upper()} here; save it again as UTF-8"
        raise _error_after(data[: error.start].decode(encoding), cause) from None


def _declared_encoding(data: bytes) -> str | None:
    """What the byte-order mark says or, in UTF-16 without one, the zero beside each ASCII byte."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even_zeros, odd_zeros = data[::2].count(0), data[1::2].count(0)
    if abs(even_zeros - odd_zeros) > 1 + len(data) // 50:
        return "utf-16-be" if even_zeros > odd_zeros else "utf-16-le"
    return None


def _tidy(text: str) -> str:
    text = _LINE_BREAK.sub("\n", text.removesuffix(_DOS_END_OF_FILE))
    return _INVISIBLE.sub("", _ODD_SPACE.sub(" ", text))


def _error_after(text: str, cause: str) -> InputError:
    """An error placed at the character that follows this text."""
    lines = _tidy(text).split("\n")
    return InputError(cause, line=len(lines), column=len(lines[-1]) + 1)
