"""The engine imports one way only, in no circle, and nothing outside the standard library."""

import ast
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import ubongo

PACKAGE = Path(ubongo.__file__).parent
LAYERS = [
    "tiling",
    "reading",
    "dealing",
    "game",
    "teaching",
    "box",
    "printing",
    "storage",
    "cards",
    "bridge",
    "cli",
]
ROOT_MODULES = {"__init__.py": "reading", "__main__.py": "cli"}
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


def circle_in(sources):
    """Imports inside a function, or for types alone, count too."""
    names = {module: ".".join(("ubongo", *module.with_suffix("").parts)) for module in sources}
    known = {name.removesuffix(".__init__"): name for name in names.values()}
    graph = {name: set() for name in names.values()}
    for module, source in sources.items():
        package = names[module].rpartition(".")[0]
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.ImportFrom) and node.level:
                base = resolve_name("." * node.level + (node.module or ""), package)
                for alias in node.names:
                    graph[names[module]].add(known.get(f"{base}.{alias.name}") or known[base])
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_no_files_import_each_other_in_a_circle():
    sources = {module: (PACKAGE / module).read_text(encoding="utf-8") for module in MODULES}
    assert circle_in(sources) is None


def test_a_circle_is_noticed():
    assert circle_in({Path("a.py"): "from .b import B", Path("b.py"): "if 0:\n from .a import A"})


@pytest.mark.checkout
def test_a_game_starts_without_the_reader_the_printer_or_the_teachers_code():
    script = "import sys, ubongo.bridge.entry; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=PACKAGE.parent, text=True)
    assert "ubongo.game" in loaded
    late = ("reading", "box", "printing", "teaching.results", "teaching.examining")
    assert [name for name in late if f"ubongo.{name}" in loaded] == []
