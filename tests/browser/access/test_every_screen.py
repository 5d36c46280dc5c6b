"""Every screen in every language and at every size: nothing is cut or covered, and axe agrees."""

import pytest

from harness.block_tours import BLOCK_TOURS
from harness.box_tours import BOX_TOURS
from harness.card_tours import CARD_TOURS
from harness.native_engine import NativePlayer
from harness.print_tours import printing
from harness.sweep import USUAL_FONT, Inspection, Sweeper
from harness.tours import TOURS

RESTYLE = "(element, style) => { element.style.cssText = style; }"


@pytest.fixture
def engine_scripts():
    """Leave the shared engine out, since the engine runs in CPython here."""
    return []


@pytest.fixture
def player(page, fingers):
    return NativePlayer(page, fingers)


@pytest.mark.parametrize("tour", [*TOURS, *BLOCK_TOURS, *CARD_TOURS, *BOX_TOURS, printing])
def test_every_screen(player, server, page, tour, is_wide):
    sweeper = Sweeper(page, tour.__name__, is_wide)
    faults = []
    for number, screen in enumerate(tour(player, server.url)):
        faults += sweeper.sweep(number, screen)
    assert not faults, "\n".join(faults)


@pytest.fixture
def is_reported(page):
    """Give a function that inspects the screen and says whether a fault has this text."""
    sweeper = Sweeper(page, "planted", is_wide=False)

    def has_fault(text, axe_language=None):
        faults = sweeper.inspect(Inspection((1180, 820), USUAL_FONT, ["en"], axe_language))
        return any(text in fault for fault in faults)

    return has_fault


def test_the_sweep_sees_faults(player, server, page, is_reported):
    player.open(f"{server.url}?mode=hotseat")
    player.wait_for("waiting")
    for style, fault in [
        ("translate: 0 100vh", "cut off: Roll"),
        ("position: fixed; inset: 0", "covered: Round 1 of 9 / BUTTON.button primary"),
        ("min-height: 0; height: 20px", "small: BUTTON.button primary"),
    ]:
        page.eval_on_selector("[data-action=next]", RESTYLE, style)
        assert is_reported(fault), fault


def test_the_sweep_sees_faint_text_in_front_of_the_savanna(player, server, page, is_reported):
    player.open(f"{server.url}?mode=hotseat")
    player.wait_for("waiting")
    assert not is_reported("color-contrast", axe_language="en")
    page.eval_on_selector("[data-action=next]", RESTYLE, "color: #888; background: #999")
    assert is_reported("color-contrast", axe_language="en")


def test_the_sweep_sees_covered_and_cut_text(player, server, page, is_reported):
    player.open(server.url)
    player.press("More games")
    for selector, style, fault in [
        (".form-picture > svg", "scale: 3", "covered by a picture: Rush"),
        (".form-card p", "height: 4px; overflow: hidden", "clipped: "),
        ("footer select", "width: 90px", "shortened: No flipping"),
    ]:
        assert not is_reported(fault), fault
        page.eval_on_selector(selector, RESTYLE, style)
        assert is_reported(fault), fault
