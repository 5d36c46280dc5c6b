"""Run the named benchmarks, or all. `against COMMIT [TURNS]` compares with another commit."""

import argparse
import os
import re
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tooling.environment import IMPORT_PATH, PYTHON, set_up_python
from tooling.steps import run_script, say

MODULES = {path.stem for path in Path(__file__).parent.glob("[!_]*.py")}
NAMES = sorted(MODULES - {"against", "support", "visits"})  # the benchmarks that take no argument


def run_benchmark(name: str, *arguments: str) -> int:
    """Run a benchmark in a process of its own with .venv's Python, and return its exit status."""
    say(f"\n== {name}")
    program = f"import sys; from benchmark.{name} import run; run(*sys.argv[1:])"
    return subprocess.call([PYTHON, "-c", program, *arguments], env={**os.environ, **IMPORT_PATH})


def main() -> int:
    parser = argparse.ArgumentParser(prog="python scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if "against" in names:
        if names[0] != "against" or len(names) not in (2, 3):
            parser.error("`against` runs alone and takes one commit, as in: against HEAD~3")
        if len(names) == 3 and not re.fullmatch(r"[1-9][0-9]*", names[2]):
            parser.error(f"the number of turns must be a whole number from 1, not {names[2]!r}")
        set_up_python("dev")
        return run_benchmark("against", *names[1:])
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(NAMES)}")

    set_up_python("dev")
    if "solver" in names:
        set_up_python("benchmark")
    for name in names:
        if run_benchmark(name):
            return 1
    return 0


if __name__ == "__main__":
    run_script(main)
