"""Team and Duel on several devices. web/tests/devices plays a duel to its end."""

from playwright.sync_api import expect

from harness.party import fill, play_round, start_round


def test_in_a_team_hints_go_both_ways_both_devices_cheer_and_the_guest_keeps_the_win(party, server):
    host, guest = party("Ada,Ben", "&contest=team")
    for quick, slow in ((guest, host), (host, guest)):
        start_round(host, guest)
        fill(quick)
        quick.tap("[data-action=hint]")
        slow.page.locator("[data-reason]").wait_for()
        assert not slow.page.locator("[data-action=hint]").count()
        fill(slow)
        host.wait_for("waiting")
    play_round(guest, host, host=host)
    assert host.advance() == "over"
    for each in (host, guest):
        expect(each.page.get_by_role("heading", name="The team wins!")).to_be_visible()
        assert each.scores() == {1: 3, 2: 3}

    server.mend()  # The guest's own page needs Python.
    for name in ("Menu", "Cat:"):
        guest.press(name)
    expect(guest.page.get_by_text("1 win")).to_be_visible()


def test_in_a_duel_the_first_solve_ends_the_round_on_both(party):
    host, guest = party("Ada,Ben", "&contest=duel")
    for winner in (host, guest):
        start_round(host, guest)
        fill(winner)
        for each in (host, guest):
            each.page.locator(".showdown").wait_for()
    assert host.scores() == guest.scores() == {1: 1, 2: 1}
