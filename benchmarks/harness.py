"""What the benchmarks share: a served site, a browser, a stopwatch in the page, and tables."""

import os
import platform
import statistics
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from parlour.checkout.builder import build_site
from parlour.checkout.chromium import QUIET_FLAGS, find_chromium
from parlour.site.server import SiteServer


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]

    def __str__(self) -> str:
        cells = [[_cell(value) for value in row] for row in (self.header, *self.rows)]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        cells.insert(1, ["-" * width for width in widths])
        lines = (" | ".join(map(str.ljust, row, widths)) for row in cells)
        return "\n".join([f"{self.title}\n", *(f"| {line} |" for line in lines)])


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:,.2f}" if value < 10 else f"{value:,.1f}"
    return f"{value:,}" if isinstance(value, int) else str(value)


def spread(samples: Sequence[float]) -> tuple[int, float, float, float]:
    """The count, median, 95th percentile and maximum."""
    ninety_fifth = statistics.quantiles(samples, n=20, method="inclusive")[-1]
    return len(samples), float(statistics.median(samples)), ninety_fifth, float(max(samples))


SPREAD = ("Samples", "Median", "95th percentile", "Maximum")


@dataclass(frozen=True)
class Lab:
    browser: Browser
    server: SiteServer
    slowdown: int = 1

    def conditions(self) -> str:
        return (
            f"Chromium {self.browser.version}, CPython {platform.python_version()}, "
            f"{os.cpu_count()} {platform.machine()} cores, {platform.system()}"
        )

    @contextmanager
    def page(self, file: str, **options: Any) -> Iterator[Page]:
        """A ready page on a phone-sized screen."""
        options.setdefault("viewport", {"width": 390, "height": 844})
        with self.browser.new_context(service_workers="block", **options) as context:
            page = context.new_page()
            page.goto(self.server.url + file)
            whole = "html[data-loaded], html[data-ready]:not(:has(meta[name=late]))"
            page.wait_for_selector(whole, state="attached", timeout=120_000)
            if self.slowdown > 1:
                rate = {"rate": self.slowdown}
                context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", rate)
            yield page


@contextmanager
def open_lab(slowdown: int = 1) -> Iterator[Lab]:
    chromium = find_chromium()
    with SiteServer(build_site()).in_background() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_FLAGS)
        yield Lab(browser, server, slowdown)


def press(page: Page, *names: str) -> None:
    for name in names:
        page.get_by_role("button", name=name, exact=True).last.click()  # a dialog comes last


def run_python(page: Page, source: str) -> Any:
    return page.evaluate("(source) => parlourBoot.pyodide.runPython(source)", source)


class Timing(NamedTuple):
    """Milliseconds from a click's dispatch."""

    first_change: float
    unlocked: float


def time_click(page: Page, selector: str) -> Timing:
    """Click, and time the first DOM change that script can see, and the return of input."""
    return Timing(*page.evaluate(_TIME_CLICK, selector))


_TIME_CLICK = """async (selector) => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    const root = document.documentElement, target = document.querySelector(selector);
    return new Promise((resolve) => {
        let first;
        const observer = new MutationObserver(() => {
            const elapsed = performance.now() - start;
            first ??= elapsed;
            if (root.hasAttribute("data-busy")) return;
            observer.disconnect();
            resolve([first, elapsed]);
        });
        observer.observe(root, {
            subtree: true, childList: true, attributes: true, characterData: true });
        const start = performance.now();
        target.click();
    });
}"""

MEMORY = ("Python objects", "Wasm heap, KB", "JS heap, KB", "DOM nodes", "PyProxies", "JsProxies")


def trace_proxies(page: Page) -> None:
    """From now on, count the Python objects that JavaScript holds."""
    page.evaluate("parlourBoot.pyodide._module.enable_pyproxy_allocation_tracing()")


def memory(page: Page) -> tuple[int, ...]:
    """The columns of MEMORY, after collecting garbage on both sides."""
    objects, wasm, python_proxies, js_proxies = page.evaluate(
        """() => {
            const { runPython, _module } = parlourBoot.pyodide;
            const objects = runPython(
                "import gc; gc.collect(); len(gc.get_objects()) + gc.get_freeze_count()");
            return [objects, _module.HEAP8.length, _module.pyproxy_alloc_map.size,
                    _module._hiwire_num_refs()];
        }"""
    )
    session = page.context.new_cdp_session(page)
    session.send("HeapProfiler.collectGarbage")
    heap = int(session.send("Runtime.getHeapUsage")["usedSize"])
    nodes = session.send("Memory.getDOMCounters")["nodes"]
    return objects, wasm // 1024, heap // 1024, nodes, python_proxies, js_proxies
