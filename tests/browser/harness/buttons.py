"""Taps a button that is in plain reach, for a fraction of the work that Playwright's `tap` does."""

from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, Page

from .fingers import Point, Pointers

BUTTONS = Path(__file__).with_name("buttons.js").read_text(encoding="utf-8")
AIM = f"""(name) => {{
  if (!window.buttons) {{ {BUTTONS} }}
  return buttons.aim(name);
}}"""
HAS_MISSED = "() => window.buttons?.hasMissed()"


def try_to_press(page: Page, fingers: Pointers, name: str) -> bool:
    """Tap the button with this name, and return whether that worked. If not, nothing is pressed.

    It fails if the button comes late, is disabled or covered, or has to be scrolled to.
    """
    centre = None
    with suppress(Error):  # The page may be loading again.
        centre = None if fingers.touching else page.evaluate(AIM, name)
    if not centre:
        return False
    fingers.tap(Point(*centre))
    with suppress(Error):  # The button may have loaded another page.
        return not page.evaluate(HAS_MISSED)
    return True
