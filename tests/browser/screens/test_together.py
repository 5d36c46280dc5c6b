"""The set-up, and the four matches that it starts."""

import re
from datetime import date

import pytest
from playwright.sync_api import expect

from families import stored_family
from harness.fingers import centre
from harness.saves import finish_from_a_save

ANY = re.compile(".")


def set_up(player, server, kind, level="Kids"):
    player.open(f"{server.url}#together")
    for name in ("Cat", "Bear"):
        player.page.get_by_label(f"{name}: Level").select_option(level)
    player.page.get_by_role("radio", name=kind).tap()
    player.start("Play")


def reload(player):
    phase = player.wait_for("waiting", "solving", "over")
    player.page.reload()
    assert player.wait_for("waiting", "over") == ("over" if phase == "over" else "waiting")


def wins(player, server):
    found = []
    for name in ("Cat", "Bear"):
        player.open(server.url)
        if name == "Bear":
            player.press(name)
        player.press(f"{name}:")
        player.page.get_by_text("1 match").wait_for()
        found.append(player.page.get_by_text("1 win", exact=True).count())
    return found


def test_two_new_players_are_racing_after_two_taps_and_the_lesson(player, server, page):
    player.open(server.url)
    player.start("Play")
    player.next()
    player.wait_for("solving")
    assert sorted(player.seats()) == [1, 2]
    expect(page.locator(".supply")).to_contain_text("Round 1 of 3")


def test_the_set_up_fits_the_smallest_phone_where_quick_takes_turns(player, server, page):
    player.resize(320, 568)
    player.open(f"{server.url}#together")
    expect(page.get_by_role("radio", name="Quick")).to_be_checked()
    assert page.locator("main :is(button, input, select, a)").count() <= 16
    assert page.locator(".picker").evaluate("(it) => it.scrollHeight <= it.clientHeight")
    player.start("Play")
    player.advance()
    assert player.seats() == [1]


def test_the_set_up_has_at_most_16_controls_for_four_and_one_of_them_is_the_grid(
    player, server, page
):
    player.store(server.url, stored_family(4, 0, 0, date.today()))
    player.open(f"{server.url}#together")
    player.press("Tile shape:")
    player.press("Hexagons")
    player.button("Tile shape: Hexagons")
    assert page.locator("main :is(button, input, select, a)").count() <= 16
    player.press("Play")
    player.advance()
    assert player.grid.name == "hexagons"


def test_the_set_up_of_a_begun_match_has_at_most_16_controls(player, server, page):
    player.store(server.url, stored_family(3, 0, 0, date.today()))
    player.open(f"{server.url}#together")
    player.press("Play")
    player.advance()
    player.leave()
    expect(player.button("Add a player")).to_be_visible()
    player.press("Quick")
    expect(player.button("New match")).to_be_visible()
    assert page.locator("main :is(button, input, select, a)").count() <= 16
    page.get_by_role("radio", name="Classic").tap()
    expect(player.button("Add a player")).to_be_visible()


def test_animals_join_and_leave_and_a_duel_of_three_says_why_not(player, server, page):
    player.open(f"{server.url}#together")
    player.press("Add a bot")
    page.get_by_role("radio", name="Duel").tap()
    expect(page.get_by_role("status").get_by_text("A duel is for two")).to_be_visible()
    player.open(server.url)
    player.press("Who is playing?")
    player.press("Bear sits out")
    expect(player.button("Bear plays too")).to_be_visible()
    player.start("Play")
    expect(page.locator(".chip .name")).to_have_text(["Cat", "Sleepy"])


@pytest.mark.parametrize(("kind", "rounds"), [("Quick", 3), ("Classic", 9)])
def test_a_match_for_gems_is_played_to_its_end(player, server, kind, rounds):
    set_up(player, server, kind)
    finish_from_a_save(player)
    assert player.round == rounds
    assert sum(wins(player, server)) == 1


def test_a_team_helps_loses_a_round_and_wins_for_both(player, server, page):
    player.set_the_date(0)
    set_up(player, server, "Team", "Easy")  # for Kids, one hint would leave nothing more to send
    player.advance()
    player.solve(1)
    name, target = next(iter(player.plan(2).items()))
    player.orient(name, target, 2)
    cells = player.cells(2)
    player.carry(name, target, 2)
    player.tap("[data-action=hint]", finger=1)
    expect(page.locator("[data-seat='2']")).to_have_attribute("data-reason", ANY)
    assert player.cells(2) == cells  # the board has not moved under the tile in hand
    player.fingers.up()
    expect(player.tile(name, 2)).to_have_attribute("data-placed", "")
    expect(page.locator("[data-seat='2'] .bubble")).to_be_visible()
    reload(player)
    player.advance()
    expect(page.locator(".shield")).to_have_count(0)  # which would take the tap for a second one
    player.tap("[data-action=hint]")
    expect(page.locator("[data-action=hint]")).to_have_count(0)
    for button in ("Pause", "Give up this puzzle", "End puzzle"):
        player.press(button)
    expect(page.locator(".victor .animal-hyena")).to_be_visible()
    reload(player)
    assert player.scores() == {1: 0, 2: 0}

    while player.advance() == "solving":
        for seat in (2, 1):
            player.solve(seat)
        player.wait_for("waiting")
    reload(player)
    assert player.scores() == {1: 2, 2: 2}
    harder = player.button("Again, harder!")
    harder.tap(trial=True)
    player.stop_the_clock()  # so that the timer shows the whole of the new limit
    player.fingers.tap(centre(harder))
    page.wait_for_function("() => document.documentElement.dataset.phase === 'rolling'")
    page.clock.run_for(500)  # the roll
    player.wait_for("solving")
    expect(page.get_by_role("timer").first).to_have_text("0:57")
    page.clock.resume()
    assert wins(player, server) == [1, 1]


def test_a_duel_goes_to_the_first_with_five(player, server, page):
    set_up(player, server, "Duel")
    for seat in (1, 2, 2, 2, 2, 2):
        assert player.advance() == "solving"
        player.solve(seat)
        page.locator(".showdown").wait_for()
        if seat == 1:
            reload(player)
    assert player.advance() == "over"
    assert player.scores() == {1: 1, 2: 5}
    expect(page.get_by_role("heading", name="Bear wins!")).to_be_visible()
    assert wins(player, server) == [0, 1]


def test_in_turns_the_time_to_beat_is_a_ruby_that_fades(player, server, page):
    page.clock.install()
    player.open(f"{server.url}?mode=hotseat&contest=duel&players=A,B&level=kids")
    player.advance()
    expect(page.locator(".par")).to_have_count(0)
    page.clock.fast_forward(60_000)
    player.solve()
    player.advance()
    expect(page.locator(".par")).to_have_attribute("aria-hidden", "false")
    page.clock.fast_forward(90_000)
    expect(page.locator(".par[aria-hidden=false]")).to_have_count(0)
