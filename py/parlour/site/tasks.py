"""The commands of `build.py`, run inside the virtual environment."""

import argparse
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from parlour import InputError
from parlour.site import chromium
from parlour.site.builder import build_site, write_site
from parlour.site.checkout import DIST, ROOT, BuildError
from parlour.site.server import SiteServer


def build(folder: Path) -> dict[str, bytes]:
    files = build_site()
    write_site(files, folder)
    print(f"Built {len(files)} files in {folder}", flush=True)
    return files


def serve(folder: Path, port: int) -> int:
    with SiteServer({}, port) as server:
        server.files = build(folder)
        print(f"Serving Parlour at {server.url} (Ctrl+C stops it)", flush=True)
        server.serve_forever()
    return 0


def test(pytest_arguments: Sequence[str]) -> int:
    os.environ[chromium.SETTING] = chromium.find_chromium()
    tools = Path(sys.executable).parent
    checks: list[list[str]] = [
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["lint-imports"],
        ["pytest", "--numprocesses=auto", "--maxprocesses=4", *pytest_arguments],
    ]
    failed = [tool for tool, *rest in checks if subprocess.call([tools / tool, *rest], cwd=ROOT)]
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return int(bool(failed))


def bench(arguments: Sequence[str]) -> int:
    return subprocess.call([sys.executable, "-m", "benchmarks", *arguments], cwd=ROOT)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python build.py", description="With no command, builds.")
    parser.add_argument("--out", type=Path, default=DIST, help="where to build (default: dist)")
    commands = parser.add_subparsers(dest="command")
    serving = commands.add_parser("serve", help="build, and serve on 127.0.0.1")
    serving.add_argument("--port", type=int, default=8000)
    commands.add_parser("test", help="lint, check types, and test; takes pytest's arguments")
    commands.add_parser("bench", help="print the benchmarks; takes their names")
    return parser


def main(arguments: Sequence[str]) -> int:
    match arguments:
        case ["test", *rest]:
            return test(rest)
        case ["bench", *rest]:
            return bench(rest)
    options = _parser().parse_args(arguments)
    if options.command == "serve":
        return serve(options.out, options.port)
    build(options.out)
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except (BuildError, InputError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
