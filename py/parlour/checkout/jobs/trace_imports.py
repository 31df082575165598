"""Import what a page imports, early and then late, and list the source files that each loads."""

import codecs
import json
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from pathlib import Path


class Anything:
    """Stands in for the browser's modules, which Node does not have."""

    def __getattr__(self, name: str) -> "Anything":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *args: object, **kwargs: object) -> "Anything":
        return self

    def __iter__(self) -> Iterator[object]:
        return iter(())


def stand_in_for_the_browser() -> None:
    def absent(name: str) -> Anything:
        return getattr(Anything(), name)  # type: ignore[no-any-return]

    for name in ("js", "polyscript", "_pyscript"):
        sys.modules[name] = module = type(sys)(name)
        vars(module).update(__getattr__=absent)
    vars(sys.modules["js"]).update(JSON=type("JSON", (), {"stringify": lambda _: "{}"}))


def report_an_error() -> None:
    """The traceback module imports more as it works, and a page must be able to report."""
    try:
        json.lodas("")  # type: ignore[attr-defined]
    except AttributeError:
        traceback.format_exc()


def use_what_imports_late() -> None:
    """Everyday calls that import something only when they are first made."""
    Counter("ab").most_common(1)
    for encoding in ("8-sig", "16", "16-le", "16-be", "32", "32-le", "32-be"):
        codecs.lookup(f"utf-{encoding}")  # a file that is opened may be in any of them
    if random := sys.modules.get("random"):
        random.Random("a seed")
    if datetime := sys.modules.get("datetime"):
        datetime.datetime.strptime("2000", "%Y")


def files_after(imports: list[str]) -> list[str]:
    for name in imports:
        # `from a import b` is listed as `a.b`, whether or not b is a module.
        with suppress(ModuleNotFoundError):
            getattr(import_module(name), "__all__", None)  # asking completes a deferred module
    report_an_error()
    use_what_imports_late()
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return sorted({spec.origin for spec in specs if spec and str(spec.origin).endswith(".py")})


if __name__ == "__main__":
    sys.path.append("/job/libraries")
    stand_in_for_the_browser()
    early, late = json.loads(Path("/job/input").read_bytes())
    stages = [files_after(early)]
    import_module("asyncio").Future()  # what a promise becomes, if one should reach Python
    stages.append(files_after(late))
    Path("/job/output").write_text(json.dumps([*stages, sys.builtin_module_names]), "utf-8")
