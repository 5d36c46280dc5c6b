"""A new scoring and a new solo form are one Python file each, and their words."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.editions import build_edition

TOYS = Path(__file__).parents[2] / "fixtures" / "variants"
WORDS = {
    "scoring.jackpot": "Jackpot",
    "rules.jackpot": "Only the fastest wins, but two gems.",
    "form.pair": "A pair",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    def add_toys(engine, page):
        shutil.copy(TOYS / "jackpot.py", engine / "ubongo/game/scoring")
        shutil.copy(TOYS / "pair.py", engine / "ubongo/game/solo/forms")
        for file in page.glob("src/text/languages/*.json"):
            words = json.loads(file.read_text(encoding="utf-8")) | WORDS
            file.write_text(json.dumps(words), encoding="utf-8")

    return build_edition(tmp_path_factory.mktemp("toys"), add_toys)


@pytest.mark.loads
def test_both_are_offered_played_saved_resumed_and_recorded(player, server, page):
    def resume_from_the_menu():
        player.open(server.url)
        player.press("Continue")

    player.open(f"{server.url}#rules")
    expect(page.get_by_text(WORDS["rules.jackpot"])).to_be_visible()
    for name in ("Back", "Take turns", "Bear sits out"):
        player.press(name)
    page.get_by_label("Cat: Level").select_option("Kids")
    for choice in ("Jackpot", "3"):
        page.get_by_role("radio", name=choice).tap()
    player.start("Play")
    page.locator(".hotseat").wait_for()
    player.advance()
    player.solve()
    resume_from_the_menu()
    assert player.play_to_the_end() == 2
    assert player.scores() == {1: 3 * (4 + 2)}

    for name in ("Menu", "Timed"):
        player.press(name)
    page.get_by_role("radio", name="A pair").tap()
    player.press("Play")
    player.advance()
    player.solve()
    resume_from_the_menu()
    assert player.play_to_the_end() == 1
    expect(page.get_by_text("New record!")).to_be_visible()
    player.open(f"{server.url}#records")
    expect(page.locator(".records li")).to_contain_text("2 puzzles")
