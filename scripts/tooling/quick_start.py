"""A short cut for Python's start in the browser. It runs there, first, as `sitecustomize`.

It leans on how the library works inside, which is safe only because Pyodide's version is pinned.
"""

import marshal
from importlib import import_module
from typing import Any

# A dataclass's methods are compiled from generated source. trim_stdlib.py fills in the engine's.
METHODS: dict[str, bytes] = {}


def _exec(source: str, *namespaces: Any) -> None:
    exec(marshal.loads(METHODS[source]) if source in METHODS else source, *namespaces)


vars(import_module("dataclasses"))["exec"] = _exec
