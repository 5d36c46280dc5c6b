import re
from typing import get_args

import pytest
from playwright.sync_api import expect

from harness.catalogues import CATALOGUES
from tooling import PY_CORE, WEB
from ubongo.dealing.journey import LANDS
from ubongo.game.match.modes import MODES
from ubongo.game.players.person import ANIMALS
from ubongo.game.refusal import Code
from ubongo.game.scoring import SCORINGS
from ubongo.game.solo.forms import FORMS
from ubongo.tiling.limits import Fault

ENGLISH = CATALOGUES["en"]


def forms(entry):
    return list(entry.values()) if isinstance(entry, dict) else [entry]


def blanks(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.mark.parametrize("language", CATALOGUES)
def test_a_language_has_every_key_with_the_same_blanks(language):
    catalogue = CATALOGUES[language]
    assert catalogue.keys() == ENGLISH.keys()
    for key, entry in catalogue.items():
        assert isinstance(entry, str) or "other" in entry, key
        for text in forms(entry):
            assert text, key
            assert blanks(text) == blanks(forms(ENGLISH[key])[0]), key


def test_every_variant_badge_and_refusal_has_its_words():
    game = "".join(path.read_text(encoding="utf-8") for path in PY_CORE.rglob("game/**/*.py"))
    needed = {
        *re.findall(r'Badge\([^,]+, "([^"]+)"', game),
        *(f"problem.{code}" for code in get_args(Code)),
        *(f"fault.{fault}" for fault in get_args(Fault)),
        *(f"{kind}.{name}" for name in SCORINGS for kind in ("scoring", "rules")),
        *(f"mode.{name}" for name in MODES),
        *(f"form.{name}" for name, form in FORMS.items() if form.in_links),
        *(f"animal.{animal}" for animal in ANIMALS),
        *(f"land.{number}" for number in range(1, len(LANDS) + 1)),
        *(f"character.{land.character}" for land in LANDS if land.character != "plain"),
    }
    assert needed - set(ENGLISH) == set()


def test_no_key_is_left_over():
    files = [*(WEB / "src").rglob("*.ts"), *(PY_CORE / "ubongo" / "game").rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    stems = re.findall(r'(?:`|f")([\w.-]+\.)\$?\{', source)  # of keys that are put together
    used = [key for key in ENGLISH if f'"{key}"' in source or key.startswith(tuple(stems))]
    assert set(ENGLISH) - {*used, "language"} == set()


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
