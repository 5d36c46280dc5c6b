"""Builds the browser's wheel, the engine without its command line, into the folder given.

This runs inside .venv, where hatchling is. Equal sources give equal bytes.
"""

import sys
import tomllib

from hatchling.builders.wheel import WheelBuilder

from . import ROOT


def build(folder: str) -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    contents = {
        "packages": ["py_core/ubongo"],
        "exclude": ["/py_core/ubongo/cli", "/py_core/ubongo/__main__.py"],
    }
    config = {
        "project": {key: project[key] for key in ("name", "version", "license", "requires-python")},
        "tool": {"hatch": {"build": {"targets": {"wheel": contents}}}},
    }
    builder = WheelBuilder(str(ROOT), config=config)
    return next(iter(builder.build(directory=folder, versions=["standard"])))


if __name__ == "__main__":
    build(sys.argv[1])
