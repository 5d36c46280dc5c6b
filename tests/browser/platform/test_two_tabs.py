"""Two tabs with the browser's own locks. web/tests/app/two-tabs.test.ts has their other flows."""

from datetime import date

import pytest
from playwright.sync_api import expect

from families import stored_family
from harness.player import Player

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


def finish_at_once(tabs):
    for tab in tabs:
        tab.page.evaluate("holds = true; go = null")
        for name, target in tab.plan().items():
            tab.place(name, target)
        tab.page.wait_for_function("() => window.go")
    tabs[0].page.evaluate("new BroadcastChannel('go').postMessage(0)")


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
