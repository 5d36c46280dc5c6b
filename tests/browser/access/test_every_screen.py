"""A tour of every screen in every language: axe-core, target sizes, and nothing cut off."""

from pathlib import Path

import pytest

from harness.catalogues import CATALOGUES
from tooling import WEB

AXE = (WEB / "node_modules" / "axe-core" / "axe.min.js").read_text(encoding="utf-8")
BACKUP = Path(__file__).parents[2] / "fixtures" / "backup-1.json"
NAMES = "Maximiliane-Friederike,Өлзийбаяр Ганбаатарын,Bartholomew the Third"
VIOLATIONS = """async () => {
  const rules = { "target-size": { enabled: true } };
  const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], rules });
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
}"""
# A tile's target is its whole slot, and a switch's is its label.
MISFITS = """() => [...document.querySelectorAll(
  "main :is(button:not(.mark), summary, select, input:not(.switch), .toggle, [data-seat='1'] .slot)"
)].filter((element) => element.checkVisibility()).flatMap((element) => {
  const { width, height, left, right, top, bottom } = element.getBoundingClientRect();
  const scrolls = element.closest(".page");
  const fault =
    Math.min(width, height) < 43.9 ? "small" :
    left < 0 || right > innerWidth || (!scrolls && (top < 0 || bottom > innerHeight)) ? "cut off" :
    element.matches("button") && element.scrollWidth > element.clientWidth + 1 ? "overflows" : "";
  return fault ? [`${fault}: ${element.ariaLabel ?? element.outerHTML.slice(0, 200)}`] : [];
})"""


def tour(player, url, language):
    """Goes from screen to screen, and names each when it is there."""
    page, words = player.page, CATALOGUES[language]

    def press(key):
        page.get_by_role("button", name=words[key], exact=True).first.tap()

    def visit(query):
        player.open(f"{url}?lang={language}&{query}")

    visit("level=none")
    page.get_by_role("alert").wait_for()
    yield "menu with a message"
    press("close")
    page.get_by_role("radio", name=words["mode.solo"]).tap()
    yield "solo menu"
    press("settings")
    page.get_by_label(words["backup.import"]).set_input_files(BACKUP)
    press("close")
    yield "settings"
    press("back")
    yield "menu with handicaps"
    for key, part in [("records", ".chart"), ("print", ".previews svg"), ("how", ".rules")]:
        press(key)
        page.locator(part).first.wait_for()
        yield key
        press("back")
    press("lesson")
    page.locator(".hand").wait_for()
    yield "lesson"

    for mode in ("hotseat", "table"):
        visit(f"mode={mode}&players={NAMES},bot:easy&level=kids,kids,kids,easy&seconds=0&seed=1")
        player.wait_for("waiting")
        yield f"{mode}: roll"
        player.advance()
        yield f"{mode}: solving"
        name = player.tiles(1)[0]
        home = player.squares(name, 1)
        player.lay(name, player.cells(1)[:1], 1)
        yield f"{mode}: a tile on the board"
        player.lay(name, home, 1)
        press("pause")
        player.wait_for("waiting")
        yield f"{mode}: paused"
        for seat in (1, 2, 3):
            player.advance()
            player.solve(seat if mode == "table" else None)
            if mode == "hotseat" and seat == 1:
                player.wait_for("waiting")
                yield "hand-over"
        player.wait_for("waiting")
        yield f"{mode}: results"

    visit("mode=hotseat&players=Maximiliane-Friederike&level=kids")
    player.advance()
    press("pause")
    press("give-up")
    page.locator(".turning").wait_for()
    yield "second chance"
    visit("mode=solo&puzzle=I2-L3_xxx.xxo&beat=90000")
    player.advance()
    press("hint")
    page.locator(".advice").wait_for()
    yield "hint"
    player.play_to_the_end()
    press("share")
    yield "review"
    visit("mode=hotseat&players=bot:easy,bot:medium,bot:hard,bot:hard&level=kids&seed=1")
    player.advance()
    yield "finale"
    press("home")
    press("recent")
    yield "recent games"
    press("back")
    press("menu.play")
    yield "question"


@pytest.mark.parametrize("language", CATALOGUES)
def test_every_screen(player, server, page, language):
    page.add_init_script(AXE)
    faults = {}
    for screen in tour(player, server.url, language):
        found = page.evaluate(VIOLATIONS) + page.evaluate(MISFITS)
        if not screen.startswith("table"):  # the menu says that a phone has no room for a race
            player.resize(320, 568)
            found += page.evaluate(MISFITS)
            player.resize(1180, 820)
        if found:
            faults[screen] = found
    assert faults == {}
    assert page.get_attribute("html", "lang") == language
