"""The engine's layers import one way only, and nothing outside the standard library."""

import ast
import sys
from importlib.util import resolve_name
from pathlib import Path

import pytest

import ubongo

PACKAGE = Path(ubongo.__file__).parent
LAYERS = ["tiling", "dealing", "game", "teaching", "printing", "bridge", "cli"]
ROOT_MODULES = {"__init__.py": "tiling", "__main__.py": "cli"}
MODULES = sorted(path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))


def offences(module, source):
    package = ".".join(("ubongo", *module.parent.parts))
    layer = ROOT_MODULES.get(module.parts[0], module.parts[0])
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.ImportFrom) and node.level:
            base = resolve_name("." * node.level + (node.module or ""), package)
            names = [f"{base}.{alias.name}" for alias in node.names]
            yield from (name for name in names if name.split(".")[1] not in allowed)
        elif isinstance(node, ast.Import | ast.ImportFrom):
            names = [node.module] if hasattr(node, "module") else [a.name for a in node.names]
            yield from (name for name in names if name.split(".")[0] not in sys.stdlib_module_names)


@pytest.mark.parametrize("module", MODULES, ids=str)
def test_a_module_imports_only_earlier_layers_and_the_standard_library(module):
    assert list(offences(module, (PACKAGE / module).read_text(encoding="utf-8"))) == []


@pytest.mark.parametrize(
    "source",
    [
        "from ..game.state import State",
        "from .. import cli",
        "import numpy",
        "from ubongo import x",
    ],
)
def test_a_forbidden_import_is_noticed(source):
    assert list(offences(Path("dealing/example.py"), source))
