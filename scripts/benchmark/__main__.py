"""Run the named benchmarks, or all of them."""

import argparse
import os
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tooling.environment import IMPORT_PATH, PYTHON, set_up_python
from tooling.steps import run_script, say

NAMES = sorted(
    {path.stem for path in Path(__file__).parent.glob("[!_]*.py")} - {"support", "visits"}
)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python scripts/benchmark", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join(NAMES))
    names = parser.parse_args().names or NAMES
    if unknown := [name for name in names if name not in NAMES]:
        parser.error(f"there is no benchmark {unknown[0]!r}; choose from {', '.join(NAMES)}")

    set_up_python("dev")
    if "solver" in names:
        set_up_python("benchmark")
    for name in names:
        say(f"\n== {name}")
        program = f"from benchmark.{name} import run; run()"
        if subprocess.call([PYTHON, "-c", program], env={**os.environ, **IMPORT_PATH}):
            return 1
    return 0


if __name__ == "__main__":
    run_script(main)
