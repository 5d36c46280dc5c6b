"""Run the linters, the type checkers and all the tests."""

import argparse
import os
import subprocess
import time

from tooling import ROOT, WEB
from tooling.environment import PYTHON, node_tool, set_up_node, set_up_python
from tooling.programs import actionlint, set_up_chromium, set_up_other_engines
from tooling.site import current_site
from tooling.steps import Word, run_script, say

TEST_WORKERS = min(2, os.cpu_count() or 1)  # each has a browser of its own
# These run last and one at a time, when the workers' browsers have closed.
OTHER_ENGINE_TESTS = "tests/browser/other_engines"


def passes(name: str, *command: Word, in_web: bool = False) -> bool:
    say(f"\n== {name}")
    began = time.monotonic()
    passed = subprocess.run(command, cwd=WEB if in_web else ROOT, check=False).returncode == 0
    say(f"== {name} {'passed' if passed else 'FAILED'} in {time.monotonic() - began:.0f} s")
    return passed


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    set_up_node()
    set_up_python("dev")
    set_up_chromium()
    set_up_other_engines()
    os.environ["UBONGO_SITE"] = str(current_site())
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    pytest: list[Word] = [PYTHON, "-m", "pytest"]
    in_parallel = [f"--numprocesses={TEST_WORKERS}", "--dist=worksteal"]

    checks: dict[str, list[Word]] = {
        "ruff": [PYTHON, "-m", "ruff", "check"],
        "ruff format": [PYTHON, "-m", "ruff", "format", "--check"],
        "mypy": [PYTHON, "-m", "mypy"],
        "Biome": [node_tool("biome"), "check", "--error-on-warnings"],
        "tsc": [node_tool("tsc")],
        "actionlint": [actionlint(), *workflows],
        "pytest": [*pytest, *in_parallel, f"--ignore={OTHER_ENGINE_TESTS}"],
        "Firefox and WebKit": [*pytest, "-rfEs", OTHER_ENGINE_TESTS],
    }
    failed = [
        name
        for name, command in checks.items()
        if not passes(name, *command, in_web=name in ("Biome", "tsc"))
    ]
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    run_script(main)
