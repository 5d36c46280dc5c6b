"""Text follows the browser's font size. The sweep of every screen checks that it still fits."""

import pytest

from harness.sweep import browser_font

FONT_SIZE = "(element) => parseFloat(getComputedStyle(element).fontSize)"


@pytest.mark.browser_context_args(viewport={"width": 1024, "height": 720})
def test_text_grows_with_the_browsers_font(player, server, page):
    player.open(f"{server.url}#rules")
    rule = page.locator(".rules p").first
    assert rule.evaluate(FONT_SIZE) == 16
    for pixels in (24, 32):
        with browser_font(page, pixels):
            assert rule.evaluate(FONT_SIZE) == pytest.approx(pixels, abs=0.1)


def test_the_board_keeps_its_room_beside_large_text(player, server, page):
    player.open(f"{server.url}?mode=hotseat&seconds=600&seed=1")
    player.advance()
    seat, title = page.locator("ubongo-seat"), page.locator(".bar h1")
    for size in [(390, 664), (667, 375), (1180, 820)]:
        player.resize(*size)
        usual_box, usual_font = seat.bounding_box(), title.evaluate(FONT_SIZE)
        with browser_font(page, 32):
            assert title.evaluate(FONT_SIZE) > usual_font + 1
            assert seat.bounding_box() == pytest.approx(usual_box, abs=1)
