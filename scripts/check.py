"""Run the linters, the type checkers and all the tests."""

import argparse
import os
import sys
from concurrent.futures import ThreadPoolExecutor

from tooling import ROOT
from tooling.background import Background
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
from tooling.pyodide_pytest import pytest_for_pyodide
from tooling.site import current_site
from tooling.steps import run_script, say

PARALLEL_PYTEST = parallel_pytest(most_workers=2)  # each worker has a browser of its own
# These tests start their own browsers, so they do not run beside the workers' shared browsers.
OWN_BROWSERS = [
    "tests/browser/engine/test_restored.py",
    "tests/browser/offline/test_after_restart.py",
    "tests/browser/publishing/test_script.py",  # runs publish.py, which runs the smoke test
    "tests/browser/other_engines",
]
# This test has two browsers open at once, so it runs alone.
WITH_FIREFOX = "tests/browser/devices/test_with_firefox.py"
# A background check gets the idle time and a tenth of a busy core, which keeps it within its own
# time limits.
NICENESS = 10


def workflow_check() -> Check:
    """Return the check of GitHub's workflow files, after installing actionlint if needed."""
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    return Check("actionlint", [actionlint(), *workflows])


def ignoring(*paths: str) -> list[str]:
    """Return the options that make pytest leave these paths out."""
    return [f"--ignore={path}" for path in paths]


def browser_tests(is_wide: bool) -> list[Check]:
    """Return the browser checks.

    The tests in tests/browser/devices open WebRTC connections, and so need a network namespace.
    Most other tests join them there, because one long run keeps the workers busier than two.
    """
    options = ["--all"] if is_wide else []
    parallel = [*PARALLEL_PYTEST, *options]
    namespace = own_network()
    the_rest = ["tests/browser", *ignoring(*OWN_BROWSERS, SMOKE_TEST, WITH_FIREFOX)]
    checks = [
        Check("whole browsers", [*parallel, *OWN_BROWSERS]),
        Check("pytest in Chromium", [*namespace, *parallel, "--durations=10", *the_rest]),
    ]
    if is_wide:
        checks.append(Check("Chromium with Firefox", [*namespace, *PYTEST, *options, WITH_FIREFOX]))
    return checks


def install_browsers(is_wide: bool) -> None:
    """Install the browsers and `ip`, if they are missing."""
    set_up_chromium()
    set_up_network_tools()
    if is_wide:
        set_up_other_engines()


def warn_of_skips(is_wide: bool) -> None:
    """Print a warning for each group of tests that this computer could not run."""
    if not own_network():
        say(f"\nWarning: No test of several devices has run. Each {NOT_HERE}.")
    elif is_wide and not system_engine("firefox"):
        say("\nWarning: No match of Chromium with Firefox has run. It needs Debian's firefox-esr.")


def run_quick() -> Verdicts:
    """Run the checks that need neither a browser nor a built site."""
    set_up_tools()
    tests = Check("pytest", [*PARALLEL_PYTEST, "--ignore=tests/browser", "-m", "not builds"])
    with Background() as background:
        background.start([*python_checks(), workflow_check(), *web_checks()])
        return run_in_turn([tests]) | background.verdicts()


def run_whole(is_wide: bool) -> Verdicts:
    """Run every check: the browser tests in the foreground, and the others behind them."""
    pytest = [*PYTEST, "--all"] if is_wide else PYTEST
    engine = Check("the engine", [*pytest, "tests/engine"])
    installs = Check("installs", [*pytest, "--ignore=tests/browser", "--ignore=tests/engine"])
    with (
        ThreadPoolExecutor(1) as apt,  # which installs one thing at a time
        ThreadPoolExecutor() as downloads,
        Background(NICENESS) as background,
    ):
        chromium = apt.submit(set_up_debian_packages)
        set_up_tools(lambda: background.start(web_checks()))

        browsers = apt.submit(install_browsers, is_wide)
        pyodides_tools = downloads.submit(pytest_for_pyodide)
        workflows = downloads.submit(workflow_check)
        background.start([engine, *python_checks()])
        os.environ["UBONGO_SITE"] = str(current_site())
        for install in (chromium, browsers, pyodides_tools):
            install.result()

        background.start([installs, workflows.result()])
        verdicts = run_in_turn(browser_tests(is_wide)) | background.verdicts()
    warn_of_skips(is_wide)
    return verdicts


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--quick", action="store_true", help="start no browser and build no site")
    extent.add_argument("--all", action="store_true", help=f"also run {LEFT_TO_ALL}")
    options = parser.parse_args()
    os.environ[SWITCH] = "1" if options.all else ""
    # Vitest runs the engine in this Python, or else in Pyodide, which is slower.
    os.environ["UBONGO_PYTHON"] = "" if options.all or os.name == "nt" else sys.executable

    verdicts = run_quick() if options.quick else run_whole(options.all)
    if not options.all:
        say(f"\nLeft to --all: {LEFT_TO_ALL}.")
    return report(verdicts, "All checks passed.")


if __name__ == "__main__":
    run_script(main)
