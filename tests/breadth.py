"""Sets the length of random tests, whose settings are fixed before fixtures exist."""

import os

from tooling.breadth import SWITCH


def tries(with_all: int) -> int:
    """Return how many examples to try: `with_all` under `--all`, and otherwise a third of that."""
    return with_all if os.environ.get(SWITCH) else with_all // 3
