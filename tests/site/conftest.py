import shutil

import pytest

from parlour.site.checkout import CACHE, ROOT
from tests.support.sources import INSTALLED, copy_sources


@pytest.fixture
def checkout_copy(tmp_path):
    """The sources in a folder with an awkward name, sharing what this checkout has installed."""
    copy = tmp_path / "my games 游戏"
    copy_sources(ROOT, copy)
    for name in INSTALLED:
        (copy / name).symlink_to(ROOT / name)
    if CACHE.is_dir():
        drafts = shutil.ignore_patterns("tmp*")  # of a build in another worker
        shutil.copytree(CACHE, copy / CACHE.name, ignore=drafts)
    return copy
