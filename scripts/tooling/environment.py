"""Sets up .venv and web/node_modules, when they are absent or out of date.

A stamp is a small file that records a successful install. It is deleted before the next install
begins. Even with a stamp, we check that the packages are still there.
"""

import json
import os
import re
import shutil
import sys
import tomllib
from pathlib import Path

from . import PY_CORE, ROOT, WEB
from .node_versions import in_words, satisfies
from .steps import StepFailed, fingerprint, is_stamped, run, say

VENV = ROOT / ".venv"
VENV_PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = VENV_PROGRAMS / ("python.exe" if os.name == "nt" else "python")
PIP = (PYTHON, "-m", "pip", "--disable-pip-version-check")
NODE_MODULES = WEB / "node_modules"
NODE_TOOLS = ("biome", "tsc", "vite", "vitest")
LIST_PACKAGES = """from importlib.metadata import distributions
for each in distributions(): print(f"{each.name}=={each.version}")"""

# The same folders as pytest's `pythonpath`.
IMPORT_ROOTS = (PY_CORE, ROOT / "scripts", ROOT / "tests", ROOT / "tests" / "browser")
IMPORT_PATH = {"PYTHONPATH": os.pathsep.join(map(str, IMPORT_ROOTS))}


def set_up_python(group: str) -> None:
    """Install one of pyproject.toml's dependency groups into .venv."""
    wanted = _requirements(group)
    stamp = VENV / f"{group}.stamp"
    if is_stamped(stamp, fingerprint(*wanted)) and not _missing_from_venv(wanted):
        return
    say(f"Installing Python's {group} tools into .venv ...")
    # Groups share packages, so an install that breaks off may have spoilt any of them.
    other_stamps = {path: path.read_text() for path in VENV.glob("*.stamp")}
    for path in other_stamps:
        path.unlink()
    if not (PYTHON.exists() and shutil.which("pip", path=VENV_PROGRAMS)):
        other_stamps.clear()
        purpose = "create .venv (Debian and Ubuntu need the package python3-venv)"
        run(purpose, sys.executable, "-m", "venv", "--clear", VENV)
    # Compiling would be wasted, since most of the tools' modules are never imported.
    run("install the Python tools", *PIP, "install", "--no-compile", *wanted)
    if missing := _missing_from_venv(wanted):
        raise StepFailed(f"pip reported no fault, but .venv lacks {', '.join(missing)}.")
    for path, value in (other_stamps | _stamps_within(wanted)).items():
        path.write_text(value)


def _stamps_within(pins: list[str]) -> dict[Path, str]:
    """Return the path and the text of the stamp of each group that needs only these pins."""
    groups = {group: _requirements(group) for group in _dependency_groups()}
    return {
        VENV / f"{group}.stamp": fingerprint(*needed)
        for group, needed in groups.items()
        if set(needed) <= set(pins)
    }


def _missing_from_venv(pins: list[str]) -> list[str]:
    """Return the pins, such as "mypy==2.5.0", that are not installed in .venv."""

    def normalised(text: str) -> str:
        return re.sub(r"[-_.]", "-", text.lower())

    try:
        installed = normalised(run("list .venv", PYTHON, "-I", "-c", LIST_PACKAGES)).split()
    except StepFailed:
        return pins
    return [pin for pin in pins if normalised(pin) not in installed]


def _dependency_groups() -> dict[str, list[str | dict[str, str]]]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return dict(project["dependency-groups"])


def _requirements(group: str) -> list[str]:
    """Return the pins of a dependency group, with those of the groups that it includes."""
    found: list[str] = []
    for entry in _dependency_groups()[group]:
        found += [entry] if isinstance(entry, str) else _requirements(entry["include-group"])
    return found


def set_up_node() -> None:
    """Check Node's version, and install the web tools unless they are up to date."""
    version = run("start Node", _program("node"), "--version").strip()
    if not satisfies(version):
        raise StepFailed(f"This is Node {version}. Install Node {in_words()}.")
    stamp = NODE_MODULES / ".stamp"
    locked = fingerprint(WEB / "package-lock.json")
    if is_stamped(stamp, locked) and not _missing_from_node_modules():
        return
    say("Installing the web tools into web/node_modules ...")
    stamp.unlink(missing_ok=True)
    run("install the web tools", _program("npm"), "ci", "--include=dev", "--no-audit", cwd=WEB)
    if missing := _missing_from_node_modules():
        raise StepFailed(f"npm reported no fault, but web/node_modules lacks {', '.join(missing)}.")
    # Native parts are optional packages, which npm quietly leaves out if a download fails.
    run("load Vite", _program("node"), "--input-type=module", "--eval=import 'vite'", cwd=WEB)
    for name in ("biome", "tsc"):
        run(f"start {name}", node_tool(name), "--version", cwd=WEB)
    stamp.write_text(locked)


def node_packages(kind: str) -> list[str]:
    """Return the names that package.json lists as "dependencies" or "devDependencies"."""
    return list(json.loads((WEB / "package.json").read_text(encoding="utf-8"))[kind])


def _missing_from_node_modules() -> list[str]:
    """Return the packages and tools that are missing from web/node_modules."""
    packages = node_packages("dependencies") + node_packages("devDependencies")
    missing = {name for name in packages if not (NODE_MODULES / name / "package.json").exists()}
    return sorted(missing | {name for name in NODE_TOOLS if not node_tool(name).exists()})


def node_tool(name: str) -> Path:
    """Return the path of a program that npm has installed, such as "vite"."""
    return NODE_MODULES / ".bin" / (f"{name}.cmd" if os.name == "nt" else name)


def _program(name: str) -> str:
    """Return the path of `node` or `npm`, or raise StepFailed with advice on installing Node."""
    found = shutil.which(name)
    if found is None:
        raise StepFailed(f"{name} was not found. Install Node {in_words()}: https://nodejs.org")
    return found
