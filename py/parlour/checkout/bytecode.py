"""Asking the pinned Pyodide, under Node, what it imports and what source compiles to.

Starting it takes seconds, so every answer is kept in `.cache/` under a hash of the question.
"""

import hashlib
import json
import subprocess
from collections.abc import Iterator, Mapping, Set
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from parlour.checkout import vendor
from parlour.checkout.deferral import page_library
from parlour.checkout.paths import CACHE, ROOT, read_text, write_whole
from parlour.checkout.setup import find_program
from parlour.site.errors import BuildError
from parlour.site.pack import zipped

JOBS = Path(__file__).parent / "jobs"


class Source(NamedTuple):
    path: str
    """Where the file is in the page, which is what a traceback shows."""
    text: str
    optimize: int


def compile_all(sources: Mapping[str, Source]) -> dict[str, bytes]:
    job = JOBS / "compile_sources.py"
    cached = {name: _cache_file(job, source) for name, source in sources.items()}
    missing = {file.name: sources[name] for name, file in cached.items() if not file.exists()}
    if missing:
        with run_job(job, {"input": json.dumps(missing).encode()}) as folder:
            for key in missing:
                write_whole(CACHE / job.stem / key, (folder / key).read_bytes())
    return {name: file.read_bytes() for name, file in cached.items()}


class Trace(NamedTuple):
    early: list[str]
    late: list[str]
    built_in: list[str]


def trace(early: Set[str], late: Set[str]) -> Trace:
    """The source files that Pyodide loads to start and import the first, and then the second."""
    job, imports = JOBS / "trace_imports.py", [sorted(early), sorted(late)]
    libraries = {f"libraries/{name}": data for name, data in vendor.python_libraries().items()}
    changed = sorted(page_library().items() - vendor.standard_library().items())
    cached = _cache_file(job, (imports, libraries, changed))
    if not cached.exists():
        inputs = {"input": json.dumps(imports).encode(), "library.zip": library_zip()}
        with run_job(job, inputs | libraries) as folder:
            write_whole(cached, (folder / "output").read_bytes())
    *stages, built_in = json.loads(cached.read_bytes())
    # Each is below /lib/pythonXY.zip or /job/libraries.
    first, both = ([path.split("/", 3)[3] for path in paths] for paths in stages)
    return Trace(first, [name for name in both if name not in first], built_in)


def library_zip() -> bytes:
    return zipped(page_library())


def _cache_file(job: Path, question: object) -> Path:
    asked = repr((vendor.folder_of("pyodide"), read_text(job), question))
    return CACHE / job.stem / hashlib.sha256(asked.encode()).hexdigest()


@contextmanager
def run_job(job: Path, inputs: Mapping[str, bytes]) -> Iterator[Path]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for path, data in inputs.items():
            write_whole(folder / path, data)
        command = [find_program("node"), str(ROOT / "js/run-in-pyodide.mjs"), str(job), name]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            raise BuildError(f"Pyodide could not run {job.name}:\n{done.stderr[-2000:]}")
        yield folder
