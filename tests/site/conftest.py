import shutil

import pytest

from parlour.site.checkout import CACHE, ROOT

INSTALLED = (".venv", "node_modules")


@pytest.fixture
def checkout_copy(tmp_path):
    """The sources in a folder with an awkward name, sharing what this checkout has installed."""
    copy = tmp_path / "my games 游戏"
    made = shutil.ignore_patterns(".git", ".*cache", "__pycache__", "dist", *INSTALLED)
    shutil.copytree(ROOT, copy, ignore=made)
    for name in INSTALLED:
        (copy / name).symlink_to(ROOT / name)
    if CACHE.is_dir():
        shutil.copytree(CACHE, copy / CACHE.name)
    return copy
