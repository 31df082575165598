"""Run the named benchmarks, or all of them, and print their tables as Markdown."""

import argparse
import pkgutil
from importlib import import_module

import benchmarks
from benchmarks.harness import open_lab

NAMES = [
    module.name
    for module in pkgutil.iter_modules(benchmarks.__path__)
    if module.name not in ("__main__", "harness", "release")
]


def main() -> None:
    parser = argparse.ArgumentParser("python build.py bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(NAMES)}")
    parser.add_argument("--cpu", type=int, default=1, metavar="N", help="slow our pages N times")
    options = parser.parse_args()
    names = options.names or NAMES
    if unknown := set(names) - set(NAMES):
        parser.error(f"no benchmark is called {min(unknown)}; there are {', '.join(NAMES)}")
    with open_lab(options.cpu) as lab:
        print(lab.conditions())
        for name in names:
            for table in import_module(f"benchmarks.{name}").run(lab):
                print(f"\n{table}", flush=True)


main()
