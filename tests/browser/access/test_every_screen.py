"""Every screen in every language and at every size: nothing is cut or covered, and axe agrees."""

import pytest

from harness.sweep import add_inspectors, sweep
from harness.tours import TOURS


@pytest.fixture(autouse=True)
def _inspectors(page):
    add_inspectors(page)


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen(player, server, tour, is_wide):
    screens = enumerate(tour(player, server.url))
    faults = [
        f"{screen}, {fault}"
        for number, screen in screens
        for fault in sweep(player, number, is_wide)
    ]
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


def test_the_sweep_sees_covered_and_cut_text(player, server, page):
    player.open(server.url)
    player.press("More games")
    for selector, style, fault in [
        (".form-picture > svg", "scale: 3", "covered by a picture: Rush"),
        (".form-card p", "height: 4px; overflow: hidden", "clipped: "),
        ("footer select", "width: 90px", "shortened: No flipping"),
    ]:
        assert not any(each.startswith(fault) for each in page.evaluate("() => misfits()"))
        page.eval_on_selector(selector, "(it, style) => { it.style.cssText = style; }", style)
        assert any(each.startswith(fault) for each in page.evaluate("() => misfits()")), fault
