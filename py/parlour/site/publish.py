"""The pages that there are to publish: the shipped ones, or a project's."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import PurePosixPath

from parlour.kit.errors import InputError
from parlour.kit.places import EXAMPLES, MAKING
from parlour.site.assets import ASSETS
from parlour.site.builder import site_of
from parlour.site.draft import Draft, script_for, shipped_draft, stylesheet
from parlour.site.files import pictures_of, refuse_unlisted_files, styles_of
from parlour.site.first_screen import PROJECT, FirstScreen, draw_apart
from parlour.site.gather import gather
from parlour.site.making import making_page
from parlour.site.pack import as_carried, content_files
from parlour.site.pages import GAME, PAGES, SitePage, page_named
from parlour.site.project import Project
from parlour.site.runtime import Runtime

LEVEL_FILES = ("levels/*.txt",)
CARD_FILES = ("cards/*.toml", "cards/sets/*.toml", "cards/decks/*.txt")


def whole_site(runtime: Runtime) -> dict[str, bytes]:
    def example(file: str) -> Draft:
        name = file.removesuffix(".html")
        project = Project.read(ASSETS / "examples" / name)
        return replace(_game(project, runtime, file=file), name=name, file=file)

    with ThreadPoolExecutor() as meanwhile:
        examples = meanwhile.map(example, EXAMPLES)
        drafts = [*map(shipped_draft, PAGES), *examples]
    return site_of(runtime, drafts, (MAKING, making_page(runtime.icon)))


def project_draft(
    project: Project,
    runtime: Runtime,
    *,
    inline: bool = False,
    drawn: bool = True,
    played: bool = False,
) -> Draft:
    """`inline` puts pictures into the page. Unless `drawn`, a game's code is not run here.

    If `played`, its board is drawn through a game too.
    """
    if project.kind == "game":
        return _game(project, runtime, inline=inline, drawn=drawn, played=played)
    page = page_named("compass" if project.kind == "levels" else "encore")
    files = _levels(project) if project.kind == "levels" else _cards(project)
    script = script_for(page, folder=PROJECT, title=project.title, alone=True)
    first_screen = draw_apart(script, files, page.readers)
    return _draft(project, page, script, first_screen, as_carried(files))


def _game(
    project: Project,
    runtime: Runtime,
    *,
    inline: bool = False,
    drawn: bool = True,
    played: bool = False,
    file: str | None = None,
) -> Draft:
    """`file` is its place in Parlour's own site."""
    code = gather(project, runtime)
    sources = {name: text.replace(b"\r\n", b"\n") for name, text in code.own.items()}
    own = sources | project.listed("files")
    pictures, static = pictures_of(project, inline=inline)
    refuse_unlisted_files(project, own, set(pictures))
    css = styles_of(project, pictures)
    script = script_for(
        GAME,
        (project.classes, project.description, file),
        folder=PROJECT,
        language=project.language,
        words=project.words,
        pictures=pictures,
    )
    first_screen = draw_apart(script, own, (), played=played) if drawn else FirstScreen()
    draft = _draft(project, GAME, script, first_screen, own)
    borrowed = {name.split("/")[1] for name in code.others if name.startswith("parlour/")}
    content = content_files(
        each for page in PAGES if page.name in borrowed for each in page.content + page.late_content
    )
    return replace(
        draft,
        css=draft.css + css,
        content=draft.content | code.others | content,
        static=static,
        licences=code.licences,
    )


def _draft(
    project: Project, page: SitePage, script: str, screen: FirstScreen, own: dict[str, bytes]
) -> Draft:
    return Draft(
        name=page.name,
        file="index.html",
        title=project.title,
        description=project.description,
        code=page.name,
        script=script,
        css=stylesheet(page.styles),
        first_screen=screen,
        content={f"{PROJECT}/{name}": data for name, data in own.items()},
    )


def _levels(project: Project) -> dict[str, bytes]:
    """Numbered afresh, as the workshop names a file after its title."""
    from parlour.compass import Level, parse_level

    seen: dict[Level, str] = {}
    files = {}
    for number, (name, data) in enumerate(project.listed("files", LEVEL_FILES).items(), 1):
        try:
            level = parse_level(data)
        except InputError as error:
            raise error.within(name) from None
        if (twin := seen.setdefault(level, name)) != name:
            raise InputError(f"it is the same level as {twin}", source=name)
        files[f"levels/{number:02}-{PurePosixPath(name).stem}.txt"] = data
    if not files:
        project.refuse("files", "a campaign needs at least one level")
    return files


def _cards(project: Project) -> dict[str, bytes]:
    groups, sets, decks = map(project.matching, CARD_FILES)
    if not sets or len(decks) < 2:
        raise InputError("it needs a card set in cards/sets, and two decks in cards/decks")
    return {"cards/groups.toml": groups.get("cards/groups.toml", b"")} | sets | decks
