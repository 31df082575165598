"""Every page starts, and takes a move, in Firefox."""

import pytest

from parlour.site.firefox import find_firefox
from parlour.site.pages import PAGES
from tests.compass.page.screen import winning_order
from tests.support.firefox import running_firefox


def button(name):
    return f"//button[normalize-space()='{name}'][not(ancestor::*[@inert])]"


# For each page, as XPath: what to click in turn, and what must then be there.
MOVES = {
    "compass": (
        [button("Skip"), *(f"//button[@data-arrow='{arrow}']" for arrow in winning_order(1))],
        "//h2[.='Level complete']",
    ),
    "workshop": (["//button[@id='spot-r1c1']", button("Undo")], "//h2[.='Solvable']"),
    "tribun": (
        ["//button[@data-name='g7']", "//button[@data-name='g6']", button("Submit")],
        "//li[contains(., 'g7-g6')]",
    ),
    "encore": ([button("Test desk"), button("Start")], "//*[@id='test-desk']"),
}


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program = find_firefox() or pytest.skip("no Firefox: install firefox-esr")
    with running_firefox(program, tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_plays_in_firefox(firefox, site, page):
    clicks, outcome = MOVES[page.name]
    firefox.errors.clear()
    firefox.open(site + page.file)
    for target in clicks:
        firefox.find("/html[@data-ready][not(@data-busy)]")
        firefox.click(target)
    firefox.find(outcome)
    assert firefox.errors == []
