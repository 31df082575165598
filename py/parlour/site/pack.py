"""A pack: files for a page's file system, in one download.

It is one gzip stream, so it is small even from a host that compresses nothing. Inside is a line of
JSON that maps names to sizes, then the files end to end. A name is a path from site-packages, or
from the root. The pack that a page starts on begins with two more: a zip that takes the place of
Pyodide's standard library, and its package index.
"""

import gzip
import io
import json
import tomllib
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import PurePosixPath

from parlour.kit.text import clean_text
from parlour.site.assets import ASSETS, assets

SUFFIX = ".pack"


def pack(files: Mapping[str, bytes]) -> bytes:
    sizes = json.dumps({name: len(data) for name, data in files.items()})
    return gzipped(b"".join([sizes.encode(), b"\n", *files.values()]))


def gzipped(data: bytes, level: int = 9) -> bytes:
    """With no date and no name of a system, so that builds repeat."""
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", compresslevel=level, mtime=0) as stream:
        stream.write(data)
    return buffer.getvalue()


def zipped(
    files: Mapping[str, bytes], onto: bytes = b"", method: int = zipfile.ZIP_STORED
) -> bytes:
    """Likewise. `onto` is an archive to add them to."""
    buffer = io.BytesIO(onto)
    with zipfile.ZipFile(buffer, "a") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            archive.writestr(entry, data, method)
    return buffer.getvalue()


def content_files(patterns: Iterable[str]) -> dict[str, bytes]:
    """Shipped levels and cards, named as `kit.content` expects to find them inside the package."""
    files = {name: (ASSETS / name).read_bytes() for name in assets(patterns)}
    return {f"parlour/_content/{name}": data for name, data in as_carried(files).items()}


def as_carried(content: Mapping[str, bytes]) -> dict[str, bytes]:
    return dict(_carried(PurePosixPath(name), data) for name, data in content.items())


def _carried(file: PurePosixPath, data: bytes) -> tuple[str, bytes]:
    """Cards go as JSON, because parsing TOML would be a large part of a page's start."""
    if file.parts[0] == "cards" and file.suffix == ".toml":
        parsed = tomllib.loads(clean_text(data, limit=len(data) + 1) if data.strip() else "")
        text = json.dumps(parsed, ensure_ascii=False, separators=(",", ":"))
        return str(file.with_suffix(".parsed")), text.encode()
    is_utf_16 = b"\0" in data
    return str(file), data if is_utf_16 else data.replace(b"\r\n", b"\n")
