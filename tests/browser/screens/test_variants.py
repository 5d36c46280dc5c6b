"""A new scoring, solo form, mode, contest and twist are one Python file each, and their words."""

import pytest
from playwright.sync_api import expect

from harness.next_release import TOY_WORDS, USES_NEXT_RELEASE
from harness.player import shape_of
from harness.shared_engine import SharedEngine

pytestmark = USES_NEXT_RELEASE


@pytest.fixture(scope="module")
def site(next_site):
    return next_site


@pytest.fixture(scope="module")
def shared_engine(browser, site):
    with SharedEngine(browser, site) as engine:
        yield engine


def test_a_scoring_and_a_form_are_offered_played_saved_resumed_and_recorded(player, server, page):
    def resume_from_the_menu():
        player.open(server.url)
        player.press("Continue")

    player.open(f"{server.url}#rules")
    expect(page.get_by_text(TOY_WORDS["rules.jackpot"])).to_be_visible()
    player.press("Back")
    player.open_options()
    player.press("Bear sits out")
    page.get_by_label("Cat: Level").select_option("Kids")
    for choice in ("Jackpot", "Take turns"):
        page.get_by_role("radio", name=choice).tap()
    player.start("Play")
    page.locator(".hotseat").wait_for()
    player.advance()
    player.solve()
    resume_from_the_menu()
    assert player.play_to_the_end() == 2
    assert player.scores() == {1: 3 * (4 + 2)}

    for name in ("Menu", "More games"):
        player.press(name)
    page.get_by_role("radio", name="A pair").tap()
    player.press("Play")
    player.advance()
    player.solve()
    resume_from_the_menu()
    assert player.play_to_the_end() == 1
    player.wait_for_a_recorded_run()
    player.open(f"{server.url}#records")
    expect(page.locator(".records li")).to_contain_text("2 puzzles")


def test_a_mode_and_a_contest_are_played_and_resumed(player, server, page):
    game = "mode=backwards&contest=first-to-two&players=Cat,Bear&level=kids&seconds=0"
    player.open(f"{server.url}?{game}")
    seats = []
    while player.advance() == "solving":
        seats += player.seats()
        if seats[-1] == 2:
            player.solve()
        else:
            for name in ("Pause", "Give up this puzzle"):
                player.press(name)
        if len(seats) == 1:
            player.open(f"{server.url}#options")
            expect(page.get_by_role("radio", name="Backwards")).to_be_visible()
            player.press("Continue")
    assert (seats, player.scores()) == ([2, 1, 1, 2], {1: 0, 2: 2})


def test_a_twist_is_offered_explained_and_played(player, server, page):
    player.open(f"{server.url}#timed")
    player.pick("Timed", **{"Level": "Kids", "Extra rule": "Upright"})
    player.start("Play")
    expect(page.get_by_role("main").get_by_text(TOY_WORDS["twist.upright.means"])).to_be_visible()
    player.advance()
    names = player.tiles()
    shapes = [shape_of(player.squares(name)) for name in names]
    player.fingers.tap(player.squares(names[0])[0])
    assert shape_of(player.squares(names[0])) == shapes[0]
    plan = next(
        each for each in player.plans() if [shape_of(each[name]) for name in names] == shapes
    )
    for name in names:
        player.place(name, plan[name])
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "1")
