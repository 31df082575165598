"""What a source file imports, and which of our modules a page can therefore reach.

An import in a function, or by `import_module`, is late: that is how code says "not before the page
is ready". Those under `TYPE_CHECKING` or `__main__` never run in a page, and do not count.
"""

import ast
import codecs
import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from threading import Lock
from typing import NamedTuple

SOURCE = Path(__file__).parents[2]
CONSOLE = "parlour.browser.console"
"""It comes with the console's library, and so is in no pack."""
LATE_LIBRARIES = ("attr", "attrs", "cattrs", "csv", "difflib", "pprint")
"""These wait, as our modules do. Any other library goes with the file that imports it at all."""
_PARSING = Lock()


def syntax_tree(source: str | bytes) -> ast.Module:
    """One at a time: in Python 3.11, two threads that parse at once can raise SystemError."""
    with _PARSING:
        return ast.parse(source)


class Import(NamedTuple):
    name: str
    line: int = 0
    late: bool = False
    by_name: bool = False
    conditional: bool = False
    guarded: bool = False
    """Its absence is provided for."""
    optional: bool = False
    """It may be no module at all, as `b` in `from a import b`."""


@dataclass
class Reach:
    files: set[Path] = field(default_factory=set)
    outside: set[str] = field(default_factory=set)


def reach_of(roots: Iterable[str], *, late: bool = False) -> Reach:
    reach = Reach()
    pending, seen = list(roots), set()
    while pending:
        if (name := pending.pop()) in seen:
            continue
        seen.add(name)
        if name.split(".")[0] != "parlour":
            reach.outside.add(name)
        elif (file := file_of(name, SOURCE)) and file not in reach.files:
            reach.files.add(file)
            found = imports_in(file.read_bytes())
            pending += [each.name for each in found if _is_followed(each, late=late)]
            pending += [name.rpartition(".")[0]] if "." in name else []
    return reach


def file_of(module: str, root: Path) -> Path | None:
    stem = root.joinpath(*module.split("."))
    candidates = (stem / "__init__.py", stem.with_suffix(".py"))
    # Where names ignore case, `from cards import Hand` must not find a second `cards/hand.py`.
    return next((file for file in candidates if _exists_as_spelled(file, root)), None)


@cache
def imports_in(source: bytes, package: str = "") -> tuple[Import, ...]:
    """Kept, as most files are in more than one page. `package` is for relative imports."""
    return tuple(_imports(syntax_tree(source), package, Import("")))


def _exists_as_spelled(path: Path, root: Path) -> bool:
    steps = (path, *path.parents)[: len(path.parts) - len(root.parts)]
    return path.is_file() and all(step.name in os.listdir(step.parent) for step in steps)  # noqa: PTH208


def _is_followed(found: Import, *, late: bool) -> bool:
    if not found.late:
        return True
    if found.name.split(".")[0] not in ("parlour", *LATE_LIBRARIES):
        return not found.by_name
    return late and not f"{found.name}.".startswith(f"{CONSOLE}.")


def _imports(node: ast.AST, package: str, how: Import) -> Iterator[Import]:
    within: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.Import(names=names):
            yield from (how._replace(name=alias.name, line=node.lineno) for alias in names)
        case ast.ImportFrom(module=module, names=names, level=level):
            name = "." * level + (module or "")
            if level <= len(package.split(".")) * bool(package):
                name = resolve_name(name, package)
            how = how._replace(name=name, line=node.lineno)
            yield how
            yield from (how._replace(name=f"{name}.{each.name}", optional=True) for each in names)
        case ast.Call(
            func=ast.Name(id="import_module") | ast.Attribute(attr="import_module"),
            args=[ast.Constant(value=str(name))],
        ) if not name.startswith("."):
            yield how._replace(name=name, line=node.lineno, late=True, by_name=True)
        case ast.Constant(value=str(text)):
            yield from (Import(name, node.lineno, optional=True) for name in _codec_module(text))
        case ast.If(test=test) if _is_never_in_a_page(test):
            within = node.orelse
        case ast.If():
            how = how._replace(conditional=True)
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
            how = how._replace(late=True)
        case ast.Try(handlers=handlers) if any(map(_catches_an_import, handlers)):
            how = how._replace(guarded=True)
    for child in within:
        if not isinstance(child, ast.Name):
            yield from _imports(child, package, how)


def _is_never_in_a_page(test: ast.expr) -> bool:
    match test:
        case ast.Name(id="TYPE_CHECKING") | ast.Attribute(attr="TYPE_CHECKING"):
            return True
        case ast.Compare(ast.Name(id="__name__"), [ast.Eq()], [ast.Constant(value="__main__")]):
            return True
    return False


def _catches_an_import(handler: ast.ExceptHandler) -> bool:
    return not handler.type or bool(re.search("Import|ModuleNotFound", ast.unparse(handler.type)))


def _codec_module(text: str) -> Iterator[str]:
    """`data.decode("utf-16-le")` imports a module without saying so."""
    if re.fullmatch(r"[a-z]{2,5}[-_]?\d[\w-]*|ascii|idna|punycode|(raw.)?unicode.escape", text):
        try:
            codec = codecs.lookup(text)
        except LookupError:
            return
        if codec.incrementaldecoder is not None:
            yield codec.incrementaldecoder.__module__
