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
    """Opens a match on the host. Its guests are spared Python, which they can do without."""

    def open_match(players, more=""):
        game = f"mode=devices&players={players}&rounds=3&level=kids&seconds=600&seed=apart"
        player.open(f"{server.url}?{game}{more}")
        server.stall("*.wasm")
        return player

    return open_match


@pytest.fixture
def party(invite, new_phone):
    """Gives the host, and then a paired guest for each further name."""

    def gather(players, more=""):
        guests = [new_phone() for name in players.split(",")[1:] if not name.startswith("bot:")]
        host = invite(players, more)
        for guest in guests:
            pair_by_pasting(host, guest)
        return host, *guests

    return gather
