"""A game's files that are not code: its styles, its pictures and its data."""

import ast
import re
from base64 import b64encode
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from posixpath import normpath
from urllib.parse import unquote

from parlour.kit.errors import InputError
from parlour.kit.text import clean_text
from parlour.site.imports import syntax_tree
from parlour.site.project import LARGEST_FILE, SETTINGS, Project
from parlour.site.runtime import add_static
from parlour.site.server import CONTENT_TYPES

_REFERENCE = re.compile(r"""/\*.*?\*/|(@import)|url\(\s*("[^"]*"|'[^']*'|[^)]*?)\s*\)""", re.DOTALL)


def pictures_of(project: Project, *, inline: bool) -> tuple[dict[str, str], dict[str, bytes]]:
    """The address of each by its name, and the files at those addresses."""
    addresses: dict[str, str] = {}
    static: dict[str, bytes] = {}
    for name, data in project.listed("pictures").items():
        suffix = PurePosixPath(name).suffix.lower()
        if not CONTENT_TYPES.get(suffix, "").startswith(("image/", "font/")):
            project.refuse("pictures", f"{name} is not a picture or font that browsers show")
        addresses[name] = (
            data_address(suffix, data) if inline else add_static(static, "picture", suffix, data)
        )
    return addresses, static


def data_address(suffix: str, data: bytes) -> str:
    return f"data:{CONTENT_TYPES[suffix]};base64,{b64encode(data).decode()}"


def styles_of(project: Project, pictures: Mapping[str, str]) -> str:
    return "\n".join(_css(name, data, pictures) for name, data in project.listed("styles").items())


def _css(name: str, data: bytes, pictures: Mapping[str, str]) -> str:
    def resolved(found: re.Match[str]) -> str:
        line = css.count("\n", 0, found.start()) + 1
        if found[1]:
            cause = f"in place of @import, list the file under `styles` in {SETTINGS}"
            raise InputError(cause, source=name, line=line)
        if found[2] is None:
            return ""
        if (target := found[2].strip("\"'")).startswith(("data:", "#")):
            return found[0]
        file, mark, fragment = target.partition("#")
        if address := pictures.get(normpath(PurePosixPath(name).parent / unquote(file))):
            return f'url("{address}{mark}{fragment}")'
        cause = f"{target} is not among the `pictures` in {SETTINGS}, and nothing else is fetched"
        raise InputError(cause, source=name, line=line)

    try:
        css = clean_text(data, limit=LARGEST_FILE) if data.strip() else ""
    except InputError as error:
        raise error.within(name) from None
    return _REFERENCE.sub(resolved, css).replace("</", r"<\/")


def refuse_unlisted_files(project: Project, own: dict[str, bytes], pictures: set[str]) -> None:
    """A file that the code names would be missed only once a player came to that line."""
    for name, source in own.items():
        if not name.endswith(".py"):
            continue
        for node in ast.walk(syntax_tree(source)):
            match node:
                case ast.keyword(arg="src" | "href", value=ast.Constant(value=str(text))) if (
                    text in pictures
                ):
                    cause = f'write `picture("{text}")`, which gives its address in the site'
                case ast.Constant(value=str(text)) if _is_file(project.folder, text):
                    if text in own or text in pictures:
                        continue
                    cause = f"{text} is not packed; list it under `files` or `pictures`"
                    cause += f" in {SETTINGS}"
                case _:
                    continue
            raise InputError(cause, source=name, line=node.lineno)


def _is_file(folder: Path, text: str) -> bool:
    is_name = len(text) < 80 and text.isprintable() and bool(PurePosixPath(text).suffix)
    return is_name and not text.startswith(("/", ".")) and (folder / text).is_file()
