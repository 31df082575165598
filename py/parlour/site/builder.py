"""A site, made in memory: pages, and as much of the runtime as they use."""

from collections.abc import Sequence
from dataclasses import replace

from htpy import Node, link, meta

from parlour.site import offline
from parlour.site.draft import Draft
from parlour.site.first_screen import BUILD
from parlour.site.folder import MARKER
from parlour.site.pack import SUFFIX, pack
from parlour.site.runtime import Runtime, add_static, digest
from parlour.site.server import WORKER
from parlour.site.shell import Links, integrity, page_html

LICENCES = "licences.txt"


def site_of(runtime: Runtime, drafts: Sequence[Draft], *plain: tuple[str, str]) -> dict[str, bytes]:
    """Every file, by its path. A `plain` page is a name and its markup."""
    files = {MARKER: b"", LICENCES: licences_of(runtime, drafts)}
    pages = dict(plain)
    for draft in drafts:
        links = add_files(runtime, draft, files)
        head = (*links.head, *_add_qr(runtime, draft, files), *_add_manifest(runtime, draft, files))
        pages[draft.file] = page_html(draft, replace(links, head=head))
    build, named = name_the_build(pages)
    files |= named
    return files | {WORKER: offline.service_worker(files, build)}


def add_files(runtime: Runtime, draft: Draft, files: dict[str, bytes]) -> Links:
    """Add all that the page loads."""
    code = runtime.code[draft.code]
    later = {"console": runtime.console} | ({"late": code.late} if code.late else {})
    used = (*runtime.modules, runtime.wasm, runtime.icon, code.start, *later.values())
    files |= {name: runtime.files[name] for name in used} | draft.static
    return Links(
        icon=runtime.icon,
        interpreter=runtime.interpreter,
        pyscript=runtime.pyscript,
        wasm=runtime.wasm,
        pack=code.start,
        content=add_static(files, "content", SUFFIX, pack(draft.content)),
        modules=tuple(runtime.modules),
        head=tuple(
            meta(name=name, content=address, data_integrity=integrity(files[address]))
            for name, address in later.items()
        ),
    )


def name_the_build(pages: dict[str, str]) -> tuple[str, dict[str, bytes]]:
    """A page names each of its files by its contents, so the pages alone tell builds apart."""
    build = digest(*(html.encode() for html in pages.values()))
    return build, {file: html.replace(BUILD, build).encode() for file, html in pages.items()}


def licences_of(runtime: Runtime, drafts: Sequence[Draft]) -> bytes:
    return runtime.files[LICENCES] + "".join(draft.licences for draft in drafts).encode()


def _add_qr(runtime: Runtime, draft: Draft, files: dict[str, bytes]) -> list[Node]:
    if draft.code == "compass":  # it makes no links
        return []
    files |= {name: runtime.files[name] for name in runtime.qr}
    return [meta(name="qr", content=runtime.qr[0])]


def _add_manifest(runtime: Runtime, draft: Draft, files: dict[str, bytes]) -> list[Node]:
    manifest = f"{draft.name}.webmanifest"
    files |= {name: runtime.files[name] for name in runtime.icons}
    files[manifest] = offline.web_manifest(draft, runtime.icons)
    return [
        link(rel="manifest", href=manifest),
        link(rel="apple-touch-icon", href=runtime.icons[0]),
        link(rel="license", href=LICENCES),
    ]
