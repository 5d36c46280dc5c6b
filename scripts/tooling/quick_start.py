"""Speeds up Python's start in the browser. Pyodide runs this file first, as `sitecustomize`.

It pauses the garbage collector, which the page starts again once the engine is imported. It also
gives `dataclasses` precompiled methods, which relies on internals and is safe only because
Pyodide's version is pinned.

In Chromium, the precompiled methods save about 5% of a first start, and precompiling regular
expressions saves nothing.
"""

import gc
import marshal
from importlib import import_module
from typing import Any

# Maps the source that `dataclasses` generates to its bytecode. trim_stdlib.py fills this in.
METHODS: dict[str, bytes] = {}


def _exec(source: str, *namespaces: Any) -> None:
    # This replaces the built-in `exec` inside `dataclasses`.
    exec(marshal.loads(METHODS[source]) if source in METHODS else source, *namespaces)


gc.disable()
vars(import_module("dataclasses"))["exec"] = _exec
