"""The last release, run from its commit, to be measured beside this checkout."""

import os
import pickle
import subprocess
import sys
import zipfile
from io import BytesIO
from pathlib import Path

from parlour.checkout.paths import CACHE, ROOT
from parlour.checkout.setup import find_program

COMMIT = "70b9523"
_BUILD = """
import pickle, sys
from parlour.site.builder import build_site
pickle.dump(build_site(), sys.stdout.buffer)
"""


def checkout() -> Path:
    folder = CACHE / f"release-{COMMIT}"
    if not (folder / "node_modules").exists():
        archive = subprocess.check_output(["git", "archive", "--format=zip", COMMIT], cwd=ROOT)
        zipfile.ZipFile(BytesIO(archive)).extractall(folder)
        install = [find_program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(install, cwd=folder, check=True, stdout=subprocess.DEVNULL)
    return folder


def site() -> dict[str, bytes]:
    """As its own builder makes it, with its own runtime."""
    folder = checkout()
    if not (kept := folder / "site.pickle").exists():
        environment = os.environ | {"PYTHONPATH": str(folder / "py")}
        built = subprocess.check_output([sys.executable, "-c", _BUILD], cwd=folder, env=environment)
        kept.write_bytes(built)
    files: dict[str, bytes] = pickle.loads(kept.read_bytes())
    return files
