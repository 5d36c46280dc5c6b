"""A match on several devices, from the first code to the rematch."""

from playwright.sync_api import expect

from harness.codes import hold_up, photograph, type_code
from harness.party import (
    code_shown,
    fill,
    open_invitation,
    pair_by_camera,
    play_round,
    start_round,
    wait_until_seated,
)


def test_three_devices_play_a_match_and_begin_another_without_pairing(invite, new_phone):
    host, ben, cy = invite("Ada,Ben,Cy", "&scoring=no-luck"), new_phone(), new_phone()
    pair_by_camera(host, ben)
    reply = open_invitation(host, cy)
    cy.page.get_by_role("radio", name="Owl").tap()
    cy.page.get_by_label("Name").fill("<b>Zoë</b>")
    type_code(host.page, reply)
    wait_until_seated(cy)

    start_round(host, ben, cy)
    assert [each.seats() for each in (host, ben, cy)] == [[1], [2], [3]]
    ben.place(*next(iter(ben.plan().items())))
    expect(cy.page.get_by_role("img", name="1 of 2 tiles")).to_be_visible()
    fill(cy)
    expect(ben.page.locator(".lanes > .animal-owl")).to_contain_text("<b>Zoë</b>")
    expect(ben.page.locator(".lanes > .animal-owl")).to_contain_text("Ubongo!")
    ben.place(*list(ben.plan().items())[-1])
    fill(host)
    for _ in range(2):
        play_round(cy, ben, host, host=host)
    assert host.advance() == "over"
    for each in (host, ben, cy):
        each.wait_for("over")
        assert each.scores() == {1: 6, 2: 9, 3: 12}
    assert cy.page.get_attribute("html", "data-engine") != "ready"

    host.press("Play again")
    start_round(host, ben, cy)
    assert (cy.seats(), cy.round, cy.scores()) == ([3], 1, {1: 0, 2: 0, 3: 0})
    expect(host.page.locator(".lanes > .animal-owl")).to_contain_text("<b>Zoë</b>")


def test_from_the_menus_a_host_keeps_score_and_a_guest_scans_inside_the_game(
    player, server, new_phone
):
    host, guest = player, new_phone()
    for each in (host, guest):
        each.open(server.url)
        each.open_options()
        each.page.get_by_role("radio", name="Each on their own device").tap()
    host.page.get_by_text("This device only keeps score").tap()
    host.press("Add a bot")
    host.start("Play")
    guest.press("Join")
    guest.press("Scan with the camera")
    code_shown(host)
    hold_up(photograph(host.page), guest.page)
    type_code(host.page, code_shown(guest))
    wait_until_seated(guest)
    start_round(host, guest)
    assert (host.seats(), guest.seats()) == ([], [1])
    fill(guest)
    host.wait_for("waiting")
    assert host.scores()[1] > 0


def test_with_200_ms_of_delay_places_follow_the_solve_times(party):
    host, guest = party("Ada,Ben", "&scoring=no-luck")
    guest.page.evaluate("lag = 200")
    start_round(host, guest)
    for each in (host, guest):
        first, last = each.plan().items()
        each.place(*first)
        each.orient(*last)
        each.carry(*last)
    guest.fingers.up()
    host.fingers.up()  # this is the first to reach the engine
    guest.wait_for("waiting")
    assert guest.scores() == {1: 3, 2: 4}


def test_the_hosts_pause_stops_and_hides_every_board(party):
    host, guest = party("Ada,Ben")
    start_round(host, guest)
    name, target = next(iter(guest.plan().items()))
    guest.place(name, target)
    host.press("Pause")
    guest.wait_for("waiting")
    assert guest.seats() == []
    assert not guest.page.locator("[data-action=next]").count()
    start_round(host, guest)
    assert guest.state(name) == "placed"
    guest.page.go_back()
    guest.cells()
    assert guest.phase == "solving"


def test_a_guest_stays_connected_during_the_lesson_which_ends_when_the_host_rolls(party):
    host, guest = party("Ada,Ben")
    guest.press("Show me")
    guest.page.locator(".lesson .hand").wait_for()
    host.advance()
    guest.page.locator('[data-seat="2"].solving').wait_for()
    assert len(guest.tiles()) == 2
