import json
import subprocess
import sys

import pytest

from parlour.checkout.paths import SOURCE
from parlour.encore import card_set
from parlour.encore.formats.card_file import read_cards
from parlour.site.imports import LATE_LIBRARIES, file_of, reach_of
from parlour.site.pack import content_files
from parlour.site.pages import PAGES


def modules(reach):
    return {file.relative_to(SOURCE).as_posix() for file in reach.files}


def test_a_page_reaches_its_own_rules_and_their_packages():
    reached = modules(reach_of(["parlour.compass.page"]))
    assert {
        "parlour/__init__.py",
        "parlour/compass/engine/resolver.py",
        "parlour/kit/page.py",
    } <= reached
    assert not any(name.startswith("parlour/site/") for name in reached)


def test_the_cards_that_a_page_carries_are_those_in_the_checkout():
    carried = {}
    for data in content_files(["cards/sets/*.toml"]).values():
        carried |= read_cards(json.loads(data))
    assert carried == card_set()


def test_what_a_function_imports_is_late_and_the_console_is_in_no_pack():
    roots = ["parlour.browser", "parlour.table"]
    late = modules(reach_of(roots, late=True)) - modules(reach_of(roots))
    assert {"parlour/link/hosting.py", "parlour/session/search/bot.py"} <= late
    assert not any("browser/console/" in name for name in late)


def test_imports_for_the_type_checker_are_not_followed():
    assert not any("compass" in name for name in modules(reach_of(["parlour"])))


def test_a_codec_named_in_the_source_counts_as_an_import():
    assert "encodings.utf_16_le" in reach_of(["parlour.browser.console.field"]).outside


FIRST_MOMENTS = """
import pkgutil, sys
from parlour.kit.host import PaperHost
from parlour.kit.parts import render

host = PaperHost()
host.when_loaded = lambda action: None
page = pkgutil.resolve_name(sys.argv[1])(host)
if hasattr(page, "new_game"):
    page.handle("start")
host.advance(2000)
render(page.view())
print(*sys.modules)
"""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_game_begins_with_no_late_code(page):
    command = [sys.executable, "-c", FIRST_MOMENTS, page.model]
    loaded = subprocess.check_output(command, cwd=SOURCE, encoding="utf-8").split()
    ours = {file_of(name, SOURCE) for name in loaded if name.startswith("parlour.")}
    ours.discard(file_of("parlour.encore.formats.toml", SOURCE))  # a page's cards come parsed
    assert ours <= reach_of([page.module]).files
    assert set(loaded).isdisjoint(LATE_LIBRARIES)
