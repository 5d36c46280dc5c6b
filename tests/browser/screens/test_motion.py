"""Animations, and the tap that ends them."""

import pytest

from harness.fingers import Point

IN_MOTION = pytest.mark.browser_context_args(reduced_motion="no-preference")


@IN_MOTION
def test_the_tiles_slide_from_where_they_were_left_into_the_outline(player, server, page):
    cells = """() => {
      const fit = document.querySelector("[data-solution]");
      const inside = (selector, point) => [...fit.querySelectorAll(selector)].filter((shape) =>
        shape.isPointInFill(point.matrixTransform(shape.getScreenCTM().inverse())));
      const grid = Array.from({ length: 36 }, (_, n) =>
        new DOMPoint((n % 6) + 0.5, Math.floor(n / 6) + 0.5).matrixTransform(fit.getScreenCTM()));
      return grid.map((point) => [inside(".paper", point).length, inside(".body", point).length]);
    }"""
    player.open(f"{server.url}?mode=solo&puzzle=L5-I3-P5_xxoo.xxxx.xxxo.xxxx")
    player.advance()
    player.lay("L5", player.cells()[3:5])
    player.press("Skip")
    player.wait_for("over")
    page.evaluate(
        "document.getAnimations().forEach((each) => (each.pause(), each.currentTime = 0))"
    )
    assert any(paper != tiles for paper, tiles in page.evaluate(cells))
    player.fingers.tap(Point(20, 20))
    page.wait_for_function("() => document.getAnimations().length === 0")
    assert all(paper == tiles for paper, tiles in page.evaluate(cells))


def test_the_animal_hops_to_the_next_stop_unless_motion_is_reduced(player, server, page):
    player.open(f"{server.url}?mode=solo&journey=2")
    player.play_to_the_end()
    hopper, is_hopping = page.locator(".hopper"), "(hopper) => hopper.getAnimations().length > 0"
    hopper.evaluate("(hopper) => hopper.style.setProperty('--hop-time', '99s')")
    assert not hopper.evaluate(is_hopping)
    page.emulate_media(reduced_motion="no-preference")
    assert hopper.evaluate(is_hopping)
    page.get_by_role("heading").tap()
    assert not hopper.evaluate(is_hopping)
