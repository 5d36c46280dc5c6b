"""Defines the checks that check.py and publish.py share, runs checks, and reports their results."""

import os
import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from . import ROOT, WEB
from .environment import PYTHON, node_tool, set_up_node, set_up_python
from .site import generate_typescript
from .steps import Word, say

# With -rfEs, pytest ends by listing each failure, error and skip.
PYTEST: list[Word] = [PYTHON, "-m", "pytest", "-rfEs"]
SMOKE_TEST = "tests/browser/publishing/test_smoke.py"

Verdicts = dict[str, bool]  # for the name of each check, whether the check has passed


class Check(NamedTuple):
    """A named command that passes if it exits with status 0."""

    name: str
    command: list[Word]
    folder: Path = ROOT


def parallel_pytest(most_workers: int) -> list[Word]:
    """Return a pytest command whose workers each take one test, or one `xdist_group`, at a time."""
    workers = min(most_workers, os.cpu_count() or 1)
    return [*PYTEST, f"--numprocesses={workers}", "--dist=loadgroup"]


def python_checks() -> list[Check]:
    """Return the checks that lint and type-check the Python code."""
    return [
        Check("mypy", [PYTHON, "-m", "mypy"]),
        Check("ruff", [PYTHON, "-m", "ruff", "check"]),
        Check("ruff format", [PYTHON, "-m", "ruff", "format", "--check"]),
    ]


def web_checks() -> list[Check]:
    """Return the checks that lint, type-check and unit-test the page's code."""
    biome_paths = ["--config-path=.", ".", *map(str, sorted(ROOT.glob("tests/**/*.js")))]
    return [
        Check("Biome", [node_tool("biome"), "check", "--error-on-warnings", *biome_paths], WEB),
        # Each of tsc's threads would check much of the same code.
        Check("tsc", [node_tool("tsc"), "--singleThreaded"], WEB),
        Check("Vitest", [node_tool("vitest"), "run"], WEB),
    ]


def set_up_tools(once_the_page_has_its_tools: Callable[[], None] = lambda: None) -> None:
    """Install the Python tools and the web tools side by side, and generate the page's types.

    The Python tools take far longer, so a callback can start other work in the meantime.
    """
    # Without cached bytecode, a dozen processes would each compile the tools and the tests again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor() as pool:
        python_tools = pool.submit(set_up_python, "dev")
        set_up_node()
        generate_typescript()
        once_the_page_has_its_tools()
        python_tools.result()


def passes(check: Check) -> bool:
    """Run a check, which prints as it goes, and return whether it passed."""
    say(f"\n== {check.name}")
    began = time.monotonic()
    done = subprocess.run(check.command, cwd=check.folder, stderr=subprocess.STDOUT, check=False)
    say(verdict_line(check, done.returncode, began))
    return not done.returncode


def verdict_line(check: Check, status: int, began: float) -> str:
    """Return the line that ends a check's output. `began` is a reading of `time.monotonic`."""
    outcome = "FAILED" if status else "passed"
    return f"== {check.name} {outcome} in {time.monotonic() - began:.0f} s"


def run_in_turn(checks: list[Check]) -> Verdicts:
    """Run checks one after another, and return their verdicts."""
    return {check.name: passes(check) for check in checks}


def report(verdicts: Verdicts, success: str) -> int:
    """Print the names of the failed checks, or else `success`, and return the exit status."""
    failed = [name for name, passed in verdicts.items() if not passed]
    say(f"\nFailed: {', '.join(failed)}" if failed else f"\n{success}")
    return 1 if failed else 0
