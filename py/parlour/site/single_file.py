"""One page with all of its files inside it, to be played from disk or from an attachment."""

import io
import re
import zipfile
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from posixpath import dirname, normpath

from htpy import Node, meta, pre, script, template

from parlour.site.builder import add_files, licences_of, name_the_build
from parlour.site.draft import Draft
from parlour.site.files import data_address
from parlour.site.pack import SUFFIX, gzipped, zipped
from parlour.site.pages import PAGES
from parlour.site.runtime import Runtime, digest
from parlour.site.shell import page_html

_RELATIVE_IMPORT = re.compile(rb'\b(from ?|import\()"(\.\.?/[^"]+)"')


def single_file(runtime: Runtime, draft: Draft) -> bytes:
    files: dict[str, bytes] = {}
    links = add_files(runtime, draft, files)
    icon = data_address(".svg", files.pop(links.icon))
    files[runtime.console] = _library_for(draft, files[runtime.console])
    with ThreadPoolExecutor() as threads:
        embedded = list(threads.map(_embedded, files, files.values()))
    # The import map is written in the page, so it cannot be named by a hash.
    nonce = digest(*(name.encode() for name in files))
    links = replace(
        links,
        icon=icon,
        modules=(),
        head=(*links.head, meta(name="single-file", content=links.pyscript, data_nonce=nonce)),
        scripts=("js/single-file.js",),
        script_sources=f"blob: 'nonce-{nonce}'",
        loads_pyscript=False,
        tail=(
            *embedded,
            template(id="licences")[pre[licences_of(runtime, [draft]).decode()]],
        ),
    )
    _, pages = name_the_build({draft.file: page_html(draft, links)})
    return pages[draft.file]


def is_single_file(page: bytes) -> bool:
    return b'<meta name="single-file" content="static/' in page


def _library_for(draft: Draft, library: bytes) -> bytes:
    """The console's, without the other games. It is stored, as gzip does better on the whole."""
    games = {page.name: page.module.split(".")[1] for page in PAGES}
    others = tuple(f"parlour/{game}/" for game in set(games.values()) - {games.get(draft.code)})
    with zipfile.ZipFile(io.BytesIO(library)) as whole:
        wanted = (name for name in whole.namelist() if not name.startswith(others))
        return zipped({name: whole.read(name) for name in wanted})


def _embedded(name: str, data: bytes) -> Node:
    def bare(found: re.Match[bytes]) -> bytes:
        """A module in a blob is in no folder, so it names the others as the import map does."""
        return b'%s"%s"' % (found[1], normpath(f"{dirname(name)}/{found[2].decode()}").encode())

    if name.endswith(".js"):
        data = _RELATIVE_IMPORT.sub(bare, data)
    is_small = name.endswith(SUFFIX)
    text = b64encode(data if is_small else gzipped(data, level=6)).decode()
    return script(type="text/plain", data_file=name, data_gzipped=not is_small)[text]
