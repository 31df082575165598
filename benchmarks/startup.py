"""How long each page takes to be ready, beside the release and stock PyScript of our versions.

A round loads every page once, each in a new browser context, so with a cold cache. Every other
round runs backwards. A ratio is the median of the rounds' own ratios.
"""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Page

from benchmarks import release
from benchmarks.harness import Lab, Table
from parlour.checkout import vendor
from parlour.site.pages import PAGES
from parlour.site.server import SiteServer, compressed

ROUNDS = 9
SLOW_ROUNDS = 1
STOCK = "stock.html"
STOCK_PAGE = f"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="static/stock/pyscript/core.js"></script>
<script type="py" config='{json.dumps({"interpreter": "./static/stock/pyodide/pyodide.mjs"})}'>
import dataclasses, enum, json, typing, random, asyncio
from js import document
document.documentElement.toggleAttribute("data-ready", True)
</script>"""

_STOPWATCH = """window.readyAt = new Promise((resolve) =>
    new MutationObserver(() => resolve(performance.now()))
        .observe(document, { subtree: true, attributeFilter: ["data-ready"] }))"""
_LOADED_BEFORE = """(time) => [location.href, ...performance.getEntriesByType("resource")
    .filter((entry) => entry.startTime < time).map((entry) => entry.name)]"""


def run(lab: Lab, rounds: int = ROUNDS) -> Iterator[Table]:
    files = [STOCK, *(folder + page.file for page in PAGES for folder in ("", "release/"))]
    released = {f"release/{name}": data for name, data in release.site().items()}
    with SiteServer({**lab.server.files, **released, **_stock_site()}).in_background() as server:
        # Weighing comes first, so that no timed load waits for the server to compress.
        weights = [(file, *_weigh(lab.browser, server, file)) for file in files]
        yield Table("Gzipped download", ("Page", "Before ready, MB", "The page, KB"), weights)
        for title, count, options in (
            ("Cold start", rounds, {}),
            ("Warm start", min(rounds, 3), {"warm": True}),
            ("Cold start at 10 Mbit/s, CPU slowed four times", SLOW_ROUNDS, {"slow": True}),
        ):
            times: dict[str, list[float]] = {file: [] for file in files}
            for number in range(count):
                for file in reversed(files) if number % 2 else files:
                    times[file].append(seconds_to_ready(lab.browser, server.url + file, **options))
            yield _compare(title, times)


def _compare(title: str, times: dict[str, list[float]]) -> Table:
    rows = []
    for file, seconds in times.items():
        ratio = median(ours / stock for ours, stock in zip(seconds, times[STOCK], strict=True))
        rows.append((file, len(seconds), median(seconds), min(seconds), max(seconds), ratio))
    return Table(title, ("Page", "Runs", "Median, s", "Least", "Most", "Of stock"), rows)


def _stock_site() -> dict[str, bytes]:
    folders = {"pyodide": vendor.PYODIDE, "pyscript": vendor.PYSCRIPT / "dist"}
    return {STOCK: STOCK_PAGE.encode()} | {
        f"static/stock/{name}/{file.name}": file.read_bytes()
        for name, folder in folders.items()
        for file in folder.glob("*.*")
    }


@contextmanager
def new_page(browser: Browser) -> Iterator[Page]:
    phone = browser.new_context(service_workers="block", viewport={"width": 390, "height": 844})
    with phone as context:
        context.add_init_script(_STOPWATCH)
        yield context.new_page()


def load(page: Page, url: str) -> float:
    """Milliseconds from the start of navigation to `data-ready`, by the page's own clock."""
    page.goto(url, wait_until="commit")
    page.wait_for_selector("html[data-ready]", state="attached", timeout=300_000)
    return float(page.evaluate("readyAt"))


def seconds_to_ready(
    browser: Browser, url: str, *, warm: bool = False, slow: bool = False
) -> float:
    with new_page(browser) as page:
        if warm:
            load(page, url)
            page.goto("about:blank")
        if slow:
            session = page.context.new_cdp_session(page)
            line = {"downloadThroughput": 10e6 / 8, "uploadThroughput": 10e6 / 8, "latency": 40}
            session.send("Network.enable")
            session.send("Network.emulateNetworkConditions", {"offline": False, **line})
            session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        return load(page, url) / 1000


def _weigh(browser: Browser, server: SiteServer, file: str) -> tuple[float, float]:
    """All that is asked for before ready, and the page alone, which is all a first paint needs."""
    with new_page(browser) as page:
        urls = set(page.evaluate(_LOADED_BEFORE, load(page, server.url + file)))
    names = [urlsplit(url).path[1:] for url in urls if url.startswith(server.url)]
    sizes = {name: len(compressed(server.files[name])) for name in names}
    return sum(sizes.values()) / 1e6, sizes[file] / 1e3
