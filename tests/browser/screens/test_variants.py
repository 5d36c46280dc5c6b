"""A new scoring, solo form, mode, contest and twist are one Python file each, and their words."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.editions import build_edition
from harness.player import shape_of
from harness.shared_engine import SharedEngine

pytestmark = pytest.mark.xdist_group("toys")

TOYS = Path(__file__).parents[2] / "fixtures" / "variants"
WORDS = {
    "form.pair.about": "Just two",
    "scoring.jackpot": "Jackpot",
    "rules.jackpot": "Only the fastest wins, but two gems.",
    "mode.backwards": "Backwards",
    "twist.upright": "Upright",
    "twist.upright.means": "No tile turns.",
    "form.pair": "A pair",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    def add_toys(engine, page):
        shutil.copy(TOYS / "jackpot.py", engine / "ubongo/game/scoring")
        shutil.copy(TOYS / "pair.py", engine / "ubongo/game/solo/forms")
        shutil.copy(TOYS / "backwards.py", engine / "ubongo/game/match/modes")
        shutil.copy(TOYS / "first_to_two.py", engine / "ubongo/game/match/contests")
        shutil.copy(TOYS / "upright.py", engine / "ubongo/tiling/twists")
        for file in page.glob("src/text/languages/*.json"):
            words = json.loads(file.read_text(encoding="utf-8")) | WORDS
            file.write_text(json.dumps(words), encoding="utf-8")

    return build_edition(tmp_path_factory.mktemp("toys"), add_toys)


@pytest.fixture(scope="module")
def shared_engine(browser, site):
    with SharedEngine(browser, site) as engine:
        yield engine


def test_a_scoring_and_a_form_are_offered_played_saved_resumed_and_recorded(player, server, page):
    def resume_from_the_menu():
        player.open(server.url)
        player.press("Continue")

    player.open(f"{server.url}#rules")
    expect(page.get_by_text(WORDS["rules.jackpot"])).to_be_visible()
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
    expect(page.get_by_role("main").get_by_text(WORDS["twist.upright.means"])).to_be_visible()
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
