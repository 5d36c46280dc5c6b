"""Packs what Pyodide needs to run the engine's tests.

check.py makes this archive in advance, because the browser tests run without a network.
"""

import shutil
import zipfile
from pathlib import Path

from .environment import PIP
from .runtime import PYODIDE
from .steps import cached, run

TOOLS = ["pytest==9.2.0", "hypothesis==6.140.0"]  # this Hypothesis is still pure Python


def pytest_for_pyodide() -> Path:
    """Return the path of a zip of pytest, Hypothesis and the untrimmed standard library."""
    return cached(f"{'-'.join(TOOLS)}.zip", _pack)


def _pack(archive: Path) -> None:
    folder = archive.with_suffix("")
    run("install pytest for Pyodide", *PIP, "install", "--no-compile", "--target", folder, *TOOLS)
    zipfile.ZipFile(PYODIDE / "python_stdlib.zip").extractall(folder / "library")
    shutil.make_archive(str(folder), "zip", folder)
