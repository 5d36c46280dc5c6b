"""How long a random test runs. Its settings are fixed on import, before there are fixtures."""

import os

from tooling.breadth import SWITCH


def tries(with_all: int) -> int:
    return with_all if os.environ.get(SWITCH) else with_all // 3
