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
OWN_BROWSERS = [
    "tests/browser/publishing/test_script.py",  # runs publish.py, which runs the smoke test
    "tests/browser/offline/test_after_restart.py",
    "tests/browser/other_engines",
]
# These tests open WebRTC connections, so they run in a network namespace.
DEVICES = "tests/browser/devices"
# This test has two browsers open at once, so it runs alone.
WITH_FIREFOX = "tests/browser/devices/test_with_firefox.py"


def workflow_check() -> Check:
    """Return the check of GitHub's workflow files, after installing actionlint if needed."""
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    return Check("actionlint", [actionlint(), *workflows])


def ignoring(*paths: str) -> list[str]:
    """Return the options that make pytest leave these paths out."""
    return [f"--ignore={path}" for path in paths]


def browser_tests(is_wide: bool) -> list[Check]:
    """Return the browser checks.

    Checks that wait a lot come first, while there are background checks to use the idle cores.
    """
    options = ["--all"] if is_wide else []
    parallel = [*PARALLEL_PYTEST, *options]
    namespace = own_network()
    the_rest = ["tests/browser", *ignoring(*OWN_BROWSERS, SMOKE_TEST, DEVICES)]
    checks = [
        Check("whole browsers", [*parallel, *OWN_BROWSERS]),
        Check("several devices", [*namespace, *parallel, DEVICES, *ignoring(WITH_FIREFOX)]),
        Check("pytest in Chromium", [*parallel, "--durations=10", *the_rest]),
    ]
    if is_wide:
        checks.append(Check("Chromium with Firefox", [*namespace, *PYTEST, *options, WITH_FIREFOX]))
    return checks


def at_low_priority(checks: list[Check]) -> list[Check]:
    """Return the checks changed to use only the CPU time that the browser tests leave idle."""
    nice = ["nice", "-n", "19"] if shutil.which("nice") else []
    return [check._replace(command=[*nice, *check.command]) for check in checks]


def set_up(*, browsers: bool) -> None:
    """Install the Python and web tools, and at the same time Debian's Chromium if `browsers`."""
    with ThreadPoolExecutor() as pool:
        installs = [pool.submit(set_up_tools)]
        installs += [pool.submit(set_up_debian_packages)] if browsers else []
    for install in installs:
        install.result()


def build_site_and_install_browsers(is_wide: bool) -> Path:
    """Build the site while the missing browsers download, and return the site's folder."""
    installers = [set_up_chromium, set_up_network_tools]
    if is_wide:
        installers.append(set_up_other_engines)
    with ThreadPoolExecutor(1) as pool:
        installs = [pool.submit(installer) for installer in installers]
        site = current_site()
    for install in installs:
        install.result()
    return site


def warn_of_skips(is_wide: bool) -> None:
    """Print a warning for each group of tests that this computer could not run."""
    if not own_network():
        say(f"\nWarning: No test of several devices has run. Each {NOT_HERE}.")
    elif is_wide and not system_engine("firefox"):
        say("\nWarning: No match of Chromium with Firefox has run. It needs Debian's firefox-esr.")


def run_quick() -> Verdicts:
    """Run the checks that need neither a browser nor a built site."""
    tests = Check("pytest", [*PARALLEL_PYTEST, "--ignore=tests/browser", "-m", "not builds"])
    with ThreadPoolExecutor(1) as pool:
        in_background = start_checks(pool, [*python_checks(), workflow_check(), *web_checks()])
        return run_in_turn([tests]) | wait_for_verdicts(in_background)


def run_whole(is_wide: bool) -> Verdicts:
    """Run every check: the browser tests in the foreground, and the others behind them."""
    pytest = [*PYTEST, "--all"] if is_wide else PYTEST
    engine = Check("the engine", [*pytest, "tests/engine"])
    installs = Check("installs", [*pytest, "--ignore=tests/browser", "--ignore=tests/engine"])
    with ThreadPoolExecutor(1) as pool:
        # The build uses one core, and these checks do not need the site.
        in_background = start_checks(pool, at_low_priority([*python_checks(), engine]))
        os.environ["UBONGO_SITE"] = str(build_site_and_install_browsers(is_wide))
        in_background |= start_checks(
            pool, at_low_priority([workflow_check(), *web_checks(), installs])
        )
        verdicts = run_in_turn(browser_tests(is_wide))
    warn_of_skips(is_wide)
    return verdicts | wait_for_verdicts(in_background)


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
