"""Build the site and check that it is fit to publish. This script uploads nothing."""

import argparse
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tooling import SITE
from tooling.checks import (
    PYTEST,
    SMOKE_TEST,
    Check,
    outcomes,
    parallel_pytest,
    python_checks,
    report,
    run_in_turn,
    set_up_tools,
    start,
    web_checks,
)
from tooling.programs import set_up_chromium
from tooling.site import build_site, generate_typescript
from tooling.steps import run_script

MOST_WORKERS = 4


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=SITE, metavar="DIR", help="default: dist/site")
    parser.add_argument(
        "--smoke-only", action="store_true", help="leave out the checks that use no browser"
    )
    options = parser.parse_args()

    set_up_tools()
    set_up_chromium()
    generate_typescript()

    tools = [*python_checks(), *web_checks()]
    tests = [Check("pytest", [*parallel_pytest(MOST_WORKERS), "--ignore=tests/browser"])]
    if options.smoke_only:
        tools, tests = [], []

    with ThreadPoolExecutor(1) as pool:
        started = start(pool, tools)
        site = build_site(options.out)
        os.environ["UBONGO_SITE"] = str(site)
        verdicts = run_in_turn(tests) | outcomes(started)
    verdicts |= run_in_turn([Check("smoke test", [*PYTEST, SMOKE_TEST])])
    return report(verdicts, f"The site in {site} is ready to publish.")


if __name__ == "__main__":
    run_script(main)
