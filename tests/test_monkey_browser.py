"""Every page stands up to random input. PARLOUR_MONKEY_SEED gives the long run another course."""

import os

import pytest

from benchmarks.harness import MEMORY, memory, trace_proxies
from parlour.kit.places import EXAMPLES
from parlour.site.pages import PAGES
from tests.support.browser import Screen
from tests.support.monkey import Monkey

FILES = [page.file for page in PAGES]


@pytest.mark.parametrize("file", FILES)
def test_random_input_raises_no_error_sticks_no_lock_and_loses_no_focus(new_tab, site, file):
    monkey = Monkey(new_tab(has_touch=True), site + file, seed=1)
    trace_proxies(monkey.tab)
    monkey.play(80)
    assert len(monkey.pressed) >= 4
    assert dict(zip(MEMORY, memory(monkey.tab), strict=True))["PyProxies"] < 30


@pytest.mark.slow
@pytest.mark.parametrize("file", [*FILES, *EXAMPLES])
def test_thousands_of_random_steps_leave_memory_level_and_axe_clean(new_tab, site, file):
    seed = int(os.environ.get("PARLOUR_MONKEY_SEED", 2))
    monkey = Monkey(new_tab(has_touch=True), site + file, seed, hurried=True)
    trace_proxies(monkey.tab)
    readings, violations = [], []

    def audit(name):
        for scheme in ("dark", "light"):
            monkey.tab.emulate_media(color_scheme=scheme)
            violations.extend((name, scheme, each) for each in Screen(monkey.tab).axe_violations())

    monkey.on_new_screen = audit
    for _ in range(3):
        monkey.play(1000)
        monkey.close_dialogs()  # the pictures in Encore's deck editor alone are thousands of nodes
        readings.append(dict(zip(MEMORY, memory(monkey.tab), strict=True)))
    print(f"{file}: {len(monkey.pressed)} kinds of control, {len(monkey.screens)} screens")
    print(*readings, sep="\n")
    assert violations == []
    _, before, after = readings
    # The screen differs from one reading to the next, and bounded caches are still filling.
    assert after["Python objects"] < 1.25 * before["Python objects"]
    assert after["PyProxies"] <= before["PyProxies"] + 5
    assert after["JsProxies"] <= before["JsProxies"] + 20
    assert after["DOM nodes"] < 2 * before["DOM nodes"] + 1000
    assert after["Wasm heap, KB"] < 1.25 * before["Wasm heap, KB"]  # it grows a fifth at a time
