import os

import pytest

from harness.party import pair_by_pasting
from tooling.network import NOT_HERE, is_in_own_network


@pytest.fixture(autouse=True, scope="session")
def _own_network():
    if not is_in_own_network():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NOT_HERE)


@pytest.fixture
def invite(player, server):
    """Return a function that opens a match on the host. Guests get no Python, as they need none."""

    def open_match(players, more=""):
        game = f"mode=devices&players={players}&rounds=3&level=kids&seconds=600&seed=apart"
        player.open(f"{server.url}?{game}{more}")
        server.stall("*.wasm")
        return player

    return open_match


@pytest.fixture
def party(invite, new_phone):
    """Return a function that gives the host, and a paired guest for each further name."""

    def gather(players, more=""):
        guests = [new_phone() for name in players.split(",")[1:] if not name.startswith("bot:")]
        host = invite(players, more)
        for guest in guests:
            pair_by_pasting(host, guest)
        return host, *guests

    return gather
