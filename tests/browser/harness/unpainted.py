"""Without a GPU, a quarter of a test's work goes into pixels that nobody looks at."""

from playwright.sync_api import Page

# Layout, hit tests and animations go on as before.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("@media screen { html { opacity: 0 } }");
  document.adoptedStyleSheets = [sheet];
}"""
PAINT = "document.adoptedStyleSheets = []"


def paint(page: Page) -> None:
    """Comes before a screenshot, and lasts until the next load."""
    page.evaluate(f"() => void ({PAINT})")
