"""A double tap is one action. web/tests/app/second-taps.test.ts tries more screens."""

import pytest
from playwright.sync_api import expect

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


def test_a_second_tap_reaches_neither_a_button_nor_the_board(player, server, page):
    player.open(f"{server.url}?mode=solo&practice=0&seed=1")
    player.advance()
    name, target = next(iter(player.plan().items()))
    player.place(name, target)
    double_tap(player, "Pause", onto="[data-action=next]")
    for onto in ("[data-action=clear]", ".tile[data-placed]"):
        expect(page.get_by_role("heading", name="Paused")).to_be_visible()
        double_tap(player, "Continue", onto)
        assert player.state(name) == "placed"
        player.press("Pause")
    saved = page.evaluate("Object.values(localStorage).join()")
    assert (saved.count('"lay"'), saved.count('"clear"')) == (1, 0)
