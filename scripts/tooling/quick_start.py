"""Short cuts for Python's start in the browser. It runs there, first, as `sitecustomize`.

It leans on the library's private names, which is safe only because Pyodide's version is pinned.
"""

import gc
import marshal
from importlib import import_module
from typing import Any

_sre: Any = import_module("_sre")
_compiler: Any = import_module("re._compiler")

# The start makes no garbage worth looking for. The worker turns collection on once it is over.
gc.disable()

# Regular expressions are compiled on import. trim_stdlib.py fills in those of a real start.
PATTERNS: dict[tuple[str | bytes, int], tuple[Any, ...]] = {}
_compile_afresh = _compiler.compile


def _compile(pattern: Any, flags: int = 0) -> Any:
    compiled = PATTERNS.get((pattern, flags))
    return _sre.compile(pattern, *compiled) if compiled else _compile_afresh(pattern, flags)


_compiler.compile = _compile

# So are the methods of a dataclass, from generated source. Here too the known ones are filled in.
METHODS: dict[str, bytes] = {}


def _exec(source: str, *namespaces: Any) -> None:
    exec(marshal.loads(METHODS[source]) if source in METHODS else source, *namespaces)


vars(import_module("dataclasses"))["exec"] = _exec
