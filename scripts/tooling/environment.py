"""Sets up .venv and web/node_modules, when they are absent or out of date."""

import os
import shutil
import sys
import tomllib
from pathlib import Path

from . import PY_CORE, ROOT, WEB
from .steps import StepFailed, fingerprint, is_stamped, run, say

VENV = ROOT / ".venv"
VENV_PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = VENV_PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PIP = (PYTHON, "-m", "pip", "--disable-pip-version-check")
NODE_MODULES = WEB / "node_modules"
OLDEST_NODE = (20, 19)

# The same folders as pytest's `pythonpath`.
IMPORT_ROOTS = (PY_CORE, ROOT / "scripts", ROOT / "tests", ROOT / "tests" / "browser")
IMPORT_PATH = {"PYTHONPATH": os.pathsep.join(map(str, IMPORT_ROOTS))}


def set_up_python(group: str) -> None:
    """Install one of pyproject.toml's dependency groups into .venv."""
    wanted = _requirements(group)
    stamp = VENV / f"{group}.stamp"
    if PYTHON.exists() and is_stamped(stamp, fingerprint(*wanted)):
        return
    say(f"Installing Python's {group} tools into .venv ...")
    if not (PYTHON.exists() and shutil.which("pip", path=VENV_PROGRAMS)):
        purpose = "create .venv (Debian and Ubuntu need the package python3-venv)"
        run(purpose, sys.executable, "-m", "venv", "--clear", VENV)
    run("install the Python tools", *PIP, "install", *wanted)
    stamp.write_text(fingerprint(*wanted))


def _requirements(group: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    found: list[str] = []
    for entry in project["dependency-groups"][group]:
        found += [entry] if isinstance(entry, str) else _requirements(entry["include-group"])
    return found


def set_up_node() -> None:
    version = run("start Node", _program("node"), "--version").strip()
    if tuple(int(part) for part in version.lstrip("v").split(".")[:2]) < OLDEST_NODE:
        raise StepFailed(f"Node 20.19 or newer is needed, and this is {version}.")
    stamp = NODE_MODULES / ".stamp"
    locked = fingerprint(WEB / "package-lock.json")
    if not is_stamped(stamp, locked):
        say("Installing the web tools into web/node_modules ...")
        run("install the web tools", _program("npm"), "ci", "--include=dev", "--no-audit", cwd=WEB)
        stamp.write_text(locked)


def node_tool(name: str) -> Path:
    return NODE_MODULES / ".bin" / (f"{name}.cmd" if os.name == "nt" else name)


def _program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise StepFailed(f"{name} was not found. Install Node 20.19 or newer: https://nodejs.org")
    return found
