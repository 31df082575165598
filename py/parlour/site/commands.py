"""What `parlour check`, `serve` and `export` do."""

import os
import sys
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from parlour.kit.edition import adopt
from parlour.kit.terminal import bar
from parlour.site.builder import site_of
from parlour.site.draft import shipped_draft
from parlour.site.errors import BuildError
from parlour.site.files import pictures_of
from parlour.site.folder import write_site
from parlour.site.live import LiveServer
from parlour.site.pages import page_named
from parlour.site.project import Project
from parlour.site.publish import CARD_FILES, LEVEL_FILES, project_draft, whole_site
from parlour.site.runtime import Runtime
from parlour.site.server import SiteServer, server_first
from parlour.site.single_file import is_single_file, single_file


def serve(runtime: Runtime, folder: Path | None, port: int) -> None:
    if folder:
        if not folder.is_dir():
            raise BuildError(f"There is no folder {folder}. `parlour new` starts a project.")
        LiveServer(folder, runtime, port).follow()
        return
    with SiteServer({}, port) as server:
        server.files = server_first(whole_site(runtime))
        server.announce()
        server.serve_forever()


def export(
    runtime: Runtime, out: Path, folder: Path | None, only: str | None, *, single: bool
) -> str:
    """Nothing is written unless all is well. Gives a line that says what was."""
    draft = None
    if folder:
        draft = project_draft(Project.read(folder), runtime, inline=single, played=True)
    elif only or single:
        draft = shipped_draft(page_named(only or "compass"), alone=True)
    if draft and single:
        _write_page(page := single_file(runtime, draft), out)
        return f"Wrote {out} ({len(page) / 1e6:.1f} MB)"
    write_site(files := site_of(runtime, [draft]) if draft else whole_site(runtime), out)
    return f"Wrote {len(files)} files to {out}"


def enter_project(project: Project) -> Any:
    """Find modules and files as its page does. Gives its rules, if it has its own."""
    sys.path.insert(0, str(project.folder))
    os.chdir(project.folder)
    if project.kind == "game":
        return resolve_name(project.classes["rules"])()
    adopt(folder=str(project.folder))
    return None


def check_game(project: Project) -> bool:
    from parlour.check import Fault, judge
    from parlour.site.rehearsal import rehearse
    from parlour.table.project import table_of

    pictures, _ = pictures_of(project, inline=False)
    adopt(
        folder=str(project.folder),
        language=project.language,
        words=project.words,
        pictures=pictures,
    )
    table = table_of(project.classes, project.description, None)
    with bar(100, "checking") as progress:
        report = judge(
            table.rules, progress=lambda done: progress.update(round(100 * done) - progress.n)
        )
    if report:
        games = [each.example for each in report.figures if each.example]
        try:
            with bar(len(games), "drawing") as progress:
                for record in games:
                    rehearse(table, record)
                    progress.update()
        except Fault as fault:
            report.fault = fault
    print(report)
    return bool(report)


def content_check(project: Project) -> list[str]:
    """The arguments for its game's own `check`, which is to be run in its folder."""
    os.chdir(project.folder)
    if project.kind == "levels":
        return ["compass", "check", "--", *project.listed("files", LEVEL_FILES)]
    adopt(folder=str(project.folder))
    return [
        "encore",
        "check",
        *(name for each in CARD_FILES[1:] for name in project.matching(each)),
    ]


def _write_page(page: bytes, out: Path) -> None:
    if out.suffix.lower() not in (".html", ".htm"):
        raise BuildError(f"A single file's name ends in .html, and {out} does not.")
    try:
        if out.exists() and not is_single_file(out.read_bytes()):
            raise BuildError(f"{out} is something other than an export, so it is left alone.")
        out.parent.mkdir(parents=True, exist_ok=True)
        out.write_bytes(page)
    except OSError as error:
        raise BuildError(f"{out} cannot be written: {error.strerror}.") from error
