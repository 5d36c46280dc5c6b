"""Results that had gone missing come back, and Safari's players are offered a safer place."""

import json
from datetime import date

import pytest
from playwright.sync_api import expect

from families import stored_family
from imports import released_storage

SAFARI = "Mozilla/5.0 (iPad; CPU OS 17_4 like Mac OS X) Version/17.4 Mobile/15E148 Safari/604.1"


def test_release_918beffs_storage_opens_and_the_family_says_whose_results_were_found(
    player, server, page
):
    played_on = json.dumps({"format": 7, "met": "spare"})  # which leaves no clue to the owner
    player.store(server.url, released_storage("918beff") | {"records:starter1": played_on})
    player.open(server.url)
    player.press("Whose are they?")
    expect(page.get_by_text("1 journey puzzle")).to_be_visible()
    page.get_by_role("radio", name="Bear").tap()
    player.press("Give them to Bear")
    expect(page.get_by_role("alert")).to_contain_text("back for Bear")
    player.press("Bear:")
    expect(page.get_by_role("note")).to_contain_text("Bear’s saved progress cannot be read")
    expect(page.get_by_text("1 match")).to_be_visible()  # the duel that nobody pressed Next in
    for name in ("Back", "Mia", "Mia:", "Rush · Puzzle 4"):
        player.press(name)
    assert (player.wait_for("solving"), player.scores()) == ("solving", {1: 3})


@pytest.mark.browser_context_args(user_agent=SAFARI)
def test_safari_offers_the_home_screen_once_after_a_weeks_progress(player, server, page):
    def offers_after(days):
        player.store(server.url, stored_family(1, 0, days, date.today()))
        player.open(server.url)
        page.locator(".week small").first.wait_for()  # the records have been read
        return page.get_by_role("button", name="Keep my progress").count()

    assert [offers_after(3), offers_after(8)] == [0, 1]
    player.press("Keep my progress")
    expect(player.button("Export to a file")).to_be_visible()
    assert offers_after(9) == 0
