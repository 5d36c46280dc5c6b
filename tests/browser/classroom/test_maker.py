import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.codes import read_qr, type_code
from harness.fingers import Point
from harness.maker import cell_at, drag_in, paste, stroke

STORED = Path(__file__).parents[2] / "fixtures" / "school-1.json"


def test_making_a_puzzle_with_slips(player, page, server, fingers, tmp_path):
    def says(words):
        expect(page.locator(".findings")).to_contain_text(words)

    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.store(server.url, json.loads(STORED.read_text(encoding="utf-8")))
    player.open(f"{server.url}#maker")
    says("2 solutions")
    expect(page.get_by_role("note")).to_contain_text("Once puzzle 2 has a solution")

    stroke(player, (1, 3), (1, 4))
    says("The tiles cover 5 cells, but the outline has 7")
    stroke(player, (1, 4))
    says("the outline has 6")
    fingers.down(cell_at(player, (5, 5)))
    fingers.cancel()
    player.press("Undo")
    says("the outline has 7")
    player.press("Add I2")
    player.press("Copy this puzzle as text")
    expect(page.get_by_text("Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == "tiles: I2 L3 I2\n####\n##..\n#...\n"

    drag_in(player, "I3", (4, 5))
    stroke(player, (4, 5))
    player.press("Share")
    assert (
        read_qr(page) == f"{server.url}?mode=solo&puzzle=I2-L3-I2-I3_xxxxo.xxooo.xooox.oooox.oooox"
    )
    fingers.down(cell_at(player, (4, 5)))
    fingers.move(Point(5, 5), steps=2)
    fingers.up()
    expect(page.locator(".picked button")).to_have_count(3)
    player.press("Take out I2")
    stroke(player, (1, 3), (1, 4))
    player.press("Play")
    player.solve()
    player.wait_for("over")
    player.press("Back")

    page.get_by_label("Paste or type").fill("tiles: I2 I2 I2 I2\n##\n##\n\n##\n##")
    expect(page.locator(".understood")).to_contain_text("Line 4: A blank line")
    file = tmp_path / "puzzle.csv"
    file.write_text(
        "Teile:;L5;I3;P5\r\n■;■;;\r\n■;■;■;■\r\n■;■;■;\r\n■;■;■;■\r\n", encoding="utf-16"
    )
    page.get_by_label("Open a file").set_input_files(file)
    expect(page.locator(".understood")).to_contain_text("Read as 13 cells and 3 tiles")
    paste(player, "tiles: F I L N P T U V W X Y Z\n" + "##########\n" * 6)
    says("Counting them all would take too long")
    expect(page.locator(".strip [aria-pressed]")).to_have_count(3)
    page.get_by_label("Paste or type").fill(f"{server.url}?mode=solo&set=I2_xx%2CI3_xxx")
    player.press("Replace my set with these 2")
    expect(page.locator(".strip [aria-pressed]")).to_have_count(2)


@pytest.mark.parametrize(
    ("grid", "picked", "dragged", "row", "beside"),
    [
        ("Hexagons", "HI3", "HV3", [(0, 0), (0, 4)], [(0, 6), (1, 7), (1, 9)]),
        ("Triangles", "TI3", "TA4", [(0, 0), (0, 2)], [(0, 3), (1, 3), (1, 4)]),
    ],
)
def test_painting_and_playing_on_another_grid(
    player, page, server, grid, picked, dragged, row, beside
):
    def stored():
        return json.loads(page.evaluate("localStorage['ubongo:/ubongo/:draft']"))["sketches"]

    player.open(f"{server.url}#maker")
    stroke(player, (1, 1), (1, 2))
    player.press("Add I2")
    page.get_by_role("radio", name=grid).tap()
    stroke(player, *row)
    player.press(f"Add {picked}")
    drag_in(player, dragged, (3, 5))
    before = stored()
    for _ in range(6):
        page.locator(".of-tile button").first.tap()
        assert sum(stored()[1]["tiles"][1]["spot"]) % 2 == 0
    assert stored() == before
    stroke(player, (3, 5))
    assert stored()[1]["tiles"][1]["pose"] == 1

    page.locator(".grid").focus()
    for key in ["ArrowRight"] * 3 + ["Space", "ArrowDown", "Space", "ArrowRight", "Space"]:
        page.keyboard.press(key)
    assert list(map(tuple, stored()[1]["painted"][3:])) == beside
    for _ in beside:
        player.press("Undo")

    made = stored()
    page.reload()
    expect(page.locator(".findings.good")).to_be_visible()
    assert (stored(), made[0]["painted"]) == (made, [[1, 1], [1, 2]])
    player.press("Another puzzle")
    expect(page.get_by_role("radio", name=grid)).to_be_checked()
    page.get_by_role("region", name="The whole set").get_by_role("button", name="Play").tap()
    for name in ("squares", grid.lower()):
        player.advance()
        assert player.grid.name == name
        player.solve()
    player.wait_for("over")


def test_the_keys_keep_their_place_and_the_link_opens_as_a_class_code(player, page, server):
    def enter(name, then):
        player.button(name).press("Enter")
        expect(player.button(then) if then else page.locator(".grid")).to_be_focused()

    player.open(f"{server.url}#maker")
    for key in ("Space", "ArrowRight", "Space"):
        page.locator(".grid").press(key)
    enter("Suggest tiles that fit", "Use I2")
    enter("Use I2", "Use I2")
    enter("Add L3", "Add L3")
    enter("Take out L3", "Take out I2")
    enter("Another puzzle", "Puzzle 2")
    enter("Move earlier", "Move later")
    enter("Delete puzzle", "Delete puzzle")
    enter("Delete puzzle", "Undo")
    page.get_by_label("Paste or type").fill("I3_xxx")
    enter("Put it on the grid", None)
    player.button("Share").press("Enter")
    link = read_qr(page)

    page.goto(f"{server.url}#join")
    type_code(page, f"({link}).")
    player.press("Skip")
    page.locator(".solo").wait_for()
    player.advance()
    assert player.tiles() == ["I3"]
