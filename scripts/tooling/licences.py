"""Writes licences.txt: the whole licence of everything that the site carries."""

import zipfile
from pathlib import Path

from . import ROOT
from .environment import NODE_MODULES
from .runtime import micropip_wheel

# Copies of the texts that come in none of the packages that the build installs.
OUR_COPIES = Path(__file__).with_name("licence_texts")
DIVIDER = "=" * 80

PYODIDE_HEADING = """Pyodide and micropip
Source code: https://github.com/pyodide/pyodide and https://github.com/pyodide/micropip"""
PYTHON_HEADING = """Python
Its standard library is cut down to the modules that the game needs, and compiled."""


def write_licences(folder: Path) -> Path:
    """Write licences.txt into a folder, and return the file's path."""
    path = folder / "licences.txt"
    sections = [
        f"{DIVIDER}\n{heading}\n{DIVIDER}\n\n{text.rstrip()}\n"
        for heading, text in _licence_texts().items()
    ]
    path.write_text("\n\n".join(sections), encoding="utf-8", newline="\n")
    return path


def _licence_texts() -> dict[str, str]:
    """Return the text of each licence, under a heading that names the licensed work."""
    with zipfile.ZipFile(micropip_wheel()) as wheel:
        names = sorted(name for name in wheel.namelist() if "/LICENSE" in name)

        def from_micropip(folder: str) -> str:
            return "\n".join(wheel.read(name).decode() for name in names if folder in name)

        return {
            "Ubongo for the browser": _read(ROOT / "LICENSE"),
            # Pyodide's package names the same licence as micropip's, but holds no text.
            PYODIDE_HEADING: from_micropip(".dist-info/"),
            "packaging, which is part of micropip": from_micropip("/_vendored/packaging/"),
            "mousebender, which is part of micropip": _read(OUR_COPIES / "mousebender.txt"),
            PYTHON_HEADING: _read(OUR_COPIES / "python.txt"),
            "lit-html": _read(NODE_MODULES / "lit-html" / "LICENSE"),
            "qr": _read(NODE_MODULES / "qr" / "LICENSE-MIT"),
            "Nunito": _read(NODE_MODULES / "@fontsource" / "nunito" / "LICENSE"),
        }


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
