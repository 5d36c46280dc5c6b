"""Inspects a screen at several sizes, languages and fonts for what is cut, covered or inaccessible.

If the environment variable UBONGO_SCREENSHOTS names a folder, each screen is also saved there: at
each size with the usual font, and with a large font wherever that shows a fault.
"""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, product
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import CDPSession, Page

from tooling import WEB

from .catalogues import CATALOGUES
from .unpainted import UNPAINTED, paint

INSPECTORS = [
    WEB / "node_modules" / "axe-core" / "axe.min.js",
    Path(__file__).with_name("misfits.js"),
    Path(__file__).with_name("inspect.js"),
]
SIZES = [(320, 568), (375, 553), (568, 320), (667, 375), (768, 1024), (1180, 820)]
USUAL_FONT, LARGE_FONTS = 16, (24, 32)  # the browser's default font size, in pixels
# English comes last, because a tour goes on by the English names of buttons.
LANGUAGES = sorted(CATALOGUES, key=lambda language: language == "en")


class Inspection(NamedTuple):
    """One size and font at which a screen is inspected."""

    size: tuple[int, int]
    font: int
    languages: list[str]
    axe_language: str | None = None  # the language in which axe looks too


def some_inspections(number: int) -> Iterator[Inspection]:
    """Yield the inspections for a tour's screen `number`. The last leaves it large and in English.

    They try the smallest size, the largest and one between, each with one language and one large
    font, which change from screen to screen. axe is slow and cares little for any of these, so it
    looks once.
    """
    smallest, *between, largest = SIZES
    for turn, size in enumerate([smallest, between[number // 2 % len(between)], largest], number):
        language = LANGUAGES[turn % len(LANGUAGES)]
        yield Inspection(size, LARGE_FONTS[turn % len(LARGE_FONTS)], [language])
        if size != largest:
            yield Inspection(size, USUAL_FONT, [language])
        elif language == "en":
            yield Inspection(size, USUAL_FONT, [language], language)
        else:
            yield Inspection(size, USUAL_FONT, [language, "en"], language)


def all_inspections(number: int) -> Iterator[Inspection]:
    """Yield an inspection of every size and font in every language, which is what `--all` runs.

    Each begins with the language in which the one before has ended, and so saves a layout.
    """
    *others, last = product(SIZES, [*LARGE_FONTS, USUAL_FONT])
    for (size, font), languages in zip(others, cycle([LANGUAGES[::-1], LANGUAGES])):
        yield Inspection(size, font, languages)
    yield Inspection(*last, LANGUAGES, axe_language=LANGUAGES[number % len(LANGUAGES)])


class Sweeper:
    """Inspects the screens of one page. Make it before the page loads."""

    def __init__(self, page: Page, tour: str, is_wide: bool) -> None:
        self._page, self._tour = page, tour
        self._inspections = all_inspections if is_wide else some_inspections
        self._devtools = page.context.new_cdp_session(page)
        page.add_init_script(UNPAINTED)  # even with --all, since the inspectors read no pixel
        for script in INSPECTORS:
            page.add_init_script(script.read_text(encoding="utf-8"))

    def sweep(self, number: int, screen: str) -> list[str]:
        """Return the faults of the screen that is showing, which is the tour's screen `number`."""
        faults = []
        for inspection in self._inspections(number):
            found = self.inspect(inspection)
            faults += [f"{screen}, {fault}" for fault in found]
            folder = os.environ.get("UBONGO_SCREENSHOTS")
            if folder and (found or inspection.font == USUAL_FONT):
                self._save_screenshot(Path(folder), f"{number:02} {screen}", inspection)
        return faults

    def inspect(self, inspection: Inspection) -> list[str]:
        """Give the page this size and font, and return its faults in each of the languages."""
        size, font, languages, axe_language = inspection
        viewport = {"width": size[0], "height": size[1]}
        if self._page.viewport_size != viewport:
            self._page.set_viewport_size(viewport)
        _set_font(self._devtools, font)
        wanted = {"size": size, "font": font, "languages": languages, "axeLanguage": axe_language}
        found = self._page.evaluate("(wanted) => inspect(wanted)", wanted)
        return [f"{size} {language} {font} px, {fault}" for fault, language in found.items()]

    def _save_screenshot(self, folder: Path, screen: str, inspection: Inspection) -> None:
        width, height = inspection.size
        font = "" if inspection.font == USUAL_FONT else f" font {inspection.font}"
        name = re.sub(r"\W+", "-", f"{self._tour} {screen} {width}x{height}{font}".lower())
        paint(self._page)
        self._page.screenshot(path=folder / f"{name}.png")


@contextmanager
def browser_font(page: Page, pixels: int) -> Iterator[None]:
    """Set the default font size for a while, as the browser's settings would."""
    devtools = page.context.new_cdp_session(page)
    _set_font(devtools, pixels)
    try:
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{pixels}px"
        yield
    finally:
        _set_font(devtools, USUAL_FONT)
        devtools.detach()


def _set_font(devtools: CDPSession, pixels: int) -> None:
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
