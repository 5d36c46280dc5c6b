"""The roll beside the board, the bag, how it fits, and the podium."""

import pytest
from playwright.sync_api import expect

from harness.fingers import Point, centre
from harness.player import ENGINE_HAS_ANSWERED

IN_MOTION = pytest.mark.browser_context_args(reduced_motion="no-preference")
LONGEST_WAIT = 2000


def pass_time(page, milliseconds):
    page.evaluate(ENGINE_HAS_ANSWERED)
    page.clock.run_for(milliseconds)
    page.evaluate(ENGINE_HAS_ANSWERED)


@IN_MOTION
def test_everybody_sees_their_outline_for_one_roll_and_a_pause_gives_no_second(
    player, server, page
):
    page.clock.install()
    player.open(f"{server.url}?mode=hotseat&players=A,B,C,D&level=kids")
    for seat, ending in enumerate(["by itself", "by itself", "with a tap", "after a pause"], 1):
        player.wait_for("waiting")
        assert player.seats() == []
        player.stop_the_clock()
        player.tap("[data-action=next]")
        pass_time(page, 1700 if ending == "by itself" else 400)
        assert (player.phase, player.seats(), player.tiles()) == ("rolling", [seat], [])
        assert player.cells()
        if ending == "with a tap":
            player.fingers.tap(Point(60, 760))
        elif ending == "after a pause":
            for _ in range(2):
                page.keyboard.press("p")
                page.evaluate(ENGINE_HAS_ANSWERED)
        pass_time(page, LONGEST_WAIT - 1700 if ending == "by itself" else 1)
        assert len(player.tiles()) == 2, ending
        expect(page.get_by_role("timer")).to_have_text("1:00")
        page.clock.resume()
        player.solve()


def test_a_rounds_end_and_a_reload_in_the_middle_of_it(player, server, page):
    def shown():
        return [int(text) for text in page.locator(".end [data-score]").all_inner_texts()]

    page.clock.install()
    player.open(f"{server.url}?mode=table&players=A,B,C&rounds=3&seed=1")
    player.advance()
    for seat in (2, 1):
        player.solve(seat)
    for tile in list(player.plan(3).items())[:-1]:
        player.place(*tile, 3)
    expect(page.locator("[data-solution]")).to_have_count(0)
    page.clock.fast_forward(61_000)
    player.wait_for("waiting")
    scores = player.scores()
    expect(page.locator(".end .name")).to_have_text(["B", "A", "C"])
    expect(page.locator(".missed")).to_contain_text("So close")
    expect(page.locator("[data-solution] .body")).to_have_count(3)
    expect(page.locator("[data-solution] .slides")).to_have_count(1)
    assert shown() == [3, 1, 0]

    player.press("B, take a gem")
    expect(page.locator(".undrawn")).to_have_count(1)
    page.reload()
    expect(player.button("A, take a gem")).to_be_visible(timeout=60_000)
    assert (shown(), player.scores()) == ([scores[2], 1, 0], scores)
    player.wait_for("waiting")
    player.stop_the_clock()
    player.fingers.tap(centre(player.button("Round 2")))
    pass_time(page, 1)
    assert (player.phase, shown()) == ("rolling", [scores[2], scores[1], 0])
    pass_time(page, LONGEST_WAIT)
    assert (player.phase, player.round, player.scores()) == ("waiting", 2, scores)


@IN_MOTION
def test_the_tiles_slide_from_where_they_were_left_into_the_outline(player, server, page):
    cells = """() => {
      const fit = document.querySelector("[data-solution]");
      const inside = (selector, point) => [...fit.querySelectorAll(selector)].filter((shape) =>
        shape.isPointInFill(point.matrixTransform(shape.getScreenCTM().inverse())));
      const grid = Array.from({ length: 36 }, (_, n) =>
        new DOMPoint((n % 6) + 0.5, Math.floor(n / 6) + 0.5).matrixTransform(fit.getScreenCTM()));
      return grid.map((point) => [inside(".paper", point).length, inside(".body", point).length]);
    }"""
    player.open(f"{server.url}?mode=solo&puzzle=L5-I3-P5_xxoo.xxxx.xxxo.xxxx")
    player.advance()
    player.lay("L5", player.cells()[3:5])
    player.press("Skip")
    player.wait_for("over")
    page.evaluate(
        "document.getAnimations().forEach((each) => (each.pause(), each.currentTime = 0))"
    )
    assert any(paper != tiles for paper, tiles in page.evaluate(cells))
    player.fingers.tap(Point(20, 20))
    page.wait_for_function("() => document.getAnimations().length === 0")
    assert all(paper == tiles for paper, tiles in page.evaluate(cells))


def test_each_who_takes_a_second_chance_is_told_so(player, server, page):
    player.open(f"{server.url}?mode=hotseat&players=A,B&level=kids")
    told = []
    for _ in range(3):
        player.advance()
        for name in ("Pause", "Give up"):
            player.press(name)
        page.locator(".turn").wait_for()
        told.append(page.locator(".turn h2").inner_text())
    assert told == ["Your turn!", "Second chance!", "Second chance!"]


def test_a_skip_shows_how_it_fits_while_the_clock_rests(player, server, page):
    page.clock.install()
    player.open(f"{server.url}?mode=solo&puzzles=5")
    player.advance()
    player.stop_the_clock()
    player.fingers.tap(centre(player.button("Skip")))
    pass_time(page, 1000)
    time = page.get_by_role("timer").inner_text()
    expect(page.locator("[data-solution] .body")).to_have_count(3)
    pass_time(page, LONGEST_WAIT - 1000)
    assert (player.phase, page.get_by_role("timer").inner_text()) == ("solving", time)


def test_the_podium_says_how_a_tie_was_settled_and_has_an_award_for_each(player, server, page):
    page.clock.install()
    player.open(f"{server.url}?mode=table&players=A,B&level=kids&rounds=3&scoring=no-luck")
    shown = []
    for order in [(1, 2), (2, 1), (), (), (2,)]:
        player.advance()
        for seat in order:
            player.solve(seat)
        if not order:
            page.clock.fast_forward(61_000)
        player.wait_for("waiting", "over")
        shown.append(page.locator("[data-solution]").count())
    assert shown == [0, 0, 0, 2, 1]  # not before the second chance, and to the tie-break's loser
    expect(page.get_by_role("heading")).to_have_text("B wins!")
    expect(page.get_by_text("fastest in the tie-break")).to_be_visible()
    assert player.scores() == {1: 7, 2: 7}
    expect(page.locator(".award").filter(has_text="Fastest puzzle")).to_have_count(1)
    expect(page.locator(".award")).to_have_count(2)
