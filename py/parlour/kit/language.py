"""Words in English and Simplified Chinese, kept side by side where they are used."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from parlour.kit.edition import EDITION
from parlour.kit.errors import InputError

Language = Literal["en", "zh"]

TAGS: dict[Language, str] = {"en": "en", "zh": "zh-Hans"}


class Text(NamedTuple):
    en: str
    zh: str

    def __call__(self, language: Language, **fields: object) -> str:
        text = self.zh if language == "zh" else EDITION.words.get(self.en, self.en)
        return text.format(**fields) if fields else text


COPY_NOTES = {
    True: Text("Copied.", "已复制。"),
    False: Text(
        "The browser would not copy. Select the text instead.",
        "浏览器不允许复制。请选中文本后手动复制。",
    ),
}
"""By whether the browser let the page write to the clipboard."""


class TranslatedError(InputError):
    """One whose cause can be given in the player's language."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text


Words = Text | str
"""What a game calls something. One language is enough."""


def say(words: Words, language: Language) -> str:
    return words if isinstance(words, str) else words(language)


def preferred(tags: Iterable[str]) -> Language:
    """The first of the browser's languages that we speak."""
    spoken = (language for tag in tags for language in TAGS if tag.lower()[:2] == language)
    return next(spoken, "en")
