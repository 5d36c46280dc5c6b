"""A double tap is one action, whatever the first tap has put under the finger."""

import pytest
from playwright.sync_api import expect

from harness.fingers import centre

# Wherever a layout puts them, the new screen's controls now lie under the last tap.
AMBUSH = """(selector) => {
  let last;
  addEventListener("pointerup", (event) => (last = event), true);
  const old = new Set(document.querySelectorAll(selector));
  const observer = new MutationObserver(() => {
    const target = [...document.querySelectorAll(selector)].findLast((each) => !old.has(each));
    if (!target || !last) return;
    observer.disconnect();
    const { x, y, width, height } = target.getBoundingClientRect();
    const by = [last.clientX - x - width / 2, last.clientY - y - height / 2];
    target.style.transform = `translate(${by[0]}px, ${by[1]}px)`;
    window.ambushed = true;
  });
  observer.observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture(autouse=True)
def _false_clock(page):
    page.clock.install()


def double_tap(player, name, onto=None):
    if onto:
        player.page.evaluate(
            f"(selector) => {{ window.ambushed = false; ({AMBUSH})(selector) }}", onto
        )
    player.double_tap(player.button(name))
    assert not onto or player.page.evaluate("ambushed")


def test_on_the_way_to_a_game(player, server, page):
    player.open(f"{server.url}#options")
    for _ in range(2):
        player.press("Add a bot")
    double_tap(player, "Cat sits out")
    expect(page.locator(".players li")).to_have_count(3)
    for name in ("Back", "Cat:", "Change"):
        player.press(name)
    double_tap(player, "Delete this player", onto=".panel .button")
    expect(page.get_by_role("heading", name="Delete Cat?")).to_be_visible()


def test_in_a_match(player, server, page):
    player.resize(844, 390)
    player.open(
        f"{server.url}?mode=hotseat&players=Ann&level=kids&seconds=600&rounds=3&scoring=no-luck"
    )
    for number in range(1, 4):
        player.advance()
        if number == 1:
            double_tap(player, "Pause")
            expect(page.get_by_role("heading", name="Paused")).to_be_visible()
            player.advance()
        player.solve()
        if number == 1:
            double_tap(player, "Round 2", onto="[data-action=next]")
            expect(player.button("Roll")).to_be_visible()
    double_tap(player, "Next", onto=".primary")
    assert player.wait_for("over", "waiting") == "over"


def test_a_slow_second_tap_skips_no_podium_and_no_gem_in_flight_takes_one(player, server, page):
    player.open(f"{server.url}?mode=hotseat&players=bot:hard&level=kids&rounds=3&scoring=no-luck")
    while not (player.wait_for("waiting") and player.round == 3 and page.locator(".prize").count()):
        player.next()
    expect(page.locator(".prize")).to_have_css("pointer-events", "none")
    at = centre(player.button("Next"))
    player.stop_the_clock()
    player.fingers.tap(at)
    page.locator(".podium").wait_for()
    page.clock.run_for(900)
    player.fingers.tap(centre(page.locator(".finale .primary")))
    page.clock.resume()
    assert player.wait_for("over", "waiting") == "over"


def test_in_a_solo_run(player, server, page, fingers):
    def skips():
        return page.evaluate("Object.values(localStorage).join().split('give-up').length - 1")

    player.open(f"{server.url}?mode=solo&practice=8&seed=1")
    player.advance()
    fingers.tap(centre(player.button("Skip")), width=250)  # a palm
    double_tap(player, "Skip")
    page.clock.run_for(2000)
    player.wait_for("solving")
    assert skips() == 1

    name, target = next(iter(player.plan().items()))
    player.place(name, target)
    for onto in ("[data-action=clear]", ".tile[data-placed]"):
        player.press("Pause")
        double_tap(player, "Continue", onto)
        assert player.state(name) == "placed"
    saved = page.evaluate("Object.values(localStorage).join()")
    assert (saved.count('"lay"'), saved.count('"clear"')) == (1, 0)
