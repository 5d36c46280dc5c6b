"""The screens of a match on several devices, swept as all the others are."""

import pytest

from harness.codes import type_code
from harness.native_engine import NativePlayer
from harness.party import code_shown, fill, open_invitation, start_round, wait_until_seated
from harness.sweep import Sweeper


@pytest.fixture
def engine_scripts():
    """Leave the shared engine out: the host's engine runs in CPython, and the guest needs none."""
    return []


@pytest.fixture
def player(page, fingers):
    return NativePlayer(page, fingers)


def tour(host, guest, url):
    guest.page.goto(f"{url}#guest=nonsense")
    guest.page.get_by_role("alert").wait_for()
    yield "a damaged invitation", guest
    guest.page.goto(f"{url}#options")
    guest.page.get_by_role("radio", name="Each on their own device").tap()
    yield "the options", guest
    code_shown(host)
    yield "the invitation", host
    reply = open_invitation(host, guest)
    guest.page.get_by_label("Name").fill("Өлзийбаяр Ганбаатарын")
    yield "the reply", guest
    type_code(host.page, reply)
    wait_until_seated(guest)
    yield "arrived", guest
    host.press("Let a bot play for Bartholomew the Third")
    yield "a question", host
    host.press("Back")
    host.next()
    yield "the roll, with a free seat", host
    start_round(host, guest)
    yield "the host's board", host
    host.press("Pause")
    host.wait_for("waiting")
    yield "a pause", host
    start_round(host, guest)
    fill(host)
    yield "a guest's board", guest
    fill(guest)
    guest.wait_for("waiting")
    yield "a guest's round end", guest
    yield "the host's", host


def test_every_screen(invite, player, new_phone, server, is_wide):
    guest = new_phone()
    sweepers = {each: Sweeper(each.page, "devices", is_wide) for each in (player, guest)}
    host = invite("Maximiliane-Friederike,,Bartholomew the Third,bot:easy")
    faults = []
    for number, (screen, viewer) in enumerate(tour(host, guest, server.url)):
        faults += sweepers[viewer].sweep(number, screen)
    assert not faults, "\n".join(faults)
