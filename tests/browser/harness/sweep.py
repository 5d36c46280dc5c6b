"""Looks at a screen in every language and size, for what is cut, covered or inaccessible."""

from contextlib import contextmanager
from pathlib import Path

from tooling import WEB

from .catalogues import CATALOGUES
from .unpainted import PAINT

AXE = WEB / "node_modules" / "axe-core" / "axe.min.js"
MISFITS = Path(__file__).with_name("misfits.js")
SIZES = [(320, 568), (375, 553), (568, 320), (667, 375), (768, 1024), (1180, 820)]
USUAL_FONT, LARGE_FONTS = 16, (24, 32)  # the browser's default font size, in pixels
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


@contextmanager
def browser_font(page, pixels):
    """Set the default font size for a while, as the browser's settings would."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    try:
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{pixels}px"
        yield
    finally:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": USUAL_FONT}})
        devtools.detach()


def sweep(player, number, is_wide):
    """Yield the faults of the screen that is showing, which is the tour's screen `number`.

    A wide run tries every size, language and font. Any other run tries the smallest size, the
    largest and one between, each with one language and one large font, which change from screen
    to screen. axe is slow and cares little for any of these, so it looks once.
    """
    smallest, *between, largest = SIZES
    sizes = SIZES if is_wide else [smallest, between[number // 2 % len(between)], largest]
    for turn, size in enumerate(sizes, number):
        player.resize(*size)
        due = LANGUAGES[turn % len(LANGUAGES)]
        languages = LANGUAGES if is_wide else [due]
        for font in LARGE_FONTS if is_wide else [LARGE_FONTS[turn % len(LARGE_FONTS)]]:
            with browser_font(player.page, font):
                found = player.page.evaluate(IN_EACH_LANGUAGE, [languages, None])
            yield from (f"{size} {code} {font} px, {fault}" for fault, code in found.items())
        if size == largest and "en" not in languages:
            languages.append("en")
        for_axe = due if size == largest else None
        found = player.page.evaluate(IN_EACH_LANGUAGE, [languages, for_axe])
        yield from (f"{size} {language}, {fault}" for fault, language in found.items())


def add_inspectors(page):
    page.add_init_script(PAINT)  # they pass over what is transparent
    for script in (AXE, MISFITS):
        page.add_init_script(script.read_text(encoding="utf-8"))
