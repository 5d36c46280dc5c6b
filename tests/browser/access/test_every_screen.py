"""Every screen in every language and at every size: nothing is cut or covered, and axe agrees."""

from pathlib import Path

import pytest

from harness.catalogues import CATALOGUES
from harness.tours import TOURS
from tooling import WEB

AXE = WEB / "node_modules" / "axe-core" / "axe.min.js"
MISFITS = Path(__file__).with_name("misfits.js")
SIZES = [(320, 568), (568, 320), (667, 375), (768, 1024), (1180, 820)]
LANGUAGES = sorted(CATALOGUES, key=lambda language: language == "en")  # the tours speak English
# The page hears of the choice as it would from another tab.
IN_EACH_LANGUAGE = """async ([languages, axeLanguage]) => {
  const found = {};
  for (const language of languages) {
    new BroadcastChannel("ubongo:/ubongo/:settings").postMessage({ language });
    do await new Promise(realFrame); while (document.documentElement.lang !== language);
    await document.fonts.ready;
    const faults = misfits();
    if (language === axeLanguage) {
      const rules = { "target-size": { enabled: true } };
      const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], rules });
      faults.push(...violations.map(({ id, nodes }) => `${id}: ${nodes.map((n) => n.target)}`));
    }
    for (const fault of faults) found[fault] ??= language;
  }
  return found;
}"""


def sweep(player, number):
    """axe is slow and cares little for the language, so the screens take them in turn."""
    for size in SIZES:
        player.resize(*size)
        for_axe = LANGUAGES[number % len(LANGUAGES)] if size == SIZES[-1] else None
        found = player.page.evaluate(IN_EACH_LANGUAGE, [LANGUAGES, for_axe])
        yield from (f"{size} {language}, {fault}" for fault, language in found.items())


@pytest.fixture(autouse=True)
def _inspectors(page):
    for script in (AXE, MISFITS):
        page.add_init_script(script.read_text(encoding="utf-8"))


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen(player, server, tour):
    screens = enumerate(tour(player, server.url))
    faults = [f"{screen}, {fault}" for number, screen in screens for fault in sweep(player, number)]
    assert not faults, "\n".join(faults)


def test_the_sweep_sees_faults(player, server, page):
    player.open(f"{server.url}?mode=hotseat")
    player.wait_for("waiting")
    for style, fault in [
        ({"translate": "0 100vh"}, "cut off: Roll"),
        ({"position": "fixed", "inset": "0"}, "covered: Round 1 of 9 / BUTTON.button primary"),
        ({"minHeight": "0", "height": "20px"}, "small: BUTTON.button primary"),
    ]:
        restyle = "(it, style) => { it.style.cssText = ''; Object.assign(it.style, style); }"
        page.eval_on_selector("[data-action=next]", restyle, style)
        assert fault in page.evaluate("() => misfits()")
