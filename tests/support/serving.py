"""Running a command that serves the site, and asking it for files."""

import re
import subprocess
from contextlib import contextmanager
from threading import Timer
from urllib.request import ProxyHandler, Request, build_opener


def get(url, headers=None):
    with build_opener(ProxyHandler({})).open(Request(url, headers=headers or {})) as response:
        return response.headers, response.read()


@contextmanager
def serving(command, **options):
    """Yields the address that the command prints, and a way to read on up to some words."""

    def read_until(words):
        output = ""
        while words not in output:
            line = process.stdout.readline()
            assert line, f"the command ended without {words!r}:\n{output}"
            output += line
        return output

    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", **options) as process:
        give_up = Timer(300, process.kill)
        give_up.start()
        try:
            yield re.search(r"http://\S+", read_until("Serving"))[0], read_until
        finally:
            give_up.cancel()
            process.terminate()
