"""Copying sources while other tests run."""

import shutil

INSTALLED = (".venv", "node_modules")
_MADE = (".git", ".*cache", ".coverage*", ".hypothesis", "__pycache__", "dist", "test-results")


def copy_sources(folder, copy):
    """Without what tools make, where a file may be listed and then gone before it is copied."""
    return shutil.copytree(folder, copy, ignore=shutil.ignore_patterns(*_MADE, *INSTALLED))
