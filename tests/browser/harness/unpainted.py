"""Keeps pages from being painted, which without a GPU takes a quarter of a test's work."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

# Layout, hit tests and animations go on as before.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("@media screen { html { opacity: 0 } }");
  document.adoptedStyleSheets = [sheet];
}"""
PAINT = "document.adoptedStyleSheets = []"


def paint(page: Page) -> None:
    """Let the page be painted until its next load. Call this before taking a screenshot."""
    page.evaluate(f"() => void ({PAINT})")


@contextmanager
def painted(page: Page) -> Iterator[None]:
    """Let the page be painted until the block ends, for a test that plays on after a screenshot."""
    set_opacity = "(opacity) => void (document.documentElement.style.opacity = opacity)"
    page.evaluate(set_opacity, "1")
    yield
    page.evaluate(set_opacity, "")
