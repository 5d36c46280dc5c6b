"""Chromium and Firefox in one match, each as the host."""

import pytest

from harness.party import open_invitation, play_round, wait_until_seated
from other_engines.launch import debians_firefox
from tooling.programs import system_engine

pytestmark = pytest.mark.wide

GAME = "?mode=devices&players=Ada,Ben&rounds=3&level=kids&seconds=600&scoring=no-luck"
PASTE = """(code) => {
  const field = document.querySelector("[data-reply]");
  field.value = code;
  field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
}"""


@pytest.fixture
def firefox(tmp_path):
    program = system_engine("firefox")
    if not program:
        pytest.skip("needs Debian's firefox-esr")
    with debians_firefox(program, tmp_path) as session:
        yield session.player
        assert session.errors() == []


def test_each_hosts_the_other(player, firefox, server):
    for host, guest, rounds in [(player, firefox, 3), (firefox, player, 1)]:
        host.open(f"{server.url}{GAME}")
        host.page.evaluate(PASTE, open_invitation(host, guest))
        wait_until_seated(guest)
        for _ in range(rounds):
            play_round(guest, host, host=host)
        if rounds == 3:
            assert host.advance() == "over"
        guest.wait_for("over" if rounds == 3 else "waiting")
        assert guest.scores() == {1: 3 * rounds, 2: 4 * rounds}
