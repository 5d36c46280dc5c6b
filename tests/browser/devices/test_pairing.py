"""Codes that are wrong, late or shared, and devices that do not keep to the rules."""

import json
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from harness.codes import type_code
from harness.network import NO_WEBRTC
from harness.party import (
    code_shown,
    fill,
    open_invitation,
    start_round,
    wait_until_seated,
)
from harness.tours import FIXTURES

SEND = "(texts) => texts.forEach((text) => channels.at(-1).send(text))"
NONSENSE = {"odd": ["[[["], "long": ["x" * 2000], "many": [""] * 500}
NOTE_GO = """channels.at(-1).addEventListener("message", ({ data }) => {
  window.go = (data && JSON.parse(data).view?.device.go) || window.go;
})"""


def test_of_two_who_scan_one_invitation_one_gets_in_and_the_other_scans_the_next(invite, new_phone):
    host, ben, cy = invite("Ada,Ben,Cy"), new_phone(), new_phone()
    link = code_shown(host)
    first, second = (open_invitation(host, guest) for guest in (ben, cy))
    type_code(host.page, second)
    wait_until_seated(cy)
    for code, cause in [
        (first, "has been used"),
        (second, "already joined"),
        (link, "That is an invitation"),
        (first[:-9], "not a whole code"),
    ]:
        type_code(host.page, code)
        expect(host.page.locator(".outcome")).to_contain_text(cause)
    ben.page.get_by_label("Name").fill("Benno")
    ben.press("Scan a new invitation")
    type_code(ben.page, code_shown(host))
    type_code(host.page, code_shown(ben))
    wait_until_seated(ben)
    start_round(host, ben, cy)
    expect(cy.page.locator(".lanes")).to_contain_text("Benno")
    assert (cy.seats(), ben.seats()) == ([2], [3])


def test_with_no_connection_both_are_told_why_and_offered_the_same_puzzles(
    invite, new_phone, player
):
    guest = new_phone()
    for each in (player, guest):
        each.page.clock.install()
    host = invite("Ada,Ben")
    reply = open_invitation(host, guest)
    guest.page.evaluate("connections.at(-1).close()")
    type_code(host.page, reply)
    expect(host.page.get_by_text("Connecting")).to_be_visible()
    host.page.clock.fast_forward(15_000)
    expect(host.page.get_by_role("alert")).to_contain_text("hotspot")
    host.press("Play the same puzzles with no connection")
    link = host.page.locator(".warning [data-qr]").get_attribute("data-qr")
    assert {"mode", "seed"} <= set(parse_qs(urlsplit(link).query))

    guest.page.goto("about:blank")
    guest.page.goto(host.page.locator(".showing [data-qr]").get_attribute("data-qr"))
    code_shown(guest)
    guest.page.clock.fast_forward(20_000)
    expect(guest.page.get_by_text("hotspot")).to_be_visible()


def test_codes_of_another_release_ask_for_an_update(invite, new_phone, server):
    host, guest = invite("Ada,Ben"), new_phone()
    codes = json.loads((FIXTURES / "pairing-1.json").read_text())
    guest.page.goto(f"{server.url}#guest={codes['invitation']}")
    expect(guest.page.get_by_role("alert")).to_contain_text("another version")
    type_code(host.page, codes["reply"])
    expect(host.page.locator(".outcome")).to_contain_text("another version")


def test_a_browser_without_webrtc_says_so(invite, player):
    player.page.add_init_script(NO_WEBRTC)
    host = invite("Ada,Ben")
    expect(host.page.get_by_role("alert")).to_contain_text("does not let the game connect")


def test_a_guest_commands_only_their_own_seat(party):
    host, guest = party("Ada,Ben")
    guest.page.evaluate(NOTE_GO)
    start_round(host, guest)
    name, target = next(iter(host.plan().items()))
    host.place(name, target)
    move = {"type": "move", "id": 0, "go": guest.page.evaluate("go")}
    commands = [
        {"do": do, "seat": 0, "at": 0} for do in ("clear", "pause", "give-up", "leave", "?")
    ]
    guest.page.evaluate(SEND, [json.dumps({**move, "command": each}) for each in commands])
    fill(guest)
    host.page.locator(".lanes .medal").wait_for()
    assert (host.phase, host.state(name)) == ("solving", "placed")


def test_guests_who_talk_nonsense_are_cut_off_and_the_host_plays_on(party):
    host, *guests = party("Ada,Ben,Cy,Di")
    start_round(host, *guests)
    for count, (guest, texts) in enumerate(zip(guests, NONSENSE.values(), strict=True), 1):
        guest.page.evaluate(SEND, texts)
        expect(host.page.locator(".lanes .away")).to_have_count(count)
    host.solve()
    assert host.wait_for("waiting")


def test_a_host_who_talks_nonsense_is_left(party):
    host, guest = party("Ada,Ben")
    host.page.evaluate(SEND, ['{"type": "news", "seat": 1, "view": {}, "events": []}'])
    expect(guest.page.get_by_role("alert")).to_contain_text("cannot use")
