import os
import subprocess
import sys

TEXT = {".py", ".js", ".mjs", ".css", ".html", ".svg", ".txt", ".json", ".toml", ".md", ""}
BUILD = """
from pathlib import Path
from parlour.site.builder import build_site, write_site
write_site(build_site(), Path("dist"))
"""


def test_a_cold_build_of_a_crlf_checkout_gives_the_same_bytes(checkout_copy, site_files):
    for folder, _, names in os.walk(checkout_copy):
        for file in (checkout_copy / folder / name for name in names):
            if file.suffix in TEXT:
                file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    subprocess.run(
        [sys.executable, "-X", "warn_default_encoding", "-W", "error", "-c", BUILD],
        cwd=checkout_copy,
        env=os.environ | {"PYTHONPATH": str(checkout_copy / "py"), "PYTHONHASHSEED": "12345"},
        check=True,
    )
    dist = checkout_copy / "dist"
    files = (file for file in dist.rglob("*") if file.is_file())
    built = {file.relative_to(dist).as_posix(): file.read_bytes() for file in files}
    assert (checkout_copy / ".cache").is_dir()
    assert built.keys() == site_files.keys()
    assert [name for name in built if built[name] != site_files[name]] == []
