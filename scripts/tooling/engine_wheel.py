"""Builds the browser's wheel, the engine without its command line, into a folder.

Usage: python -m tooling.engine_wheel OUTPUT_FOLDER FOLDER_THAT_HOLDS_UBONGO

The wheel has no comments or docstrings, which would be nearly a third of its download.
This runs inside .venv, where hatchling is. Equal sources give equal bytes.
"""

import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder

from . import ROOT
from .bare_source import without_explanations

LEFT_OUT = ("cli", "__main__.py", "__pycache__")


def build(folder: str, engine: Path) -> str:
    """Build a wheel of the package `ubongo` in `engine` into `folder`, and return its path."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    config = {
        "project": {key: project[key] for key in ("name", "version", "license", "requires-python")},
        "tool": {"hatch": {"build": {"targets": {"wheel": {"packages": ["ubongo"]}}}}},
    }
    with TemporaryDirectory() as scratch:
        package = Path(scratch) / "ubongo"
        shutil.copytree(engine / "ubongo", package, ignore=shutil.ignore_patterns(*LEFT_OUT))
        for module in package.rglob("*.py"):
            bare = without_explanations(module.read_text(encoding="utf-8"))
            module.write_text(bare, encoding="utf-8", newline="\n")
        builder = WheelBuilder(scratch, config=config)
        return next(iter(builder.build(directory=folder, versions=["standard"])))


if __name__ == "__main__":
    build(sys.argv[1], Path(sys.argv[2]))
