"""QR codes from screen to camera, and on paper. web/tests/app/classroom.test.ts has the lesson."""

from playwright.sync_api import expect

from harness.codes import decode, hold_up, photograph, read_qr
from harness.maker import drag_in, stroke
from harness.player import shape_of
from harness.unpainted import paint
from ubongo.tiling.grids import SQUARES


def test_a_drawn_puzzle_goes_to_a_pupil_and_the_result_comes_back(player, page, server, new_phone):
    player.open(f"{server.url}#maker")
    stroke(player, (1, 3), (1, 1), (2, 1), (2, 2))
    for name in ("Suggest tiles that fit", "Use I2 L3", "Another puzzle"):
        player.press(name)
    drag_in(player, "O4", (2, 2))
    drag_in(player, "I2", (3, 2))
    player.press("Give to the class")
    expect(player.button("2 puzzles · My own puzzles")).to_be_visible()

    pupil = new_phone()
    pupil.open(f"{server.url}#join")
    pupil.press("Scan with the camera")
    hold_up(photograph(page), pupil.page)
    pupil.page.locator(".lesson").wait_for()
    pupil.press("Skip")
    pupil.page.locator(".solo").wait_for()
    for outline in ("###/##.", "##/##/##"):
        pupil.advance()
        assert SQUARES.picture(shape_of(pupil.cells())) == outline
        pupil.solve()
    pupil.wait_for("over")
    pupil.page.get_by_label("Your name").fill("Өлзий")
    expect(pupil.page.locator(".typed")).to_contain_text("Өлзий")
    result = photograph(pupil.page)
    assert decode(result) == " ".join(pupil.page.inner_text(".typed").split())

    player.press("Scan with the camera")
    hold_up(result, page)
    expect(page.locator(".outcome")).to_have_text("Added: Өлзий.")
    player.press("Camera off")
    assert page.evaluate("camera.active") is False


def test_a_worksheet_has_the_same_code_as_the_screen(player, page, server):
    player.open(f"{server.url}#class")
    link = read_qr(page)
    player.press("Worksheets")
    sheet = page.locator(".previews svg").first
    sheet.evaluate("(sheet) => (sheet.parentNode.style.display = 'block')")
    paint(page)
    assert decode(sheet.screenshot()) == link
