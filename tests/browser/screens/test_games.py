"""Whole games, played by touch."""

import pytest
from playwright.sync_api import expect

from playing import host_for, play_round


def test_two_people_play_a_classic_match_in_turns(player, server, page):
    """The test decides who is faster, by letting the other's clock jump."""
    names, winners = ["Anna", "Ben"], [0, 1, 0]
    player.set_the_date(0)
    player.open(f"{server.url}?mode=hotseat&players=Anna,Ben&seconds=600&rounds=3&seed=family")
    assert (player.phase, player.scores()) == ("waiting", {1: 0, 2: 0})
    engine = host_for(players="Anna,Ben", seconds=600, rounds=3, seed="family")
    for number, first in enumerate(winners, 1):
        for turn in range(2):
            player.advance()
            seat = (number - 1 + turn) % 2
            assert (player.round, player.seats()) == (number, [seat + 1])
            if seat != first:
                page.clock.fast_forward(200_000)
            player.solve()
            player.wait_for("waiting")
            assert player.seats() == []
        expect(page.locator(".end .name")).to_have_text([names[first], names[1 - first]])
        expected = play_round(engine, {first: 1, 1 - first: 2}).scores
        assert player.scores() == {1: expected[0], 2: expected[1]}
    assert expected[0] > expected[1]
    assert player.advance() == "over"
    assert player.scores() == {1: expected[0], 2: expected[1]}
    expect(page.get_by_role("heading")).to_have_text("Anna wins!")

    player.tap(".button.primary")
    player.wait_for("solving")
    assert (player.round, player.scores()) == (1, {1: 0, 2: 0})


def test_a_second_chance_keeps_the_tiles(player, server, page):
    page.clock.install()
    player.open(f"{server.url}?mode=hotseat&players=Anna&seed=1&scoring=no-luck")
    player.advance()
    first, *rest = player.plan().items()
    player.place(*first)
    page.clock.fast_forward(52_000)
    expect(page.locator(".digits.urgent")).to_be_visible()
    page.clock.fast_forward(10_000)
    expect(page.get_by_role("heading", name="Second chance!")).to_be_visible()
    player.advance()
    expect(player.tile(first[0])).to_have_attribute("data-placed", "")
    for tile in rest:
        player.place(*tile)
    player.wait_for("waiting")
    assert (player.round, player.scores()) == (1, {1: 4})


def test_solo_for_five_puzzles_with_one_skipped(player, server, page):
    player.open(f"{server.url}?mode=solo&puzzles=5&seed=1")
    player.advance()
    skipped = page.query_selector("[data-seat]")
    player.tap("[aria-label=Skip]")
    skipped.wait_for_element_state("hidden")
    assert player.play_to_the_end() == 5
    assert player.scores() == {1: 5}


def test_solo_for_five_minutes(player, server, page):
    page.clock.install()
    player.open(f"{server.url}?mode=solo&minutes=5&seed=1")
    for _ in range(2):
        player.advance()
        player.solve()
    player.wait_for("solving")
    page.clock.fast_forward(300_000)
    player.wait_for("over")
    assert player.scores() == {1: 2}


def test_a_pause_hides_the_board_and_stops_the_clock(player, server, page):
    page.clock.install()
    player.open(f"{server.url}?mode=hotseat")
    player.advance()
    player.tap("[aria-label=Pause]")
    player.wait_for("waiting")
    left = page.get_by_role("timer").inner_text()
    page.clock.fast_forward(600_000)
    assert (player.seats(), page.get_by_role("timer").inner_text()) == ([], left)
    assert player.advance() == "solving"
    assert player.seats() == [1]


@pytest.mark.browser_context_args(reduced_motion="no-preference")
def test_the_die_lands_on_the_symbol_of_the_chosen_set(player, server, page):
    player.open(f"{server.url}?mode=hotseat&seed=2")
    player.next()
    landed = page.locator("[data-seat] .die.landing .face path").first.get_attribute("d")
    player.wait_for("solving")
    assert page.locator(".set").count() == 6
    assert page.locator(".set.chosen .symbol").get_attribute("d") == landed
