"""One visual language: the tokens are declared once, and nothing asks for one that is not there."""

import re

import pytest

from parlour.checkout.paths import ROOT, SOURCE, read_text

SHEETS = {file.relative_to(ROOT).as_posix(): read_text(file) for file in ROOT.glob("css/**/*.css")}
DECLARED = re.compile(r"(--[a-z][\w-]*)\s*:")


@pytest.mark.parametrize("scale", ["--font-", "--text-", "--space-", "--radius-"])
def test_type_and_spacing_are_set_in_one_place(scale):
    declaring = [
        name
        for name, css in SHEETS.items()
        if any(token.startswith(scale) for token in DECLARED.findall(css))
    ]
    assert declaring == ["css/tokens.css"]


def test_every_property_that_is_used_is_declared_and_every_token_is_used():
    css, views = "".join(SHEETS.values()), "".join(map(read_text, SOURCE.rglob("*.py")))
    assert set(re.findall(r"var\((--[\w-]+)\)", css)) <= set(DECLARED.findall(css + views))
    used = set(re.findall(r"var\((--[\w-]+)", css + views))
    assert set(DECLARED.findall(SHEETS["css/tokens.css"])) <= used


def test_no_ancestor_of_a_whole_board_asks_what_it_has():
    """Chromium then restyles much of the board at any change inside it, which takes a frame."""
    whole = r"(?<![\w-])(html|body|#app|#screen|#board|[#.]table|\.plain-table)(\[.*?\])*"
    assert not [name for name, css in SHEETS.items() if re.search(whole + r":has\(", css)]
