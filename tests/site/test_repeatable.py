import os
import pickle
import shutil
import subprocess
import sys

TEXT = {".py", ".js", ".mjs", ".css", ".html", ".svg", ".txt", ".json", ".toml", ".md", ""}
BUILD = """
import pickle, sys
from parlour.site.builder import build_site
pickle.dump(build_site(), sys.stdout.buffer)
"""


def test_a_cold_build_of_a_crlf_checkout_gives_the_same_bytes(checkout_copy, site_files):
    shutil.rmtree(checkout_copy / ".cache", ignore_errors=True)
    for folder, _, names in os.walk(checkout_copy):
        for file in (checkout_copy / folder / name for name in names):
            if file.suffix in TEXT:
                file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    output = subprocess.check_output(
        [sys.executable, "-X", "warn_default_encoding", "-W", "error", "-c", BUILD],
        cwd=checkout_copy,
        env=os.environ | {"PYTHONPATH": str(checkout_copy / "py"), "PYTHONHASHSEED": "12345"},
    )
    built = pickle.loads(output)
    assert (checkout_copy / ".cache").is_dir()
    assert built.keys() == site_files.keys()
    assert [name for name in built if built[name] != site_files[name]] == []
