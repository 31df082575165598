"""Third-party code: where the pinned copies are, and which of their files the site carries."""

import json
import zipfile
from functools import cache
from importlib import metadata

from parlour.checkout.paths import NODE_MODULES, read_text

PYODIDE = NODE_MODULES / "pyodide"
PYSCRIPT = NODE_MODULES / "@pyscript/core"
PYTHON_LIBRARIES = ("attrs", "cattrs", "htpy", "markupsafe", "typing_extensions")


@cache
def folder_of(package: str) -> str:
    """Where an npm package goes in the site. The version in the name keeps caches honest."""
    version = json.loads(read_text(NODE_MODULES / package / "package.json"))["version"]
    return f"static/{package.lstrip('@').split('/')[0]}-{version}"


def address_of(package: str, file: str) -> str:
    """Where one of its files goes. Hosts that do not know `.mjs` serve it as what cannot run.

    The old ending stays in the name, where Pyodide looks for it to tidy its tracebacks.
    """
    return f"{folder_of(package)}/{file}{'.js' * file.endswith('.mjs')}"


def runtime_files() -> dict[str, bytes]:
    """Pyodide, and the core of PyScript without its plug-ins."""
    pyscript = PYSCRIPT / "dist"
    wanted = {
        "pyodide": [PYODIDE / f"pyodide.{end}" for end in ("mjs", "asm.mjs", "asm.wasm")],
        # PyScript fetches its error plug-in even to turn it off.
        "@pyscript/core": [*pyscript.glob("core*.js"), *pyscript.glob("error-*.js")],
    }
    return {
        address_of(package, file.name): file.read_bytes()
        for package, files in wanted.items()
        for file in sorted(files)
    }


def qr_files() -> dict[str, bytes]:
    names = ("index.js", "decode.js", "dom.js")
    return {address_of("qr", name): (NODE_MODULES / "qr" / name).read_bytes() for name in names}


def empty_package_index() -> bytes:
    """Pyodide will not start without an index, though no page installs anything."""
    info = json.loads(read_text(PYODIDE / "pyodide-lock.json"))["info"]
    return json.dumps({"info": info, "packages": {}}).encode()


@cache
def standard_library() -> dict[str, bytes]:
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}


@cache
def python_libraries() -> dict[str, bytes]:
    """The pure-Python source of the libraries that pages use, by path from the import root."""
    pyscript = PYSCRIPT / "src/stdlib/pyscript"
    files = {f"pyscript/{file.name}": file.read_bytes() for file in pyscript.glob("*.py")}
    for library in PYTHON_LIBRARIES:
        for file in metadata.files(library) or ():
            if file.suffix == ".py":
                files[file.as_posix()] = file.read_text(encoding="utf-8").encode()
    return dict(sorted(files.items()))
