"""Putting off the parts of Pyodide's start that a page seldom or never needs.

Pyodide imports all of asyncio, with sockets and TLS, a package installer with every archive
format, and the colour themes of tracebacks. Here each gets a short opening, or none, in place of
its body. The body travels with it as text, and runs in the same module when someone asks for a name
that the opening did not define.
Which other modules a page can then do without is for the build to find out.
"""

from functools import cache

from parlour.checkout import vendor
from parlour.site.errors import BuildError

# Python imports `sitecustomize` before anything of Pyodide's.
_SITECUSTOMIZE = '''
import gc
import sys
from _frozen_importlib_external import PathFinder

gc.disable()  # Starting makes many objects and little garbage. The page turns it on again.


class Stragglers:
    """The rest of a package in the library's zip comes later, or with a project, as loose files."""

    @staticmethod
    def find_spec(name, path, target=None):
        parts = (folder.partition(".zip/") for folder in path or ())
        loose = ["/lib/python3.14/site-packages/" + inside for _, _, inside in parts if inside]
        return PathFinder.find_spec(name, loose) if loose else None


sys.meta_path.append(Stragglers)


def defer(namespace, *steps):
    """When the module lacks a name, run these sources in it, in turn, until it has it."""
    steps = list(steps)
    module = namespace["__name__"]

    def missing(name):
        raise AttributeError(f"module {module!r} has no attribute {name!r}")

    def __getattr__(name):
        from importlib import import_module, util

        if name.startswith("__") and name != "__all__":
            missing(name)
        if "__path__" in namespace and util.find_spec(f"{module}.{name}"):
            return import_module(f"{module}.{name}")
        del namespace["__getattr__"]
        try:
            while steps and name not in namespace:
                exec(steps[0], namespace)
                del steps[0]
        finally:
            if steps:
                namespace["__getattr__"] = __getattr__
        if name in namespace:
            return namespace[name]
        return namespace.get("__getattr__", missing)(name)

    namespace["__getattr__"] = __getattr__
'''

# Enough of asyncio for a JavaScript promise to be a future, and the event loop that runs it.
_FUTURES = """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .tasks import *

def run(main, **options):
    from .runners import run
    return run(main, **options)

# The usual default brings in subprocesses and signals, and Pyodide's overrides all of it.
DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy

import sys
del sys.modules["pyodide.webloop"]
from pyodide.webloop import _initialize_event_loop
_initialize_event_loop()
del DefaultEventLoopPolicy, _initialize_event_loop
"""
_KEEP_PYODIDES_RUN = "from pyodide.webloop import _run as run"

_EVENT_LOOP = """
import sys

def _ask_the_real_one(name):
    if name.startswith("__"):
        raise AttributeError(name)
    from asyncio import Future
    return getattr(sys.modules["pyodide.webloop"], name)

webloop = sys.modules["pyodide.webloop"] = type(sys)("pyodide.webloop")
webloop.__getattr__ = _ask_the_real_one

def _initialize_event_loop():
    pass
"""

# The abstract event loop imports these only to name its default arguments.
_CONSTANTS_ONLY = {
    "import socket": "import _socket as socket",
    "import subprocess": "class subprocess: PIPE = -1",
    "import signal": "import _signal as signal",
}

# Pyodide asks for these as it starts, when no package is installed yet.
_PACKAGE_FOLDERS = """
from pathlib import Path
from site import getsitepackages

SITE_PACKAGES = Path(getsitepackages()[0])
DSO_DIR = Path("/usr/lib")

def init_loaded_packages():
    pass
"""

# A dataclass compiles half a dozen methods as it is defined, and most are never called. Ours get
# stand-ins that compile one method on its first call. A class with slots is copied after this, so
# it is left alone, as is everything typed in the console.
_LAZY_METHODS = """
def _compile_on_first_call(builder, cls, name, source):
    method = None

    def stand_in(self, /, *args, **kwargs):
        nonlocal method
        if method is None:
            names = {}
            parameters = ",".join(builder.locals)
            exec(f"def make({parameters}):\\n{source}\\n return {name}", builder.globals, names)
            method = names["make"](**builder.locals)
            method.__qualname__ = stand_in.__qualname__
            setattr(cls, name, method)
        return method(self, *args, **kwargs)

    stand_in.__name__ = name
    return stand_in


class _FuncBuilder:"""
_EAGER_OR_LAZY = """\
        if cls.__module__.startswith(("parlour.", "htpy.")) and not cls.__dataclass_params__.slots:
            lazy = [_compile_on_first_call(self, cls, *f) for f in zip(self.names, self.src)]
            ns["__create_fn__"] = lambda **_: lazy
            cls.__doc__ = cls.__doc__ or cls.__name__  # or its signature is worked out for one
        else:
            exec(txt, self.globals, ns)"""
_DATACLASSES = {
    "class _FuncBuilder:": _LAZY_METHODS,
    "        exec(txt, self.globals, ns)": _EAGER_OR_LAZY,
}


@cache
def page_library() -> dict[str, bytes]:
    """The source of the standard library as a page has it."""
    stock = vendor.standard_library()

    asyncio, loader = "asyncio/__init__.py", "pyodide/_package_loader.py"
    start = "pyodide/__init__.py"
    events = "asyncio/events.py"
    changed = {
        "sitecustomize.py": _SITECUSTOMIZE,
        asyncio: _deferred(_FUTURES, stock[asyncio].decode() + _KEEP_PYODIDES_RUN),
        loader: _PACKAGE_FOLDERS + _deferred(stock[loader].decode()),
        start: _edited(stock[start], {"from .webloop import _initialize_event_loop": _EVENT_LOOP}),
        events: _edited(stock[events], _CONSTANTS_ONLY),
        "_colorize.py": _deferred(stock["_colorize.py"].decode()),
        "dataclasses.py": _edited(stock["dataclasses.py"], _DATACLASSES),
    }
    return stock | {name: text.encode() for name, text in changed.items()}


def _edited(source: bytes, replacements: dict[str, str]) -> str:
    lines = source.decode().split("\n")
    if absent := replacements.keys() - lines:
        raise BuildError(f"This Pyodide no longer has the line {min(absent)!r}.")
    return "\n".join(replacements.get(line, line) for line in lines)


def _deferred(*steps: str) -> str:
    return f"from sitecustomize import defer\ndefer(globals(), *{steps!r})\ndel defer\n"
