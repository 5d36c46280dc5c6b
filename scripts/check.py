"""Run the linters, the type checkers and all the tests."""

import argparse
import os
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tooling import ROOT, WEB
from tooling.environment import PYTHON, node_tool, set_up_node, set_up_python
from tooling.programs import actionlint, set_up_chromium, set_up_other_engines
from tooling.site import GENERATE, current_site
from tooling.steps import Word, run_script, say

WORKERS = min(2, os.cpu_count() or 1)  # each has a browser of its own
# A worker takes one test at a time, so that neither is left with a queue of long ones.
PYTEST: list[Word] = [PYTHON, "-m", "pytest", f"--numprocesses={WORKERS}", "--maxschedchunk=1"]
# The slowest come first, and the engine's short tests fill the gaps at the end.
SLOW_FOLDERS = ["tests/install", "tests/browser"]
# These start browsers of their own, so they run when the workers' browsers have closed.
OWN_BROWSERS = ["tests/browser/other_engines", "tests/browser/offline/test_after_restart.py"]


class Check(NamedTuple):
    name: str
    command: list[Word]
    folder: Path = ROOT


def short_checks() -> list[Check]:
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    biome_paths = ["--config-path=.", ".", *map(str, sorted(ROOT.glob("tests/**/*.js")))]
    return [
        Check("mypy", [PYTHON, "-m", "mypy"]),
        Check("ruff", [PYTHON, "-m", "ruff", "check"]),
        Check("ruff format", [PYTHON, "-m", "ruff", "format", "--check"]),
        Check("Biome", [node_tool("biome"), "check", "--error-on-warnings", *biome_paths], WEB),
        Check("tsc", [node_tool("tsc")], WEB),
        Check("actionlint", [actionlint(), *workflows]),
        Check("Vitest", [node_tool("vitest"), "run"], WEB),
    ]


def quick_tests() -> list[Check]:
    return [Check("pytest", [*PYTEST, "--ignore=tests/browser", "-m", "not builds"])]


def all_tests() -> list[Check]:
    holders = {path.relative_to(ROOT).parts[1] for path in ROOT.glob("tests/**/test_*.py")}
    rest = sorted({f"tests/{name}" for name in holders} - set(SLOW_FOLDERS))
    ignored = [f"--ignore={path}" for path in OWN_BROWSERS]
    return [
        Check("pytest", [*PYTEST, "--durations=10", *ignored, *SLOW_FOLDERS, *rest]),
        Check("Firefox, WebKit and a restart", [*PYTEST, "-rfEs", *OWN_BROWSERS]),
    ]


def passes(check: Check, *, alone: bool = False) -> bool:
    """A check that runs beside others keeps its output until it ends."""
    heading = f"\n== {check.name}"
    if alone:
        say(heading)
    began = time.monotonic()
    done = subprocess.run(
        check.command,
        cwd=check.folder,
        stdout=None if alone else subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    outcome = "FAILED" if done.returncode else "passed"
    verdict = f"== {check.name} {outcome} in {time.monotonic() - began:.0f} s"
    say(verdict if alone else f"{heading}\n{done.stdout}{verdict}")
    return not done.returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="start no browser and build no site")
    quick = parser.parse_args().quick
    set_up_node()
    set_up_python("dev")
    # Before the build, which would bring those files up to date.
    if not passes(Check("generated files", [*GENERATE, "--check"])):
        return 1
    if not quick:
        set_up_chromium()
        set_up_other_engines()
        os.environ["UBONGO_SITE"] = str(current_site())

    short, long = short_checks(), quick_tests() if quick else all_tests()
    with ThreadPoolExecutor(WORKERS) as pool:
        results = list(pool.map(passes, short))
    results += [passes(check, alone=True) for check in long]
    failed = [check.name for check, passed in zip(short + long, results, strict=True) if not passed]
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    run_script(main)
