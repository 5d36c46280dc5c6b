"""A hint on a phone, and a screen that changes its size, move no tile."""

from playwright.sync_api import expect

from harness.fingers import Point, centre
from harness.player import middle_of, pitch

PUZZLE = "?mode=solo&puzzle=L5-I4-O4-I3_ooxoo.xxxxx.xxxxx.ooxxx.oooxx"
MOVES = """() => Object.values(localStorage).join().match(/"do":"(lay|stow)"/g).length"""


def test_neither_a_hint_nor_a_new_size_moves_a_loose_tile(player, server, page):
    player.resize(390, 664)
    player.open(server.url + PUZZLE)
    player.advance()
    cells = player.cells()
    across = [Point(at.x - pitch(cells), at.y) for at in (*cells[1:5], cells[9])]
    player.orient("L5", across)
    player.lay("L5", across)
    lying, moves = player.squares("L5"), page.evaluate(MOVES)

    player.press("Hint")
    expect(page.locator(".bubble")).to_contain_text("does not fit")
    player.fingers.tap(centre(page.locator(".bubble")))
    assert (player.cells(), player.squares("L5")) == (cells, lying)

    for size in ((320, 480), (667, 375), (390, 664)):
        player.resize(*size)
        assert player.state("L5") == "loose"
        assert min(at.x for at in player.squares("L5")) > pitch(player.cells()) / 2
    assert middle_of(player.squares("L5")) == middle_of(lying)
    assert page.evaluate(MOVES) == moves
