"""A player who double-taps, reloads and presses Back at random loses no game and no record."""

import json
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

RECORDS = json.loads((Path(__file__).parents[2] / "fixtures" / "backup-1.json").read_bytes())
STORED = """(kind) => Object.fromEntries(
  Object.entries(localStorage).filter(([key]) => key.startsWith(`ubongo:/ubongo/:${kind}`)))"""
# The first tap is meant, so it leaves out what a player would not mean: help that costs a record.
BUTTONS = """main button:not(
  .mark, [aria-disabled=true], [aria-label=Hint], [aria-label=Skip], [aria-label="Full screen"]
):visible"""
MOST_RELOADS = 2  # each takes as long as several puzzles


class Slips:
    def __init__(self, player, seed):
        self.player, self.page, self.random = player, player.page, Random(seed)
        self.saves = {}
        self.reloads = 0

    def make_one(self):
        roll = self.random.random()
        if roll < 0.2 and self.reloads < MOST_RELOADS:
            self.reloads += 1
            self.page.reload()
        elif roll < 0.5:
            for _ in range(self.random.choice([1, 2])):
                if self.player.wait_for("menu", "waiting", "solving", "over") != "menu":
                    self.player.back()
        else:
            buttons = self.page.locator(BUTTONS)
            self.player.double_tap(buttons.nth(int(self.random.random() * buttons.count())))
        self.player.wait_for("menu", "waiting", "solving", "over")
        self.check_the_saves()

    def check_the_saves(self):
        saves = self.page.evaluate(STORED, "save:")
        assert all(saves.get(key, "").startswith(text) for key, text in self.saves.items())
        self.saves = saves

    def find_the_way_back(self):
        if self.player.wait_for("menu", "waiting", "solving", "over") != "menu":
            return
        if not any('"deal"' in save for save in self.saves.values()):
            self.page.go_forward()  # a game that was never rolled is not offered
        else:
            self.player.leave()
            self.player.press("Cat:")
            self.page.locator(".recent button").first.tap()

    def play_on(self):
        """Until a puzzle is solved, with a slip on some of the screens on the way."""
        while (phase := self.player.wait_for("waiting", "solving", "over")) != "over":
            if self.random.random() < 0.35:
                scores = self.player.scores()
                self.make_one()
                self.find_the_way_back()
                self.player.wait_for("waiting", "solving", "over")
                assert all(self.player.scores()[seat] >= score for seat, score in scores.items())
            elif phase == "waiting":
                self.player.next()
            else:
                seats = self.player.seats()
                for seat in seats:
                    self.player.solve(seat if len(seats) > 1 else None)
                if len(seats) > 1:
                    self.player.wait_for("waiting")
                return


@pytest.mark.parametrize(
    ("query", "puzzles", "new_runs"),
    [
        ("mode=hotseat&players=Cat&level=kids&seconds=600&rounds=5", 5, 0),
        ("mode=table&players=Cat,Ben&level=kids&seconds=600&scoring=no-luck&rounds=3", 3, 0),
        ("mode=solo&puzzles=5&level=kids", 5, 1),
        ("mode=solo&minutes=20&level=kids", 2, 1),
        ("mode=solo&daily=today", 5, 0),
        ("mode=solo&practice=0", 2, 0),
        ("mode=solo&journey=100", 1, 0),
    ],
)
def test_nothing_is_lost(player, server, page, query, puzzles, new_runs):
    player.set_the_date(1_950_000_000)
    player.store(server.url, {"records": json.dumps(RECORDS)})
    player.open(f"{server.url}?{query}&seed=slips")
    slips = Slips(player, query)
    for _ in range(puzzles):
        slips.play_on()
    if "minutes" in query:
        player.advance()
        page.clock.fast_forward(20 * 60_000)
        player.wait_for("over")
    elif "practice" in query and player.advance() == "solving":
        player.press("Pause")
        player.press("Finish practice")
    assert player.advance() == "over"
    scores = player.scores()

    page.reload()
    assert (player.wait_for("over", "waiting", "menu"), player.scores()) == ("over", scores)
    player.double_tap(page.locator(".primary"))  # to the next game
    player.leave()
    player.press("Cat:")
    if "journey" in query:
        expect(page.get_by_text("1 of 360 puzzles")).to_be_visible()
    else:
        page.get_by_role("button", name="Finished").tap()
        assert (player.wait_for("over"), player.scores()) == ("over", scores)
    slips.check_the_saves()

    (records,) = map(json.loads, page.evaluate(STORED, "records").values())
    assert all(run in records["runs"] for run in RECORDS["runs"])
    assert len(records["runs"]) == len(RECORDS["runs"]) + new_runs
    assert len(" ".join(records["days"].values()).split()) == len(RECORDS["daily"]) + (
        "daily" in query
    )
    assert records["practice"] == {"squares": RECORDS["practice"]}


def test_a_newcomer_is_offered_the_lesson_before_a_roll(player, server, page):
    player.open(f"{server.url}?mode=solo&puzzles=5")
    for name in ("Show me", "Skip"):
        player.press(name)
    expect(player.button("Roll")).to_be_visible()
    expect(page.get_by_role("button", name="Show me")).to_have_count(0)


def test_in_turns_each_newcomer_is_offered_the_lesson_before_their_turn(player, server, page):
    player.open(f"{server.url}?mode=hotseat&players=Cat,Bear&level=kids")
    for _ in ("Cat", "Bear"):
        for name in ("Show me", "Skip"):
            player.press(name)
        player.wait_for("waiting")
        assert not page.get_by_role("button", name="Show me").count()
        player.advance()
        player.solve()


def test_a_match_waits_after_the_lesson_and_the_set_up_keeps_it_in_sight(player, server, page):
    player.open(server.url)
    player.start("Play")
    page.locator(".supply").wait_for()  # which the lesson has not
    assert player.wait_for("waiting", "solving") == "waiting"
    player.advance()
    player.leave()
    player.resize(390, 664)  # where a new match would be in turns, and not a race
    expect(page.locator(".together .primary")).to_have_text("Continue Round 1")
    player.press("Quick")
    expect(page.locator("footer .primary")).to_have_text("Continue Round 1")
    player.tap(".all-options")
    expect(player.button("New match")).to_be_visible()
    player.press("Continue")
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
