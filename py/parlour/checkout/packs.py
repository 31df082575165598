"""A page's code as bytecode: one pack to start on, and one for what it imports late.

Most of a stock start goes into compiling the standard library. A pack holds bytecode instead, for
just the modules that the page turns out to import. Sources come with the console's library.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from parlour.checkout import bytecode, vendor
from parlour.checkout.bytecode import Source
from parlour.checkout.deferral import page_library
from parlour.checkout.paths import SOURCE, read_text
from parlour.site.imports import reach_of
from parlour.site.pack import content_files, pack, zipped

LIBRARY = "/lib/python314.zip"
SITE_PACKAGES = "/lib/python3.14/site-packages"


class Packs(NamedTuple):
    start: bytes
    late: bytes | None
    sources: list[str]
    built_in: list[str]


def page_packs(modules: Iterable[str], late_content: Iterable[str] = ()) -> Packs:
    early, whole = reach_of(roots := list(modules)), reach_of(roots, late=True)
    theirs = bytecode.trace(early.outside, whole.outside - early.outside)
    ours, our_late = _names(early.files), _names(whole.files - early.files)
    available = page_library() | vendor.python_libraries()
    compiled = bytecode.compile_all(
        {
            name: Source(f"{LIBRARY}/{name}", available[name].decode(), 2)
            for name in theirs.early + theirs.late
        }
        | {
            name: Source(f"{SITE_PACKAGES}/{name}", read_text(SOURCE / name), 0)
            for name in ours + our_late
        }
    )

    def files(names: list[str]) -> dict[str, bytes]:
        return {f"{name}c": compiled[name] for name in names}

    first = {"library": zipped(files(theirs.early)), "lock": vendor.empty_package_index()}
    content = content_files(late_content)
    late = pack(files(theirs.late + our_late) | content) if our_late or content else None
    return Packs(pack(first | files(ours)), late, theirs.early + ours, theirs.built_in)


def _names(files: Iterable[Path]) -> list[str]:
    return sorted(file.relative_to(SOURCE).as_posix() for file in files)
