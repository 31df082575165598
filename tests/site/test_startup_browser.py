"""The page before Python is up, when Python fails to come, and with only what its pack holds."""

import gzip
import re
from pathlib import PurePosixPath

import pytest
from playwright.sync_api import expect

from parlour.checkout.paths import ROOT, read_text
from parlour.site.folder import write_site
from parlour.site.pages import PAGES
from parlour.site.server import CONTENT_TYPES, SiteServer
from tests.compass.page.screen import CompassScreen, winning_order

FAILED = "The game could not start."


@pytest.fixture
def waiting(held_back):
    return held_back(CompassScreen)


def press_in_step(screen, number, name):
    screen.tab.locator(f"#step-{number}").get_by_role("button", name=name).click()


def focused_step(screen):
    return screen.tab.locator("form:has(:focus)")


def test_teaching_responds_before_python_and_carries_on_after(waiting):
    for step, name, then in [(1, "Next", 2), (2, "Next", 3), (3, "Back", 2)]:
        press_in_step(waiting, step, name)
        expect(focused_step(waiting)).to_have_id(f"step-{then}")
    waiting.arrive()
    expect(focused_step(waiting)).to_have_id("step-2")


def test_taps_before_python_are_acknowledged_and_each_counts_once(waiting):
    first, second = winning_order(1)
    press_in_step(waiting, 1, "Skip")
    expect(waiting.tab.locator("#app :focus")).to_be_visible()
    for arrow_id in (first, first, second, first):
        waiting.arrow(arrow_id).click()
        expect(waiting.arrow(arrow_id)).to_have_attribute("data-waiting", "")
    waiting.arrive()
    expect(waiting.tab.locator("[data-arrow]")).to_have_count(0)
    expect(waiting.tab.locator("#notice")).to_be_hidden()


def test_escape_leaves_teaching_and_a_slow_load_says_so_but_succeeds(waiting):
    press_in_step(waiting, 1, "Next")
    waiting.tab.keyboard.press("Escape")
    expect(waiting.dialog).to_be_hidden()
    expect(waiting.tab.locator("#app :focus")).to_be_visible()
    waiting.tab.clock.fast_forward(30_000)
    expect(waiting.tab.get_by_role("alert")).to_contain_text("taking a long time")
    expect(waiting.button("Retry")).to_be_visible()
    waiting.arrive()
    expect(waiting.tab.locator("#notice")).to_be_hidden()
    expect(waiting.dialog).to_be_hidden()
    assert not waiting.focus_is_lost()


def cut_short(route, whole):
    kind = CONTENT_TYPES.get(PurePosixPath(route.request.url).suffix)
    route.fulfill(body=whole[: len(whole) // 2], content_type=kind)


FAULTS = {
    "aborted": lambda route, _: route.abort(),
    "missing": lambda route, _: route.fulfill(status=404),
    "cut short": cut_short,
}


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("file", ["*.wasm", "*.pack", "*.asm.mjs.js", "interpreter-*", "core-*"])
@pytest.mark.quick_cases(6)
def test_a_failed_download_is_reported(new_tab, site, site_files, watch, file, fault):
    tab = new_tab()

    def spoil(route):
        # Not by `route.fetch`, which raises in a later call if the tab is closed meanwhile.
        FAULTS[fault](route, site_files[route.request.url.removeprefix(site)])

    tab.route(f"**/{file}", spoil)
    tab.goto(site)
    expect(tab.get_by_role("alert")).to_have_text(FAILED + "Retry")
    tab.close()
    watch.excuse("console error|failed request|uncaught")


def test_retry_gets_past_a_damaged_copy_in_the_cache(new_tab, site_files, watch):
    wasm = next(name for name in site_files if name.endswith(".wasm"))
    with SiteServer(site_files | {wasm: site_files[wasm][:9999]}).in_background() as server:
        screen = CompassScreen(new_tab(within=server.url))
        screen.tab.goto(server.url)
        expect(screen.tab.get_by_role("alert")).to_contain_text(FAILED)
        server.files = site_files
        screen.press("Retry")
        screen.ready().tab.close()
    watch.excuse("console error|failed request|uncaught")


def test_a_mislabelled_wasm_still_starts(new_tab, site):
    tab = new_tab()
    tab.route("**/*.wasm", lambda r: r.fulfill(body=r.fetch().body(), content_type="text/plain"))
    assert CompassScreen.open(tab, site).skip().arrows


def test_a_python_error_while_starting_is_reported(new_tab, site, site_files, watch):
    tab = new_tab()
    broken = site_files["index.html"].replace(b"import gc", b"import absent")
    tab.route(site, lambda route: route.fulfill(body=broken, content_type="text/html"))
    tab.goto(site)
    expect(tab.get_by_role("alert")).to_contain_text(FAILED)
    tab.close()
    assert watch.excuse("No module named 'absent'")


def test_the_page_can_reach_no_other_origin(new_context, site):
    asked = []

    class Noted(dict):
        def get(self, name):
            asked.append(name)
            return b""

    tab = new_context().new_page()
    tab.route("**/*.wasm", lambda route: route.abort())
    tab.goto(site)
    with SiteServer(Noted()).in_background() as other:
        refused = tab.evaluate(
            """(url) => new Promise((resolve) => {
                const rules = [];
                addEventListener("securitypolicyviolation", ({ effectiveDirective }) =>
                    rules.push(effectiveDirective) === 3 && resolve(rules.sort()));
                setTimeout(resolve, 60000, rules);
                fetch(url, { mode: "no-cors" }).catch(() => {});
                import(url).catch(() => {});
                new Image().src = url;
            })""",
            other.url,
        )
    assert (refused, asked) == (["connect-src", "img-src", "script-src-elem"], [])


WITH_THE_PACK_ALONE = """
import gc, js, os, sys, traceback, warnings
from collections import Counter

assert gc.isenabled() and not {"ssl", "zipfile", "asyncio.futures"} & {*sys.modules}
assert Counter("abb").most_common(1) == [("b", 2)] and len(os.urandom(4)) == 4
assert warnings.formatwarning("careful", UserWarning, "nowhere", 1)
try:
    js.JSON.parse("refused")
except Exception:
    assert "refused" in traceback.format_exc()
try:
    sys.modules["parlour.compass"].parse_level("nonsense")
except ValueError:
    assert "in _check_corners" in traceback.format_exc()

from parlour.browser import dom
dom.ask(js.Promise, "resolve", 21, then=lambda half: js.heard(2 * half))
dom.ask(js.Promise, "reject", "no", then=lambda nothing: js.heard(repr(nothing)))
dom.ask(js.Promise, "resolve", then=lambda _: 1 / 0)
js.Promise.resolve("a stray promise").then(js.heard)
None
"""

WITH_THE_WHOLE_LIBRARY = """
import importlib, zipimport
zipimport.zipimporter("/lib/python314.zip").invalidate_caches()
importlib.invalidate_caches()
import asyncio, pyodide.console, pyodide.http, pyodide.webloop, pyscript

async with asyncio.Lock(), asyncio.TaskGroup() as group:
    task = group.create_task(asyncio.sleep(0.01, 42))
assert asyncio.run is pyodide.webloop._run and asyncio.StreamReader
assert isinstance(asyncio.get_running_loop(), pyodide.webloop.WebLoop)
task.result()
"""


def test_the_pack_is_enough_for_play_and_the_whole_library_completes_it(
    new_tab, site, site_files, watch
):
    tab = new_tab()
    tab.route("**/console-*", lambda route: route.abort())
    CompassScreen.open(tab, site)
    tab.evaluate("answers = []; heard = (answer) => answers.push(answer); 0")
    tab.evaluate("(code) => parlourBoot.pyodide.runPython(code)", WITH_THE_PACK_ALONE)
    tab.wait_for_function("() => answers.length === 3")
    assert set(tab.evaluate("answers")) == {42, "None", "a stray promise"}
    tab.unroute("**/console-*")
    tab.evaluate(
        """async (url) => parlourBoot.pyodide.FS.writeFile(
            "/lib/python314.zip", new Uint8Array(await (await fetch(url)).arrayBuffer()))""",
        next(name for name in site_files if name.startswith("static/console-")),
    )
    run = "(code) => parlourBoot.pyodide.runPythonAsync(code)"
    assert tab.evaluate(run, WITH_THE_WHOLE_LIBRARY) == 42
    assert not watch.excuse("ModuleNotFoundError")
    assert watch.excuse("ZeroDivisionError")
    watch.excuse("console")


def test_the_first_page_keeps_to_its_byte_budgets(new_tab, site, site_files):
    tab = new_tab()
    asked = set()
    tab.on("request", lambda request: asked.add(request.url.removeprefix(site)))
    CompassScreen.open(tab, site)
    early = [name for name in asked & site_files.keys() if "console" not in name]
    sizes = {name: len(gzip.compress(site_files[name], 6)) for name in early}
    assert sizes["index.html"] <= 30_000
    assert 3_500_000 < sum(sizes.values()) <= 5_300_000


def test_a_page_opened_from_disk_says_what_to_do(new_context, site_files, tmp_path):
    write_site(site_files, tmp_path)
    tab = new_context().new_page()
    for page in PAGES:
        tab.goto((tmp_path / page.file).as_uri())
        tab.wait_for_selector("html[data-failed]", state="attached")
        expect(tab.get_by_role("alert")).to_have_text(re.compile("from disk.*http.server[^R]*$"))


TOO_OLD = "too old for this game. It needs Chrome or Edge 120, Firefox 125, or Safari or iOS 17."


@pytest.mark.parametrize(
    ("lack", "words"),
    [
        ("delete window.DecompressionStream", TOO_OLD),
        ("CSS.supports = () => false; delete window.AbortController", TOO_OLD),
        ("delete window.WebAssembly", "needs WebAssembly"),
    ],
    ids=["pack", "boot script", "wasm"],
)
def test_a_browser_that_lacks_something_is_told_so(new_context, site, lack, words):
    tab = new_context().new_page()
    tab.add_init_script(lack)
    with tab.expect_event("pageerror"):
        tab.goto(site)
    expect(tab.get_by_role("alert")).to_contain_text(words)
    expect(tab.get_by_role("button", name="Retry")).to_have_count(0)


def test_an_old_browser_may_put_the_line_away_and_play_on(new_tab, site):
    tab = new_tab()
    tab.add_init_script("delete HTMLElement.prototype.popover")
    screen = CompassScreen.open(tab, site)
    tab.get_by_text(TOO_OLD).click()
    expect(tab.locator("#notice")).to_be_hidden()
    assert screen.skip().arrows


def test_the_manual_states_the_versions_that_the_line_does():
    for file in ("README.md", "docs/browsers.md"):
        text = " ".join(read_text(ROOT / file).split())
        assert TOO_OLD.partition("needs ")[2].rstrip(".") in text
