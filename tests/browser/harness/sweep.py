"""Looks at a screen in every language and size, for what is cut, covered or inaccessible."""

from pathlib import Path

from tooling import WEB

from .catalogues import CATALOGUES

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


def sweep(player, number, is_wide):
    """Unless it is wide, the sizes take the languages in turn, so a screen still meets them all.

    axe is slow and cares little for the language, so it looks once.
    """
    for turn, size in enumerate(SIZES, number):
        player.resize(*size)
        due, is_last = LANGUAGES[turn % len(LANGUAGES)], size == SIZES[-1]
        languages = LANGUAGES if is_wide else [due, "en"] if is_last and due != "en" else [due]
        found = player.page.evaluate(IN_EACH_LANGUAGE, [languages, due if is_last else None])
        yield from (f"{size} {language}, {fault}" for fault, language in found.items())


def add_inspectors(page):
    for script in (AXE, MISFITS):
        page.add_init_script(script.read_text(encoding="utf-8"))
