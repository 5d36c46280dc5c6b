"""Run the linters, the type checkers and all the tests."""

import argparse
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tooling import ROOT
from tooling.breadth import LEFT_TO_ALL, SWITCH
from tooling.checks import (
    PYTEST,
    SMOKE_TEST,
    Check,
    Verdicts,
    parallel_pytest,
    python_checks,
    report,
    run_in_turn,
    set_up_tools,
    start_checks,
    wait_for_verdicts,
    web_checks,
)
from tooling.network import NOT_HERE, own_network
from tooling.programs import (
    actionlint,
    set_up_chromium,
    set_up_debian_packages,
    set_up_network_tools,
    set_up_other_engines,
    system_engine,
)
from tooling.site import current_site, generate_typescript
from tooling.steps import run_script, say

PARALLEL_PYTEST = parallel_pytest(most_workers=2)  # each worker has a browser of its own
# These tests start their own browsers, so they do not run beside the workers' shared browsers.
OWN_BROWSERS = ["tests/browser/other_engines", "tests/browser/offline/test_after_restart.py"]
# This test runs publish.py, which runs the smoke test.
PUBLISHING = "tests/browser/publishing/test_script.py"
# These tests open WebRTC connections. TWO_ENGINES has two browsers at once, so it runs alone.
DEVICES, TWO_ENGINES = "tests/browser/devices", "tests/browser/devices/test_with_firefox.py"


def workflow_check() -> Check:
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    return Check("actionlint", [actionlint(), *workflows])


def browser_tests(is_wide: bool) -> list[Check]:
    """Return the browser checks. Those that leave a core idle come first, to share it."""
    options = ["-rfEs", "--all"] if is_wide else ["-rfEs"]
    alone, shared, apart = [*PYTEST, *options], [*PARALLEL_PYTEST, *options], own_network()
    rest = [f"--ignore={path}" for path in (*OWN_BROWSERS, PUBLISHING, SMOKE_TEST, DEVICES)]
    two_engines = Check("Chromium with Firefox", [*apart, *alone, TWO_ENGINES])
    return [
        Check("publishing", [*alone, PUBLISHING]),
        Check("whole browsers", [*shared, *OWN_BROWSERS]),
        *([two_engines] if is_wide else []),
        Check("several devices", [*apart, *shared, f"--ignore={TWO_ENGINES}", DEVICES]),
        Check("pytest in Chromium", [*shared, "--durations=10", *rest, "tests/browser"]),
    ]


def at_low_priority(checks: list[Check]) -> list[Check]:
    """Make checks use only the time that the browsers spend waiting for frames."""
    nice = ["nice", "-n", "19"] if shutil.which("nice") else []
    return [check._replace(command=[*nice, *check.command]) for check in checks]


def set_up(*, browsers: bool) -> None:
    """Install the tools, and Debian's browser beside them if it is wanted."""
    with ThreadPoolExecutor() as pool:
        installs = [pool.submit(set_up_tools)]
        installs += [pool.submit(set_up_debian_packages)] if browsers else []
    for install in installs:
        install.result()


def site_and_browsers(is_wide: bool) -> Path:
    """Build the site while the missing browsers download, and return the site's folder."""
    set_ups = [set_up_chromium, set_up_network_tools, *([set_up_other_engines] if is_wide else [])]
    with ThreadPoolExecutor(1) as pool:
        installs = [pool.submit(each) for each in set_ups]
        site = current_site()
    for install in installs:
        install.result()
    return site


def warn_of_skips(is_wide: bool) -> None:
    if not own_network():
        say(f"\nWarning: No test of several devices has run. Each {NOT_HERE}.")
    elif is_wide and not system_engine("firefox"):
        say("\nWarning: No match of Chromium with Firefox has run. It needs Debian's firefox-esr.")


def run_quick() -> Verdicts:
    tests = Check("pytest", [*PARALLEL_PYTEST, "--ignore=tests/browser", "-m", "not builds"])
    with ThreadPoolExecutor(1) as pool:
        aside = start_checks(pool, [*python_checks(), workflow_check(), *web_checks()])
        return run_in_turn([tests]) | wait_for_verdicts(aside)


def run_whole(is_wide: bool) -> Verdicts:
    pytest = [*PYTEST, "--all"] if is_wide else PYTEST
    engine = Check("the engine", [*pytest, "tests/engine"])
    rest = Check("installs", [*pytest, "--ignore=tests/browser", "--ignore=tests/engine"])
    with ThreadPoolExecutor(1) as pool:
        # The build uses one core, and these checks do not need the site.
        aside = start_checks(pool, at_low_priority([*python_checks(), engine]))
        os.environ["UBONGO_SITE"] = str(site_and_browsers(is_wide))
        aside |= start_checks(pool, at_low_priority([workflow_check(), *web_checks(), rest]))
        verdicts = run_in_turn(browser_tests(is_wide))
    warn_of_skips(is_wide)
    return verdicts | wait_for_verdicts(aside)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--quick", action="store_true", help="start no browser and build no site")
    extent.add_argument("--all", action="store_true", help=f"also run {LEFT_TO_ALL}")
    options = parser.parse_args()
    os.environ[SWITCH] = "1" if options.all else ""
    set_up(browsers=not options.quick)
    generate_typescript()

    verdicts = run_quick() if options.quick else run_whole(options.all)
    if not options.all:
        say(f"\nLeft to --all: {LEFT_TO_ALL}.")
    return report(verdicts, "All checks passed.")


if __name__ == "__main__":
    run_script(main)
