"""Builds the browser's wheel, the engine without its command line, into a folder.

Usage: python -m tooling.engine_wheel OUTPUT_FOLDER FOLDER_THAT_HOLDS_UBONGO

This runs inside .venv, where hatchling is. Equal sources give equal bytes.
"""

import sys
import tomllib
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from . import ROOT


def build(folder: str, engine: Path) -> str:
    """Build a wheel of the package `ubongo` in `engine` into `folder`, and return its path."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    package = f"{engine.name}/ubongo"
    contents = {
        "packages": [package],
        "exclude": [f"/{package}/cli", f"/{package}/__main__.py", "__pycache__"],
    }
    config = {
        "project": {key: project[key] for key in ("name", "version", "license", "requires-python")},
        "tool": {"hatch": {"build": {"targets": {"wheel": contents}}}},
    }
    builder = WheelBuilder(str(engine.parent), config=config)
    return next(iter(builder.build(directory=folder, versions=["standard"])))


if __name__ == "__main__":
    build(sys.argv[1], Path(sys.argv[2]))
