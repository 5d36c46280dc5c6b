"""Whole games, played by touch. test_table.py has the race, and web/tests/app has the rest."""

import re
import time

from playwright.sync_api import expect

from playing import host_for, play_round

MATCH = "level=kids&seconds=600&rounds=3&seed=family"


def test_two_people_play_a_classic_match_in_turns(player, server, page):
    """The test decides who is faster, by letting the other's clock jump."""
    names, winners = ["Anna", "Ben"], [0, 1, 0]
    player.set_the_date(0)
    player.open(f"{server.url}?mode=hotseat&players=Anna,Ben&{MATCH}")
    assert (player.phase, player.scores()) == ("waiting", {1: 0, 2: 0})
    engine = host_for(players="Anna,Ben", level="kids", seconds=600, rounds=3, seed="family")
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
        expect(page.locator(".prize").first).to_have_css("pointer-events", "none")
        expected = play_round(engine, {first: 1, 1 - first: 2}).scores
        assert player.scores() == {1: expected[0], 2: expected[1]}
    assert expected[0] > expected[1]
    assert player.advance() == "over"
    assert player.scores() == {1: expected[0], 2: expected[1]}
    expect(page.get_by_role("heading")).to_have_text("Anna wins!")

    player.tap(".button.primary")
    player.wait_for("solving")
    assert (player.round, player.scores()) == (1, {1: 0, 2: 0})


def test_solo_for_five_puzzles_with_one_skipped(player, server, page):
    player.open(f"{server.url}?mode=solo&puzzles=5&level=kids&seed=1")
    player.advance()
    skipped = page.query_selector("[data-seat]")
    player.tap("[aria-label=Skip]")
    skipped.wait_for_element_state("hidden")
    assert player.play_to_the_end() == 5
    assert player.scores() == {1: 5}


def test_a_turn_is_timed_as_a_stopwatch_would(player, server, page):
    """The test's own readings enclose the game's, however slow the machine is."""
    player.open(f"{server.url}?mode=hotseat&players=Ann&level=easy&seconds=600")
    before_the_roll = time.monotonic()
    player.advance()
    after_the_roll = time.monotonic()
    expect(page.get_by_role("timer")).not_to_have_text("10:00")
    before_the_tiles = time.monotonic()
    player.solve()
    after_the_tiles = time.monotonic()
    player.wait_for("waiting")
    *minutes, seconds = re.findall(r"[\d.]+", page.locator(".how").inner_text())[1:]
    counted = 60 * sum(map(int, minutes)) + float(seconds)
    assert before_the_tiles - after_the_roll - 0.1 < counted
    assert counted < after_the_tiles - before_the_roll + 0.1
