"""Letting the words of a name suggest its picture."""

from collections.abc import Mapping


def suggested(text: str, stems: Mapping[str, str]) -> str | None:
    """The key with a stem that begins a word of `text`. Stems are parted by spaces.

    The longest stem says the most, so it wins. Between equals the later word does, as an English
    phrase tends to end on its noun.
    """
    matches = [
        (len(stem), place, key)
        for place, word in enumerate(text.lower().replace("-", " ").split())
        for key, choices in stems.items()
        for stem in choices.split()
        if word.startswith(stem)
    ]
    return max(matches)[2] if matches else None
