"""Looks at a screen in every language and size, for what is cut, covered or inaccessible."""

from pathlib import Path

from tooling import WEB

from .catalogues import CATALOGUES
from .unpainted import PAINT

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
    """Unless it is wide: the smallest size, the largest and one between, with a language each.

    The screens take those in turn. axe is slow and cares little for either, so it looks once.
    """
    smallest, *between, largest = SIZES
    sizes = SIZES if is_wide else [smallest, between[number // 2 % len(between)], largest]
    for turn, size in enumerate(sizes, number):
        player.resize(*size)
        due = LANGUAGES[turn % len(LANGUAGES)]
        languages = LANGUAGES if is_wide else [due]
        if size == largest and "en" not in languages:
            languages.append("en")
        for_axe = due if size == largest else None
        found = player.page.evaluate(IN_EACH_LANGUAGE, [languages, for_axe])
        yield from (f"{size} {language}, {fault}" for fault, language in found.items())


def add_inspectors(page):
    page.add_init_script(PAINT)  # they pass over what is transparent
    for script in (AXE, MISFITS):
        page.add_init_script(script.read_text(encoding="utf-8"))
