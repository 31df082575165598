"""A built site on disk. Standard library only, as the installed package uses it too."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from parlour.site.checkout import BuildError

MARKER = ".nojekyll"
"""Stops GitHub Pages from dropping files, and marks a folder as one that a build may replace."""


def write_site(files: Mapping[str, bytes], folder: Path) -> None:
    try:
        _make_room(folder)
        for name, data in files.items():
            path = folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    except OSError as error:
        raise BuildError(f"{folder} cannot be written: {error.strerror}.") from error


def read_site(folder: Path) -> dict[str, bytes]:
    paths = sorted([*folder.glob("*"), *folder.glob("static/**/*")])
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in paths if p.is_file()}


def _make_room(folder: Path) -> None:
    if not folder.exists() or all(path.name == ".git" for path in folder.iterdir()):
        return
    # Other sites have the marker and a static folder too, but not our packs in it.
    if not (folder / MARKER).exists() or not any(folder.glob("static/*.pack")):
        raise BuildError(f"{folder} holds something other than a build, so it is left alone.")
    shutil.rmtree(folder / "static")
