"""Builds the game from a changed copy of its source."""

import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from tooling import PY_CORE, WEB
from tooling.environment import NODE_MODULES, node_packages, set_up_node
from tooling.site import build_site

NOT_SOURCE = shutil.ignore_patterns("__pycache__", "node_modules")


def build_edition(out: Path, change: Callable[[Path, Path], None]) -> Path:
    """Copy py_core and web, call `change` with the two copies, and build a site from them."""
    set_up_node()
    with TemporaryDirectory() as folder:
        engine = shutil.copytree(PY_CORE, Path(folder) / PY_CORE.name, ignore=NOT_SOURCE)
        page = shutil.copytree(WEB, Path(folder) / WEB.name, ignore=NOT_SOURCE)
        for name in node_packages("dependencies"):
            shutil.copytree(NODE_MODULES / name, page / NODE_MODULES.name / name)
        change(engine, page)
        return build_site(out, page, engine)
