"""Connections that falter or end, in the middle of a match."""

from playwright.sync_api import expect

from harness.network import cut_off
from harness.party import fill, pair_by_pasting, play_round, start_round

NO_LUCK = "&scoring=no-luck"
GUESTS_MOVES = """() => Object.entries(localStorage).find(([key]) => key.includes(":save:"))[1]
  .split("\\n").map((line) => JSON.parse(line)).filter((it) => it.do === "lay" && it.seat === 1)"""


def solve_unheard(guest):
    """Solve without waiting for the host to confirm any move."""
    for name, target in guest.plan().items():
        guest.orient(name, target)
        guest.lay(name, target)
    expect(guest.page.locator(".call")).to_have_text("Ubongo!")


def test_a_cut_that_both_have_noticed_heals_and_no_move_is_lost_or_doubled(party):
    host, guest = party("Ada,Ben", NO_LUCK)
    start_round(host, guest)
    with cut_off(guest.page):
        solve_unheard(guest)
        fill(host)
        expect(guest.page.get_by_text("No connection just now")).to_be_visible()
        expect(host.page.get_by_text("No connection to Ben")).to_be_visible()
        assert host.page.evaluate(GUESTS_MOVES) == []
    guest.wait_for("waiting")
    assert sorted(move["tile"] for move in host.page.evaluate(GUESTS_MOVES)) == [0, 1]
    assert guest.scores() == {1: 3, 2: 4}
    expect(guest.page.get_by_text("No connection")).to_be_hidden()


def test_a_team_keeps_its_round_through_a_cut_that_ends_the_connection(party):
    host, guest = party("Ada,Ben", "&contest=team")
    start_round(host, guest)
    with cut_off(guest.page):
        solve_unheard(guest)
        fill(host)
        expect(guest.page.get_by_role("alert")).to_contain_text("is lost", timeout=40_000)
        expect(host.page.get_by_text("Waiting a little for Ben")).to_be_visible()
    host.press("Ben Invite")
    pair_by_pasting(host, guest)
    expect(host.page.get_by_role("heading", name="Paused")).to_be_visible()
    host.next()
    for each in (host, guest):
        expect(each.page.get_by_role("heading", name="The team takes the ruby!")).to_be_visible()


def test_the_last_guest_who_reloads_is_told_and_gets_their_board_back(party):
    host, guest = party("Ada,Ben")
    start_round(host, guest)
    name, target = next(iter(guest.plan().items()))
    guest.place(name, target)
    fill(host)
    guest.page.reload()
    expect(guest.page.get_by_role("alert")).to_contain_text("works only once")
    host.press("Ben Invite")
    pair_by_pasting(host, guest)
    start_round(host, guest)
    assert guest.state(name) == "placed"


def test_a_bot_takes_the_seat_and_the_gems_of_a_guest_who_has_left(party):
    host, guest = party("Ada,Ben", NO_LUCK)
    play_round(guest, host, host=host)
    guest.wait_for("waiting")
    guest.press("Menu")
    guest.confirm("Leave")
    guest.wait_for("menu")
    for name in ("Invite", "Let a bot play for Ben", "Use a bot"):
        host.press(name)
    play_round(host, host=host)
    assert sum(host.scores().values()) == 14


def reload_and_invite_again(host, server, *guests):
    server.mend()
    host.page.reload()
    for guest in guests:
        expect(guest.page.get_by_role("alert")).to_contain_text("new invitation")
        pair_by_pasting(host, guest)


def test_a_host_who_reloads_invites_until_all_guests_are_back_in_any_order(party, server):
    host, ben, cy = party("Ada,Ben,Cy", NO_LUCK)
    for guest in (ben, cy):
        guest.page.evaluate("lag = 200")
    for guest in (ben, cy):
        guest.page.get_by_role("radio", name="Fox").tap()  # only one of them can have it
    play_round(ben, cy, host, host=host)
    reload_and_invite_again(host, server, cy, ben)  # at a round's end
    start_round(host, ben, cy)
    assert (ben.seats(), cy.seats()) == ([2], [3])

    reload_and_invite_again(host, server, cy, ben)  # in the middle of a round
    expect(ben.page.get_by_role("heading", name="Paused")).to_be_visible()
    start_round(host, ben, cy)
    assert (ben.seats(), cy.seats(), cy.round) == ([2], [3], 2)
    assert cy.scores() == {1: 2, 2: 4, 3: 3}

    cy.page.go_back()
    assert cy.wait_for("solving")
    host.leave()
    expect(cy.page.get_by_role("alert")).to_contain_text("host has left")
    cy.press("Back")
    expect(cy.page.locator(".home")).to_be_visible()
