"""Run the linters, the type checkers and all the tests."""

import argparse
import os
import shutil
import subprocess
import time
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from tooling import ROOT, WEB
from tooling.breadth import LEFT_TO_ALL, SWITCH
from tooling.environment import PYTHON, node_tool, set_up_node, set_up_python
from tooling.network import NOT_HERE, own_network
from tooling.programs import (
    actionlint,
    set_up_chromium,
    set_up_debians,
    set_up_network_tools,
    set_up_other_engines,
    system_engine,
)
from tooling.site import GENERATE, current_site
from tooling.steps import Word, run_script, say

WORKERS = min(2, os.cpu_count() or 1)  # each has a browser of its own
# A worker takes one test at a time, or an `xdist_group` of those that share a build of their own.
SHARED = [f"--numprocesses={WORKERS}", "--dist=loadgroup"]
PYTEST: list[Word] = [PYTHON, "-m", "pytest"]
# These start browsers of their own, so they run when the workers' browsers have closed.
OTHER_ENGINES, RESTART = (
    "tests/browser/other_engines",
    "tests/browser/offline/test_after_restart.py",
)
# These open WebRTC connections. The second has two browsers at once, so it runs alone.
DEVICES, TWO_ENGINES = "tests/browser/devices", "tests/browser/devices/test_with_firefox.py"

Verdicts = dict[str, bool]  # whether each check has passed


class Check(NamedTuple):
    name: str
    command: list[Word]
    folder: Path = ROOT


def python_checks() -> list[Check]:
    return [
        Check("mypy", [PYTHON, "-m", "mypy"]),
        Check("ruff", [PYTHON, "-m", "ruff", "check"]),
        Check("ruff format", [PYTHON, "-m", "ruff", "format", "--check"]),
    ]


def web_checks() -> list[Check]:
    workflows = sorted((ROOT / ".github" / "workflows").glob("*.yml"))
    biome_paths = ["--config-path=.", ".", *map(str, sorted(ROOT.glob("tests/**/*.js")))]
    return [
        Check("Biome", [node_tool("biome"), "check", "--error-on-warnings", *biome_paths], WEB),
        Check("tsc", [node_tool("tsc")], WEB),
        Check("actionlint", [actionlint(), *workflows]),
        Check("Vitest", [node_tool("vitest"), "run"], WEB),
    ]


def browser_tests(is_wide: bool) -> list[Check]:
    """Those that leave a core idle come first, while there are other checks to fill the gaps."""
    options = ["-rfEs", "--all"] if is_wide else ["-rfEs"]
    alone, shared, apart = [*PYTEST, *options], [*PYTEST, *options, *SHARED], own_network()
    rest = [f"--ignore={path}" for path in (OTHER_ENGINES, RESTART, DEVICES)]
    wide = [
        Check("Firefox and WebKit", [*shared, OTHER_ENGINES]),
        Check("Chromium with Firefox", [*apart, *alone, TWO_ENGINES]),
    ]
    return [
        Check("a restart", [*alone, RESTART]),
        *(wide if is_wide else []),
        Check("several devices", [*apart, *shared, f"--ignore={TWO_ENGINES}", DEVICES]),
        Check("pytest in Chromium", [*shared, "--durations=10", *rest, "tests/browser"]),
    ]


def in_the_gaps(checks: list[Check]) -> list[Check]:
    """Browsers spend a quarter of their time waiting for frames. These use that, and no more."""
    nice = ["nice", "-n", "19"] if shutil.which("nice") else []
    return [check._replace(command=[*nice, *check.command]) for check in checks]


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


def start(pool: ThreadPoolExecutor, checks: list[Check]) -> dict[str, Future[bool]]:
    return {check.name: pool.submit(passes, check) for check in checks}


def outcomes(started: dict[str, Future[bool]]) -> Verdicts:
    return {name: future.result() for name, future in started.items()}


def set_up(*, browsers: bool) -> None:
    """The three installers mostly wait, so they run side by side."""
    with ThreadPoolExecutor() as pool:
        installs = [pool.submit(set_up_python, "dev"), pool.submit(set_up_node)]
        installs += [pool.submit(set_up_debians)] if browsers else []
    for install in installs:
        install.result()


def site_and_browsers(is_wide: bool) -> Path:
    """The site is built while the browsers that are still missing download."""
    set_ups = [set_up_chromium, set_up_network_tools, *([set_up_other_engines] if is_wide else [])]
    with ThreadPoolExecutor(1) as pool:
        installs = [pool.submit(each) for each in set_ups]
        site = current_site()
    for install in installs:
        install.result()
    return site


def warn_of_skips(is_wide: bool) -> None:
    """At the very end, and on GitHub in the run's summary."""
    start = "::warning::" if "GITHUB_ACTIONS" in os.environ else "\nWarning: "
    if not own_network():
        say(f"{start}No test of several devices has run. Each {NOT_HERE}.")
    elif is_wide and not system_engine("firefox"):
        say(f"{start}No match of Chromium with Firefox has run. It needs Debian's firefox-esr.")


def run_quick() -> Verdicts:
    tests = Check("pytest", [*PYTEST, *SHARED, "--ignore=tests/browser", "-m", "not builds"])
    with ThreadPoolExecutor(1) as pool:
        aside = start(pool, python_checks() + web_checks())
        return {tests.name: passes(tests, alone=True)} | outcomes(aside)


def run_whole(is_wide: bool) -> Verdicts:
    pytest = [*PYTEST, "--all"] if is_wide else PYTEST
    engine = Check("the engine", [*pytest, "tests/engine"])
    rest = Check("installs", [*pytest, "--ignore=tests/browser", "--ignore=tests/engine"])
    with ThreadPoolExecutor(1) as pool:
        # The build uses one core, and these need nothing of it.
        aside = start(pool, in_the_gaps([*python_checks(), engine]))
        os.environ["UBONGO_SITE"] = str(site_and_browsers(is_wide))
        aside |= start(pool, in_the_gaps([*web_checks(), rest]))
        verdicts = {check.name: passes(check, alone=True) for check in browser_tests(is_wide)}
    warn_of_skips(is_wide)
    return verdicts | outcomes(aside)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    extent = parser.add_mutually_exclusive_group()
    extent.add_argument("--quick", action="store_true", help="start no browser and build no site")
    extent.add_argument("--all", action="store_true", help=f"also run {LEFT_TO_ALL}")
    options = parser.parse_args()
    os.environ[SWITCH] = "1" if options.all else ""
    # Or each of a dozen processes would compile the tools, the engine and the tests again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    set_up(browsers=not options.quick)
    # Before the build, which would bring those files up to date.
    if not passes(Check("generated files", [*GENERATE, "--check"])):
        return 1

    verdicts = run_quick() if options.quick else run_whole(options.all)
    if not options.all:
        say(f"\nLeft to --all: {LEFT_TO_ALL}.")
    failed = [name for name, passed in verdicts.items() if not passed]
    say(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    run_script(main)
