"""Adds the option `--all`, without which the tests marked `wide` are left out.

See docs/internals/contributing.md.
"""

import gc
import os

import pytest

from tooling.breadth import LEFT_TO_ALL, SWITCH


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help=f"also run {LEFT_TO_ALL}")


def pytest_configure(config):
    os.environ[SWITCH] = "1" if config.getoption("all") else ""
    # At its usual threshold of 700, the garbage collector takes a fifth of the engine tests' time.
    gc.set_threshold(200_000)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("all"):
        config.hook.pytest_deselected(items=[it for it in items if it.get_closest_marker("wide")])
        items[:] = [it for it in items if not it.get_closest_marker("wide")]


def pytest_terminal_summary(terminalreporter, config):
    if not config.getoption("all"):
        terminalreporter.line(f"Left to --all: {LEFT_TO_ALL}.")


@pytest.fixture(scope="session")
def is_wide(pytestconfig):
    """Return whether `--all` was given, for a test that always runs but goes further with it."""
    return pytestconfig.getoption("all")
