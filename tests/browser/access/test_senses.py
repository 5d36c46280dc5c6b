"""Sound, the wake lock, full screen, and the browser's colour and motion settings."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from harness.unpainted import paint

SPY = """
window.spied = { tones: 0, buzzes: 0, awake: 0 };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { spied.tones++; start.call(this, at); };
navigator.vibrate = () => spied.buzzes++;
navigator.wakeLock.request = async () => (spied.awake++, { release: async () => spied.awake-- });
"""
REFUSE = """
window.AudioContext = class { constructor() { throw new Error("no audio"); } };
navigator.wakeLock.request = () => Promise.reject(new Error("no lock"));
"""


@pytest.mark.sounds
def test_sound_a_remembered_mute_the_wake_lock_and_full_screen(player, server, page):
    page.add_init_script(SPY)
    player.open(f"{server.url}?mode=hotseat&level=kids")
    player.advance()
    player.solve()
    player.wait_for("waiting")
    spied = page.evaluate("spied")
    assert spied["tones"] > 8
    assert (spied["buzzes"] > 2, spied["awake"]) == (True, 1)

    page.get_by_role("button", name="Turn the sound off").tap()
    page.reload()
    page.get_by_role("button", name="Full screen").tap()
    expect(page.get_by_role("button", name="Leave full screen")).to_be_visible()
    player.advance()
    player.solve()
    page.get_by_role("button", name="Menu").tap()
    page.wait_for_function("() => spied.awake === 0")
    assert page.evaluate("spied") == {"tones": 0, "buzzes": 0, "awake": 0}


def test_play_goes_on_without_audio_or_a_wake_lock(player, server, page):
    page.add_init_script(REFUSE)
    player.open(f"{server.url}?mode=solo&puzzle=I2-L3_xxx.xxo")
    assert player.play_to_the_end() == 1


@pytest.mark.parametrize("preference", ["forced colours", "forced dark"])
def test_the_board_keeps_its_colours_and_nothing_moves(player, server, page, preference):
    player.open(f"{server.url}?mode=solo&puzzles=5&seed=1")
    player.advance()
    field = page.locator(".field").bounding_box()
    paint(page)
    before = page.screenshot(clip=field)
    assert len(Image.open(BytesIO(before)).getcolors(1 << 24)) > 100  # so the board is in it
    if preference == "forced colours":
        page.emulate_media(forced_colors="active")
    else:
        devtools = page.context.new_cdp_session(page)
        devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.screenshot(clip=field) == before
    player.tap("[data-square]")
    assert page.evaluate("document.getAnimations().length") == 0
