"""From a teacher's own puzzles to the table of results."""

import csv
import json
from pathlib import Path

from playwright.sync_api import expect

from classes import class_run
from harness.codes import decode, hold_up, photograph, read_qr, type_code
from harness.maker import drag_in, paste, stroke
from harness.player import shape_of
from harness.unpainted import paint
from ubongo.teaching.results import write_result
from ubongo.tiling.grids import SQUARES

STORED = Path(__file__).parents[2] / "fixtures" / "school-1.json"
REFUSE_CAMERA = """() => {
  const refusal = new DOMException("", "NotAllowedError");
  navigator.mediaDevices.getUserMedia = () => Promise.reject(refusal);
}"""


def rows(page):
    """Without the times."""
    cells = "(rows) => rows.map(({ cells }) => [0, 1, 3].map((at) => cells[at].innerText))"
    return [tuple(row) for row in page.locator("tbody tr").evaluate_all(cells)]


def play(pupil, moves, name):
    """Gives the outlines that came up."""
    outlines = []
    for move in moves:
        pupil.advance()
        outlines.append(SQUARES.picture(shape_of(pupil.cells())))
        if move != "s":
            pupil.press("Skip" if move == "x" else "Hint")
        if move == "x":
            pupil.page.wait_for_function(
                "(n) => document.querySelectorAll('[data-cell]').length !== n",
                arg=outlines[-1].count("#"),
            )
        else:
            pupil.solve()
    pupil.wait_for("over")
    pupil.page.get_by_label("Your name").fill(name)
    expect(pupil.page.locator(".typed")).to_contain_text(name)
    return outlines


def test_a_whole_lesson(player, page, server, new_phone, tmp_path):
    player.open(server.url)
    for name in ("More", "For teachers", "Puzzle maker"):
        player.press(name)
    stroke(player, (1, 3), (1, 1), (2, 1), (2, 2))
    player.press("Suggest tiles that fit")
    player.press("Use I2 L3")
    player.press("Another puzzle")
    drag_in(player, "O4", (2, 2))
    drag_in(player, "I2", (3, 2))
    paste(player, "Puzzle 3\n\nPieces: O4, L3\n1,1,0\n1,1,1\n0,1,1\n")
    page.reload()
    player.press("Give to the class")
    expect(player.button("3 puzzles · My own puzzles")).to_be_visible()
    invitation = photograph(page)

    anna, ben, cem = (new_phone() for _ in range(3))
    anna.open(decode(invitation))
    anna.press("Show me")
    anna.page.locator(".lesson .hand").wait_for()
    anna.press("Skip")
    expect(anna.page.locator(".panel h2")).to_have_text("3 puzzles")
    ben.open(decode(invitation))
    cem.open(f"{server.url}#join")
    cem.press("Scan with the camera")
    hold_up(invitation, cem.page)
    cem.page.locator(".lesson").wait_for()
    cem.press("Skip")
    cem.page.locator(".solo").wait_for()
    for pupil, moves, name in [(anna, "sss", "Anna"), (ben, "sxs", "=1+1"), (cem, "hxs", "Өлзий")]:
        assert play(pupil, moves, name) == ["###/##.", "##/##/##", "##./###/.##"]

    player.press("Scan with the camera")
    for pupil, name in [(anna, "Anna"), (cem, "Өлзий")]:
        hold_up(photograph(pupil.page), page)
        expect(page.locator(".outcome")).to_have_text(f"Added: {name}.")
    player.press("Camera off")
    assert page.evaluate("camera.active") is False
    typed = read_qr(ben.page)
    ben.page.reload()
    assert read_qr(ben.page) == typed == " ".join(ben.page.inner_text(".typed").split())
    ben.press("Restart for next player")
    expect(ben.button("Last result")).to_be_visible()  # the clock waits for the next pupil
    ben.advance()
    ben.press("Pause")
    ben.press("Restart for next player")
    ben.advance()
    anna.open(decode(invitation))
    anna.press("Last result")
    for code, outcome in [
        (typed.replace("=1", "1="), "mistyped"),
        ("Anna Lena J2SJ-J225-GMDT-EV47", "another game"),
        (typed.lower().replace("-", " "), "Added: =1+1"),
        (read_qr(anna.page), "already"),
    ]:
        type_code(page, code)
        expect(page.locator(".outcome")).to_contain_text(outcome)
    assert rows(page) == [("=1+1", "2/3", "0"), ("Anna", "3/3", "0"), ("Өлзий", "2/3", "1")]
    expect(page.locator(".hardest li").first).to_contain_text("Puzzle 2 2 skipped it")

    page.reload()
    page.get_by_label("For which spreadsheet").select_option(index=1)
    with page.expect_download() as download:
        player.press("Export as CSV")
    download.value.save_as(tmp_path / "class.csv")
    with (tmp_path / "class.csv").open(encoding="utf-8-sig", newline="") as file:
        table = [row[:2] for row in csv.reader(file, delimiter=";")]
    assert table == [["Name", "Solved"], ["'=1+1", "2"], ["Anna", "3"], ["Өлзий", "2"]]
    player.press("Remove Anna")
    player.confirm("Delete")
    expect(page.locator("caption")).to_have_text("2 results")
    player.press("Delete all results")
    player.confirm("Delete")
    expect(page.locator("table")).to_have_count(0)
    assert "Өлзий" not in page.evaluate("JSON.stringify(localStorage)")


def test_the_usual_game_by_typing_alone(player, page, server):
    player.store(server.url, json.loads(STORED.read_text(encoding="utf-8")))
    player.open(f"{server.url}#class")
    expect(player.button("3 puzzles · Hard")).to_be_visible()
    player.press("5 puzzles · Easy")
    expect(page.locator("caption")).to_have_text("3 results")
    page.evaluate("localStorage.clear()")
    page.reload()
    expect(player.button("5 puzzles · Easy")).to_be_visible()
    link, short = read_qr(page), page.inner_text(".typed")
    game = short.replace("-", "")
    assert link == f"{server.url}?mode=solo&classroom={game}"
    assert f'<ubongo-game mode="solo" classroom="{game}">' in page.inner_text("code")

    page.evaluate(REFUSE_CAMERA)
    player.press("Scan with the camera")
    expect(page.get_by_text("The camera is not allowed here")).to_be_visible()
    run = class_run(game, "sssxs")
    for number in range(40):
        type_code(page, write_result(run, f"Pupil {number}"))
    page.locator("tbody tr").nth(39).wait_for()  # the codes queue up on a slow machine
    expect(page.locator("tbody tr")).to_have_count(40)

    for name in ("5 puzzles", "Other puzzles"):
        player.press(name)
    expect(page.locator("table")).to_have_count(0)
    type_code(page, write_result(run, "Late"))
    player.press("Go back to that game:")
    page.locator("[data-reply]").press("Enter")
    expect(page.locator("caption")).to_have_text("41 results")

    player.press("Worksheets")
    sheet = page.locator(".previews svg").first
    sheet.evaluate("(sheet) => (sheet.parentNode.style.display = 'block')")
    paint(page)
    assert decode(sheet.screenshot()) == link

    page.goto(f"{server.url}#join")
    type_code(page, short[:-1] + "0")
    expect(page.locator(".outcome")).to_contain_text("is not a class code")
    type_code(page, short.lower())
    player.press("Skip")
    page.locator(".solo").wait_for()
    player.advance()
    assert shape_of(player.cells()) == run.outcomes[0].puzzle.outline
