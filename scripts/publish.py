"""Build the site and check that it is fit to publish. This script uploads nothing."""

import argparse
import os
from pathlib import Path

from tooling import SITE
from tooling.background import Background
from tooling.checks import (
    PYTEST,
    SMOKE_TEST,
    Check,
    parallel_pytest,
    python_checks,
    report,
    run_in_turn,
    set_up_tools,
    web_checks,
)
from tooling.programs import set_up_chromium
from tooling.site import build_site
from tooling.steps import run_script

MOST_WORKERS = 4


def main() -> int:
    """Build the site, run the checks on it, and return the exit status."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=SITE, metavar="DIR", help="default: dist/site")
    parser.add_argument(
        "--smoke-only", action="store_true", help="leave out the checks that use no browser"
    )
    options = parser.parse_args()

    set_up_tools()
    set_up_chromium()

    need_no_site = [*python_checks(), *web_checks()]
    need_the_site = [Check("pytest", [*parallel_pytest(MOST_WORKERS), "--ignore=tests/browser"])]
    if options.smoke_only:
        need_no_site, need_the_site = [], []

    with Background() as background:
        background.start(need_no_site)
        site = build_site(options.out)
        os.environ["UBONGO_SITE"] = str(site)
        verdicts = run_in_turn(need_the_site) | background.verdicts()
    verdicts |= run_in_turn([Check("smoke test", [*PYTEST, SMOKE_TEST])])
    return report(verdicts, f"The site in {site} is ready to publish.")


if __name__ == "__main__":
    run_script(main)
