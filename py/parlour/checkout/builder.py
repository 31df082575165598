"""Making the runtime from a checkout, and the whole site from that."""

from functools import cache
from pkgutil import resolve_name

from parlour.checkout import vendor
from parlour.checkout.console_library import console_library
from parlour.checkout.icons import icon_png
from parlour.checkout.licences import licences
from parlour.checkout.packs import page_packs
from parlour.checkout.paths import ROOT, read_text
from parlour.checkout.scripts import bundled, minified
from parlour.site.builder import LICENCES
from parlour.site.offline import ICON_SIZES
from parlour.site.pack import SUFFIX
from parlour.site.pages import GAME, PAGES, SitePage
from parlour.site.publish import whole_site
from parlour.site.runtime import Code, Runtime, add_static

FOR_ANY_GAME = (
    "parlour.session.search",  # New game lists its strengths
    "parlour.table.parts",
    *("copy", "enum", "functools", "heapq", "itertools", "math", "pprint", "random"),
)
"""A project's other imports come as source, which is slower to load."""


def build_site() -> dict[str, bytes]:
    """Every file of the site, by its path."""
    return whole_site(build_runtime())


@cache
def build_runtime() -> Runtime:
    for reader in dict.fromkeys(reader for page in PAGES for reader in page.readers):
        resolve_name(reader)()
    files = {LICENCES: licences(), **vendor.runtime_files(), **vendor.qr_files()}
    glue = vendor.address_of("pyodide", "pyodide.asm.mjs")
    files[glue] = minified(files[glue])
    icon, code = read_text(ROOT / "css/icon.svg"), {}
    for page in (*PAGES, GAME):
        packs = page_packs(roots_of(page), page.late_content)
        late = packs.late and add_static(files, f"late-{page.name}", SUFFIX, packs.late)
        start = add_static(files, page.name, SUFFIX, packs.start)
        code[page.name] = Code(start, late or None, packs.sources)
    return Runtime(
        files,
        interpreter=add_static(files, "interpreter", ".js", bundled("js/interpreter.js")),
        qr=[add_static(files, "qr", ".js", bundled("js/qr.js")), *vendor.qr_files()],
        pyscript=vendor.address_of("@pyscript/core", "core.js"),
        wasm=vendor.address_of("pyodide", "pyodide.asm.wasm"),
        console=add_static(files, "console", ".zip", console_library()),
        icon=add_static(files, "icon", ".svg", icon.encode()),
        icons=[add_static(files, f"icon-{n}", ".png", icon_png(icon, n)) for n in ICON_SIZES],
        built_in=packs.built_in,
        code=code,
    )


def roots_of(page: SitePage) -> tuple[str, ...]:
    return "parlour.browser", page.module, *(FOR_ANY_GAME if page is GAME else ())
