"""Two tabs or windows, both in sight."""

import json
import re
from datetime import date
from random import Random

import pytest
from playwright.sync_api import expect

from families import stored_family
from harness.fingers import Point
from harness.player import Player

IDS = {"Cat": "records", "Bear": "records:p1"}
GAMES = "Object.keys(localStorage).filter((key) => key.includes(':game:')).length"
# Both tabs have read the records before either is answered.
HOLD_RECORDING = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (!window.holds || !message.text?.includes('"op":"record"')) return post.call(this, message);
    window.holds = false;
    const queue = [message];
    this.postMessage = (next) => queue.push(next);
    window.go = new BroadcastChannel("go");
    go.onmessage = () => {
      delete this.postMessage;
      for (const each of queue.splice(0)) post.call(this, each);
    };
  };
}"""


@pytest.fixture
def tabs(player, server, context):
    context.add_init_script(HOLD_RECORDING)
    player.store(server.url, stored_family(2, 0, 0, date(2031, 1, 1)))
    return player, Player(context.new_page())


def shown(tab):
    return tab.page.locator(".member[aria-pressed=true]").inner_text().strip()


def solved_stops(tab):
    stored = {
        name: tab.page.evaluate(f"localStorage['ubongo:/ubongo/:{key}']")
        for name, key in IDS.items()
    }
    return {
        (name, int(stop))
        for name, text in stored.items()
        for stop in re.findall(r"(\d+)[esr]", json.loads(text or "{}").get("journey", ""))
    }


def finish_at_once(tabs):
    for tab in tabs:
        tab.page.evaluate("holds = true; go = null")
        for name, target in tab.plan().items():
            tab.place(name, target)
        tab.page.wait_for_function("() => window.go")
    tabs[0].page.evaluate("new BroadcastChannel('go').postMessage(0)")


def test_a_tab_plays_as_whom_it_shows_also_after_a_reload(tabs, server):
    one, other = tabs
    for tab in tabs:
        tab.open(server.url)
    other.press("Bear")
    other.press("Turn the sound off")
    expect(one.button("Turn the sound on")).to_be_visible()  # so it has heard of both
    assert shown(one) == "Cat"
    one.page.reload()
    one.press("Journey")
    one.play_to_the_end()
    assert solved_stops(one) == {("Cat", 61)}


def test_sand_that_runs_in_two_windows_makes_no_second_game(tabs, server, context):
    context.clock.install()
    for tab in tabs:
        tab.open(f"{server.url}?mode=table&players=Cat,Bear&level=kids&scoring=no-luck")
        tab.advance()
    one, other = tabs
    one.wait_for("waiting")
    other.solve(1)
    context.clock.fast_forward(61_000)
    other.wait_for("waiting")
    one.tap("[data-action=next]")
    expect(one.page.locator("[data-player='1']")).to_have_attribute("data-score", "4")
    assert one.page.evaluate(GAMES) == 1


def test_two_results_of_one_moment_are_both_kept(tabs, server):
    for stop, tab in enumerate(tabs, 1):
        tab.open(f"{server.url}?mode=solo&journey={stop}")
        tab.advance()
    finish_at_once(tabs)
    for tab in tabs:
        tab.advance()
        tab.leave()
    for tab in tabs:
        tab.press("Map")
        expect(tab.page.locator(".stop.solved")).to_have_count(2)


class Monkey:
    """Does things at random in one tab, and notes each stop that it sees solved, and by whom."""

    def __init__(self, tab, url, random, seen):
        self.tab, self.url, self.random, self.seen = tab, url, random, seen
        self.game = None
        tab.open(url)

    def step(self):
        self.look()
        if self.game is None:
            self.random.choice([self.choose, self.begin, self.begin, self.follow_a_link])()
        else:
            self.random.choice([self.fumble, self.reload, self.leave, self.solve, self.solve])()

    def look(self):
        if self.game:
            self.tab.page.evaluate("dispatchEvent(new Event('focus'))")
            if self.tab.advance() == "over":
                self.seen.add(self.game)
                self.leave()

    def choose(self):
        self.tab.press("Bear" if shown(self.tab) == "Cat" else "Cat")

    def begin(self):
        name = shown(self.tab)
        self.tab.page.locator(".week small").first.wait_for()  # the records have been read
        self.tab.press("Journey")
        self.tab.advance()
        title = self.tab.page.locator(".progress").inner_text()
        self.game = name, int(re.search(r"\d+", title)[0])

    def follow_a_link(self):
        self.game = shown(self.tab), self.random.randint(10, 14)
        self.tab.open(f"{self.url}?mode=solo&journey={self.game[1]}")

    def fumble(self):
        tab = self.tab
        start = self.random.choice(tab.squares(self.random.choice(tab.tiles())))
        tab.fingers.down(start)
        tab.fingers.move(Point(start.x + 40, start.y))
        tab.fingers.move(Point(start.x + 45, start.y + self.random.uniform(-40, 40)))
        tab.fingers.up()

    def reload(self):
        self.tab.page.reload()

    def leave(self):
        self.tab.leave()
        self.game = None

    def clear(self):
        for name in self.tab.tiles():
            self.tab.tile(name).press("Backspace")

    def solve(self):
        self.clear()
        self.tab.solve()
        self.seen.add(self.game)
        self.leave()


def test_a_monkey_in_each_tab_loses_no_result_and_gives_none_to_the_wrong_player(tabs, server):
    random, seen, together = Random(20), set(), 0
    monkeys = [Monkey(tab, server.url, random, seen) for tab in tabs]
    for _ in range(40):
        games = {monkey.game for monkey in monkeys}
        if None not in games and len(games) == 2 and random.random() < 0.4:
            for monkey in monkeys:
                monkey.look()
            if all(monkey.game for monkey in monkeys):
                for monkey in monkeys:
                    monkey.clear()
                finish_at_once(tabs)
                together += 1
                for monkey in monkeys:
                    monkey.tab.wait_for("over")
                    monkey.look()
        else:
            random.choice(monkeys).step()
    assert together
    assert {name for name, _ in seen} == set(IDS)
    assert solved_stops(tabs[0]) == seen
