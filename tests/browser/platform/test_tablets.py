"""An iPad's notes, and a translator. web/tests/app/browsers.test.ts has other habits."""

import json

import pytest
from playwright.sync_api import expect

from harness.catalogues import CATALOGUES

WORDS = CATALOGUES["en"]
DESKTOP_CLASS = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/17.4 Safari/605.1.15"
SCREENS = [(1180, 820), (820, 1180), (390, 780), (667, 375), (320, 480)]
on_an_ipad = pytest.mark.browser_context_args(user_agent=DESKTOP_CLASS)

# It spares nothing, not even blanks or what is marked translate="no".
TRANSLATE = """() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter((each) => !each.parentElement.closest("font"))) {
    const [outer, inner] = [document.createElement("font"), document.createElement("font")];
    outer.appendChild(inner).append(text.data);
    text.replaceWith(outer);
  }
}"""
# What the note's panel lies on or pushes off the screen.
IN_THE_WAY = """(note) => {
  const panel = note.closest(".panel");
  const own = panel.closest(".overlay") ? [panel] : panel.querySelectorAll(".note, button");
  const boxes = [...own].map((each) => each.getBoundingClientRect());
  return [note, ...document.querySelectorAll("button, summary")].filter((each) => {
    const { left, right, top, bottom } = each.getBoundingClientRect();
    const covers = (box) =>
      left < box.right && right > box.left && top < box.bottom && bottom > box.top;
    if (!each.checkVisibility()) return false;
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return true;
    return !panel.contains(each) && boxes.some(covers);
  }).map((each) => each.ariaLabel ?? each.textContent);
}"""


def button(page, key):
    return page.get_by_role("button", name=WORDS[key], exact=True)


@on_an_ipad
def test_an_ipad_is_told_of_its_gestures_and_can_export_for_the_home_screen(player, server, page):
    player.open(f"{server.url}?mode=table&level=kids")
    expect(page.get_by_role("note")).to_have_text(WORDS["note.gestures"])
    for size in reversed(SCREENS):
        player.resize(*size)
        assert page.get_by_role("note").evaluate(IN_THE_WAY) == [], size

    player.open(f"{server.url}?mode=solo")
    button(page, "home-screen").tap()
    expect(page.get_by_role("listitem").first).to_contain_text("export them first")
    with page.expect_download() as download:
        button(page, "backup.export").tap()
    assert json.loads(download.value.path().read_bytes())["people"]["first"]["token"] == "t-first"
    button(page, "back").tap()
    expect(button(page, "roll")).to_be_visible()


@on_an_ipad
def test_a_frame_says_what_it_cannot_keep(server, page):
    page.goto(f"{server.url}embed.html")
    frame = page.frame_locator("ubongo-game iframe")
    expect(frame.get_by_role("note")).to_contain_text("only until it quits", timeout=60_000)
    for name in ("home", "more"):
        button(frame, name).tap()
    button(frame, "backup.export").wait_for()
    expect(button(frame, "home-screen").or_(button(frame, "screen.expand"))).to_have_count(0)


def test_a_translated_page_goes_on_changing(player, server, page):
    player.open(f"{server.url}?mode=hotseat&players=Rose&level=kids&scoring=no-luck")
    expect(page.locator(".chip .name")).to_have_attribute("translate", "no")
    page.evaluate(TRANSLATE)
    player.advance()
    page.evaluate(TRANSLATE)
    clock = page.get_by_role("timer")
    expect(clock).not_to_have_text(clock.inner_text())
    player.solve()
    player.wait_for("waiting")
    page.evaluate(TRANSLATE)
    player.next()
    expect(page.get_by_role("heading", name="Round 2 of 9")).to_be_visible()
    expect(page.locator(".chip [data-score]")).to_have_text("4")

    page.evaluate(TRANSLATE)
    button(page, "home").tap()
    page.evaluate(TRANSLATE)
    player.press("More")
    page.evaluate(TRANSLATE)
    page.get_by_label("Language").select_option("Deutsch")
    for key in ("how", "backup", "unofficial"):
        expect(page.locator("main")).to_contain_text(CATALOGUES["de"][key])
    expect(page.locator("main")).not_to_contain_text(WORDS["unofficial"])
