"""The service worker, against servers that really stop and really change their build."""

import re
from contextlib import contextmanager
from dataclasses import replace

import pytest

from parlour.checkout.builder import build_runtime
from parlour.site.pages import PAGES
from parlour.site.publish import whole_site
from parlour.site.runtime import add_static
from parlour.site.server import WORKER, SiteServer, server_first
from tests.compass.page.screen import CompassScreen
from tests.support.browser import PATIENCE_MS, Screen

CACHES = "() => caches.keys()"
# Opening a cache makes it again if it has just been dropped, so this is only for a worker at rest.
KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(
    async (name) => [name, (await (await caches.open(name)).keys()).map((r) => r.url)])))"""

# An update that is asked for while another is ending merges with it and finds nothing: ask again.
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    let worker;
    registration.onupdatefound = () => (worker ??= registration.installing);
    for (const due = Date.now() + 60_000; !worker && Date.now() < due; ) {
        await registration.update();
        await new Promise((later) => setTimeout(later, 100));
    }
    while (!["activated", "redundant"].includes(worker.state))
        await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
}"""

AT_REST = """async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.getRegistration();
    return !installing && !waiting && active.state === "activated";
}"""


@pytest.fixture(scope="module")
def next_files():
    """A later build, in which the console's library and so every page is different."""
    runtime = build_runtime()
    files = dict(runtime.files)
    console = add_static(files, "console", ".zip", files[runtime.console] + b"\0")
    return whole_site(replace(runtime, files=files, console=console))


@pytest.fixture
def hosting(new_tab):
    """Serves files, and makes a tab that may run their worker."""

    @contextmanager
    def hosting(files):
        with SiteServer(files, prefix="/some/repo/").in_background() as server:
            yield server, new_tab(within=server.url, service_workers="allow")

    return hosting


def visit(tab, url):
    tab.goto(url)
    Screen(tab).ready()
    tab.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def build_of(files):
    return re.search(rb'data-build="(\w+)"', files["index.html"])[1].decode()


def reloaded_build(tab):
    tab.reload()
    return Screen(tab).ready().tab.get_attribute("html", "data-build")


def test_one_visit_keeps_the_files_and_nothing_else_and_can_be_installed(hosting, site_files):
    with hosting(site_files) as (server, tab):
        visit(tab, server.url + "?from=a-friend")
        [kept] = tab.evaluate(KEPT).values()
        assert set(kept) == {
            server.url + name for name in site_files.keys() - {WORKER, ".nojekyll"}
        }
        session = tab.context.new_cdp_session(tab)
        assert session.send("Page.getAppManifest")["errors"] == []
        objections = session.send("Page.getInstallabilityErrors")["installabilityErrors"]
        assert {objection["errorId"] for objection in objections} <= {"in-incognito"}


def test_every_page_reloads_offline_after_one_visit_to_the_site(hosting, site_files):
    with hosting(site_files) as (server, tab):
        visit(tab, server.url)
    tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
    addresses = {f"{page.file}?a=1#b": page.name for page in PAGES}
    for address, name in (addresses | {"": "compass", "workshop": "workshop"}).items():
        tab.goto(server.url + address)
        assert Screen(tab).ready().tab.get_attribute("html", "data-page") == name


def test_an_update_arrives_whole_and_spares_open_tabs_and_other_sites(
    hosting, site_files, next_files
):
    with hosting(site_files) as (server, tab):
        visit(tab, server.url)
        [old_cache] = tab.evaluate(CACHES)
        foreign = {"notes", old_cache.replace("/repo/", "/repo/beta/")}
        tab.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", [*foreign])
        old_tab, tab = tab, tab.context.new_page()

        server.files = next_files
        visit(tab, server.url)
        await_takeover(tab, known={old_cache, *foreign})
        assert reloaded_build(tab) == build_of(next_files) != build_of(site_files)

        [gone] = (name for name in site_files if name not in next_files)
        size = "async (url) => (await (await fetch(url, {cache: 'no-store'})).blob()).size"
        assert old_tab.evaluate(size, gone) == len(site_files[gone])

        old_tab.close()
        reloaded_build(tab)
        wait_until(tab, lambda: old_cache not in tab.evaluate(CACHES))
        assert foreign < set(tab.evaluate(CACHES))


@pytest.mark.slow
def test_a_half_finished_deploy_is_not_taken(hosting, site_files, next_files, watch):
    [new] = (name for name in next_files if name not in site_files)
    with hosting(site_files) as (server, tab):
        visit(tab, server.url)
        before = tab.evaluate(KEPT)
        for lagging in ({"index.html": site_files["index.html"]}, {new: next_files[new][:99]}):
            server.files = next_files | lagging
            # Or a whole copy from the last attempt would stand in for the cut one.
            tab.context.new_cdp_session(tab).send("Network.clearBrowserCache")
            assert tab.evaluate(UPDATE) == "redundant"
            assert tab.evaluate(KEPT) == before
        # The HTTP cache now holds the cut file, and was told that it would never change.
        server.files = next_files
        assert tab.evaluate(UPDATE) == "activated"
    assert reloaded_build(tab) == build_of(next_files)
    watch.excuse("the next visit tries again")


@pytest.mark.slow
def test_a_local_server_shows_a_new_build_at_once_and_still_works_stopped(
    hosting, site_files, next_files, watch
):
    with hosting(server_first(site_files)) as (server, tab):
        visit(tab, server.url)
        known = set(tab.evaluate(CACHES))
        server.files = server_first(next_files)
        assert reloaded_build(tab) == build_of(next_files)
        await_takeover(tab, known)
    assert reloaded_build(tab) == build_of(next_files)
    watch.excuse(f"failed request: {server.url}.* net::ERR_(CONNECTION|EMPTY)")


@pytest.mark.parametrize(
    "workers",
    [
        "undefined",
        "{register: () => Promise.reject(new DOMException('denied', 'SecurityError'))}",
        "{get controller() { throw new DOMException('denied', 'SecurityError'); }}",
    ],
    ids=["missing", "refused", "throwing"],
)
def test_the_game_plays_where_the_worker_is_blocked(new_tab, site, workers):
    tab = new_tab(service_workers="allow")
    tab.add_init_script(
        "Object.defineProperty(Navigator.prototype, 'serviceWorker',"
        f"{{get() {{ window.asked = true; return {workers}; }}}})"
    )
    screen = CompassScreen.open(tab, site)
    tab.wait_for_function("() => window.asked")
    screen.skip().clear(1)
    screen.button("Replay").wait_for()
    assert tab.evaluate(KEPT) == {}


def await_takeover(tab, known):
    """With no prompting, a new worker fills a cache that is not among the known, and takes over."""
    wait_until(tab, lambda: set(tab.evaluate(CACHES)) - known and tab.evaluate(AT_REST))


def wait_until(tab, condition):
    for _ in range(PATIENCE_MS // 100):
        if condition():
            return
        tab.wait_for_timeout(100)
    pytest.fail(f"the caches stayed {tab.evaluate(CACHES)}")
