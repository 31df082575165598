"""The site's JavaScript modules, without their comments and spaces. Names are left as they are."""

import re
import subprocess

from parlour.checkout import vendor
from parlour.checkout.paths import CACHE, NODE_MODULES, ROOT, read_text, write_whole
from parlour.checkout.setup import find_program
from parlour.site.errors import BuildError
from parlour.site.runtime import digest

_APART = {
    "pyodide": ("pyodide", "pyodide.mjs"),
    "pyodide/pyodide.asm.mjs": ("pyodide", "pyodide.asm.mjs"),
    "qr": ("qr", "index.js"),
    "qr/dom.js": ("qr", "dom.js"),
}
"""What our modules import from a file of its own, by package and file."""


def bundled(path: str) -> bytes:
    """One of ours, with whatever else it imports."""
    apart = (f"--external:{name}" for name in _APART)
    script = _esbuild(path, "--bundle", "--format=esm", *apart).decode()
    for name, file in _APART.items():
        script = re.sub(rf'(from|port\()"{name}"', rf'\1"../{vendor.address_of(*file)}"', script)
    return script.encode()


def minified(script: bytes) -> bytes:
    lock = read_text(ROOT / "package-lock.json").encode()
    if not (kept := CACHE / "minified" / digest(lock, script)).exists():
        write_whole(kept, _esbuild(source=script))
    return kept.read_bytes()


def _esbuild(*arguments: str, source: bytes | None = None) -> bytes:
    program = find_program("node"), str(NODE_MODULES / "esbuild-wasm/bin/esbuild")
    command = [*program, "--minify-whitespace", *arguments]
    done = subprocess.run(command, cwd=ROOT, input=source, capture_output=True)
    if done.returncode:
        raise BuildError(f"A script could not be built:\n{done.stderr.decode(errors='replace')}")
    return done.stdout
