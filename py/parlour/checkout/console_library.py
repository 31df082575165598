"""What only the console needs: the whole standard library and all our games, as source.

It is Pyodide's own zip with our files added, so the browser can import straight from it.
"""

import zipfile

from parlour.checkout import vendor
from parlour.checkout.paths import ROOT, SOURCE, read_text
from parlour.site.pack import content_files, zipped
from parlour.site.pages import PAGES


def console_library() -> bytes:
    ours = {
        file.relative_to(SOURCE).as_posix(): read_text(file).encode()
        for file in (SOURCE / "parlour").rglob("*.py")
        if not file.is_relative_to(SOURCE / "parlour/site")
        and not file.is_relative_to(SOURCE / "parlour/checkout")
    }
    content = content_files(each for page in PAGES for each in page.content + page.late_content)
    style = {"parlour/browser/console/console.css": read_text(ROOT / "css/console.css").encode()}
    files = dict(sorted((ours | content | style | vendor.python_libraries()).items()))
    standard = (vendor.PYODIDE / "python_stdlib.zip").read_bytes()
    return zipped(files, standard, zipfile.ZIP_DEFLATED)
