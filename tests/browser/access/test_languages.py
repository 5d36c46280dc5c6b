import pytest
from playwright.sync_api import expect

from harness.catalogues import CATALOGUES


@pytest.mark.browser_context_args(locale="de-AT")
def test_the_browsers_language_with_its_plurals_and_numbers(player, server, page):
    player.open(f"{server.url}?mode=solo&puzzle=I2-L3_xxx.xxo&beat=12345")
    expect(page.locator(".panel h2")).to_have_text("1 Puzzle")
    expect(page.locator(".panel .beat")).to_have_text("Zu schlagen: 12,3 s")
    assert page.get_attribute("html", "lang") == "de"


def test_a_broken_puzzle_link_gives_its_reason_in_the_players_language(player, server, page):
    player.open(f"{server.url}?mode=solo&puzzle=L5-I3&lang=de")
    expect(page.get_by_role("alert")).to_contain_text(CATALOGUES["de"]["fault.unreadable"])
    player.open(f"{server.url}?mode=solo&puzzle=L5-I3_xxx&lang=de")
    expect(page.get_by_role("alert")).to_contain_text("bedecken 8 Felder, aber die Fläche hat 3")


def test_a_chosen_language_is_kept_and_mongolian_has_its_letters(server, page):
    page.goto(f"{server.url}?lang=de#settings")
    page.get_by_label("Sprache").select_option("Монгол")
    page.reload()
    page.get_by_role("button", name=CATALOGUES["mn"]["how"]).wait_for()
    assert page.get_attribute("html", "lang") == "mn"

    page.evaluate("""async () => {
      await document.fonts.load("800 1em Nunito", "ӨөҮү");
      const sample = document.createElement("samp");
      document.querySelector(".subpage").append(sample);
      sample.style.font = "inherit";
      sample.textContent = "ӨөҮү";
      return sample.offsetWidth;
    }""")
    devtools = page.context.new_cdp_session(page)
    root = devtools.send("DOM.getDocument")["root"]["nodeId"]
    devtools.send("CSS.enable")
    node = devtools.send("DOM.querySelector", {"nodeId": root, "selector": "samp"})
    fonts = devtools.send("CSS.getPlatformFontsForNode", node)["fonts"]
    assert [(font["isCustomFont"], font["glyphCount"]) for font in fonts] == [(True, 4)]


def test_an_unknown_language_opens_the_menu_with_a_message(player, server, page):
    page.goto(f"{server.url}?mode=solo&lang=xx")
    expect(page.get_by_role("alert")).to_contain_text("“lang” cannot be “xx”")
    assert player.phase == "menu"
