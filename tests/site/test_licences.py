import re

import pytest


@pytest.mark.parametrize(
    ("work", "words"),
    [
        ("pyodide", "Mozilla Public License Version 2.0"),
        ("CPython", "PYTHON SOFTWARE FOUNDATION LICENSE"),
        ("@pyscript/core", "Apache License"),
        ("polyscript", "Apache License"),
        ("codedent", "Permission to use"),
        ("morphdom", "Patrick Steele-Idem"),
        ("htpy", "Permission is hereby granted"),
        ("markupsafe", "Pallets"),
    ],
)
def test_the_site_carries_the_licence_of(site_files, work, words):
    parts = re.split(r"={80}\n([^\s,]+).*\n={80}\n", site_files["licences.txt"].decode())
    assert words in dict(zip(parts[1::2], parts[2::2], strict=True))[work]
