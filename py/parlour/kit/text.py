"""Files as people really save them, turned into clean text. Every typed format starts here."""

import codecs
import re
from pathlib import Path

from parlour.kit.errors import InputError

__all__ = ["clean_text", "plain", "read_file"]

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
_INVISIBLE = "\xad\u200b\u200e\u200f\u2060\ufeff"
_NOT_TEXT = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
_DOS_END_OF_FILE = "\x1a"
# Accents come singly, inside words. Other scripts take two bytes a character, and stand apart.
_NOT_WESTERN = rb"[^\0-\x7f\xa0]{4}|(?<![A-Za-z\x80-\xff])[\xa1-\xff]{2}(?![A-Za-z\x80-\xff])"
_PLAIN = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width ASCII
    **dict.fromkeys(map(ord, "‐‑‒–—―−"), "-"),
    **str.maketrans("“”„‘’×。", '"""\'\'x.'),
    **dict.fromkeys(map(ord, _INVISIBLE)),
}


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


def plain(text: str) -> str:
    """With ASCII for the signs that an input method or a word processor puts in its place.

    For the parts of a format that are not prose. No visible character changes its column.
    """
    return text.translate(_PLAIN)


def read_file(path: str | Path, *, limit: int) -> bytes:
    """No more of a file than its reader needs to see that it is over the limit."""
    try:
        with Path(path).open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(f"cannot read the file: {error.strerror}") from None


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
        if encoding is None and (text := _decode_ansi(data)):
            return text
        encoding = encoding or "utf-8"
        cause = f"the file is not valid {encoding.upper()} here; save it again as UTF-8"
        raise _error_after(data[: error.start].decode(encoding), cause) from None


def _decode_ansi(data: bytes) -> str | None:
    """What Windows saves in the site's two languages. Any other would come out as nonsense."""
    try:
        if not re.search(_NOT_WESTERN, data):
            return data.decode("cp1252")
        text = data.decode("gbk")
    except UnicodeDecodeError:
        return None
    # Shift-JIS, Big5 and damaged UTF-8 can pass for GBK, but only as its rarest characters.
    everyday = re.findall(rb"[\xa1-\xf7][\xa1-\xfe]|([\x81-\xfe].)", data).count(b"")
    return text if everyday >= 0.8 * (len(data) - len(text)) else None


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
    return re.sub(f"[{_INVISIBLE}]", "", _ODD_SPACE.sub(" ", text))


def _error_after(text: str, cause: str) -> InputError:
    """An error placed at the character that follows this text."""
    lines = _tidy(text).split("\n")
    return InputError(cause, line=len(lines), column=len(lines[-1]) + 1)
