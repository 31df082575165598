"""The whole site, made in memory and then written out."""

import hashlib
import shutil
from collections.abc import Mapping
from pathlib import Path

from htpy import meta

from parlour.site import vendor
from parlour.site.checkout import ROOT, BuildError, read_text
from parlour.site.console_library import console_library
from parlour.site.pack import page_pack
from parlour.site.pages import PAGES, SitePage
from parlour.site.shell import Links, page_html

MARKER = ".nojekyll"
"""Stops GitHub Pages from dropping files, and marks a folder as one that a build may replace."""


def build_site() -> dict[str, bytes]:
    """Every file of the site, by its path."""
    for page in PAGES:
        if page.check_content:
            page.check_content()
    files = {MARKER: b"", **vendor.runtime_files()}
    console = console_library()
    links = {page: _add_assets(page, files, console) for page in PAGES}
    build = _digest(*(page_html(page, links[page], "").encode() for page in PAGES))
    return files | {page.file: page_html(page, links[page], build).encode() for page in PAGES}


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()):
        if not (folder / MARKER).exists() or not (folder / "static").is_dir():
            raise BuildError(f"{folder} holds something other than a build, so it is left alone.")
        shutil.rmtree(folder / "static")
    for name, data in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _add_assets(page: SitePage, files: dict[str, bytes], console: bytes) -> Links:
    def add(stem: str, suffix: str, data: bytes) -> str:
        name = f"static/{stem}-{_digest(data)}{suffix}"
        files[name] = data
        return name

    interpreter = add("interpreter", ".js", _interpreter())
    pack = page_pack(("parlour.browser", page.model.__module__), page.content)
    return Links(
        icon=add("icon", ".svg", read_text(ROOT / "css/icon.svg").encode()),
        interpreter=interpreter,
        pyscript=f"{vendor.folder_of('@pyscript/core')}/core.js",
        wasm=f"{vendor.folder_of('pyodide')}/pyodide.asm.wasm",
        pack=add(page.name, ".pack", pack),
        modules=tuple(name for name in files if name.endswith((".js", ".mjs"))),
        head=(meta(name="console", content=add("console", ".zip", console)),),
    )


def _interpreter() -> bytes:
    script = read_text(ROOT / "js/interpreter.js")
    for package, file in (("pyodide", "pyodide.mjs"), ("morphdom", "morphdom-esm.js")):
        script = script.replace(
            f'from "{package}"', f'from "../{vendor.folder_of(package)}/{file}"'
        )
    return script.encode()


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:10]
