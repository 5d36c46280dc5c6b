"""Two tabs or windows, both in sight. web/tests/family/two-tabs.test.ts has the storage rules."""

import json
import re
from datetime import date

import pytest
from playwright.sync_api import expect

from families import stored_family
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


def test_a_tab_that_is_come_back_to_catches_up(player, server, page, context):
    link = f"{server.url}?mode=hotseat&players=Ann&level=kids&seconds=600&scoring=no-luck"
    player.open(link)
    player.advance()
    other = Player(context.new_page())
    other.open(link)
    other.advance()
    other.solve()
    other.wait_for("waiting")
    other.page.close()
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "4")
