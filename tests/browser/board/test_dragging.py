from math import dist

import pytest
from playwright.sync_api import expect

from harness.fingers import Point, centre
from harness.player import middle_of, pitch, shape_of
from ubongo.tiling.grids import SQUARES

pytestmark = pytest.mark.browser_context_args(reduced_motion="no-preference")


@pytest.fixture
def plan(player, server):
    player.open(f"{server.url}?mode=solo&puzzles=5&level=hard&seed=drag")
    player.advance()
    return player.plan()


def chiral_tile(player):
    return next(
        name for name in player.tiles() if SQUARES.is_chiral(shape_of(player.squares(name)))
    )


def test_a_tap_turns_and_the_button_flips(player, page, plan):
    for name in plan:
        shape = shape_of(player.squares(name))
        player.tap(f"[data-tile={name}] [data-square]")
        assert shape_of(player.squares(name)) == SQUARES.posed(shape, 1)
        assert page.locator(f"[data-flip={name}]").count() == SQUARES.is_chiral(shape)
        if SQUARES.is_chiral(shape):
            player.tap(f"[data-flip={name}]")
            player.tap(f"[data-tile={name}] [data-square]")
            assert shape_of(player.squares(name)) == SQUARES.posed(SQUARES.posed(shape, 5), 1)


def test_a_held_tile_grows_stays_under_the_finger_shows_a_ghost_and_snaps(
    player, page, fingers, plan
):
    name, target = next(iter(plan.items()))
    cell = pitch(player.cells())
    player.orient(name, target)
    fingers.down(player.squares(name)[0])
    fingers.move(Point(400, 500))
    squares = player.squares(name)
    assert pitch(squares) == pytest.approx(cell, abs=0.5)
    assert dist(squares[0], (400, 500)) < 1
    fingers.cancel()

    player.carry(name, [Point(at.x + 0.3 * cell, at.y - 0.3 * cell) for at in target])
    assert dist(centre(page.locator(".ghost")), middle_of(target)) < cell
    fingers.up()
    assert dist(middle_of(player.squares(name)), middle_of(target)) < 1


def test_a_tile_let_go_away_from_the_board_goes_back_to_its_slot(player, fingers, plan):
    homes = {name: middle_of(player.squares(name)) for name in plan}
    *placed, (last, target) = plan.items()
    for tile in placed:
        player.place(*tile)
    assert dist(middle_of(player.squares(last)), homes[last]) < 1
    player.lay(last, [Point(900, 450)])
    assert dist(middle_of(player.squares(last)), homes[last]) < 1

    name = placed[0][0]
    player.carry(name, [Point(900, 450)])
    fingers.up()
    expect(player.tile(name)).not_to_have_attribute("data-placed", "")
    player.place(*placed[0])
    player.place(last, target)
    expect(player.page.locator("[data-player]")).to_have_attribute("data-score", "1")


@pytest.mark.usefixtures("plan")
def test_a_held_tile_turns_and_flips_by_a_second_finger(player, fingers):
    name = chiral_tile(player)
    shape = shape_of(player.squares(name))
    player.carry(name, [middle_of(player.cells())])
    fingers.tap(Point(60, 770), finger=1)
    assert shape_of(player.squares(name)) == SQUARES.posed(shape, 1)
    player.tap(f"[data-flip={name}]", finger=1)
    assert shape_of(player.squares(name)) == SQUARES.posed(shape, 5)


@pytest.mark.parametrize("pointer", ["mouse", "pen"])
def test_mouse_and_pen_drag_and_the_wheel_and_keys_turn(player, page, plan, pointer):
    devtools = page.context.new_cdp_session(page)

    def send(kind, at):
        event = {"type": kind, "x": at.x, "y": at.y, "button": "left", "pointerType": pointer}
        devtools.send(
            "Input.dispatchMouseEvent", {**event, "buttons": int(kind != "mouseReleased")}
        )

    name = chiral_tile(player)
    player.orient(name, plan[name])
    shape, over = shape_of(plan[name]), Point(350, 500)
    send("mousePressed", player.squares(name)[0])
    send("mouseMoved", over)
    page.keyboard.press("f")
    assert shape_of(player.squares(name)) == SQUARES.posed(shape, 4)
    page.keyboard.press("f")
    for _ in range(3):
        page.keyboard.press("r")
    assert shape_of(player.squares(name)) == SQUARES.posed(shape, 3)
    wheel = {"type": "mouseWheel", **over._asdict(), "deltaX": 0, "deltaY": 100, "buttons": 1}
    devtools.send("Input.dispatchMouseEvent", wheel)
    assert shape_of(player.squares(name)) == shape

    drawn, goal = middle_of(player.squares(name)), middle_of(plan[name])
    end = Point(over.x + goal.x - drawn.x, over.y + goal.y - drawn.y)
    send("mouseMoved", end)
    send("mouseReleased", end)
    expect(player.tile(name)).to_have_attribute("data-placed", "")


@pytest.mark.browser_context_args(reduced_motion="reduce")
@pytest.mark.parametrize("level", ["hard", "expert"])
def test_the_puzzle_gets_the_screen(player, server, page, level):
    player.open(f"{server.url}?mode=hotseat&players=A,B,C,D&level={level}&seed=size")
    player.advance()
    for width, height, least in [(1180, 820, 60), (820, 1180, 60), (390, 780, 40)]:
        player.resize(width, height)
        assert (cell := pitch(player.cells())) >= least
        if (level, least) == ("hard", 60):
            assert pitch(player.squares(player.tiles()[0])) >= 0.8 * cell
        drawn = player.cells() + [at for name in player.tiles() for at in player.squares(name)]
        assert all(0 < at.x < width and 0 < at.y < height for at in drawn)
        assert page.locator(".set").count() == 6
    player.solve()


def test_a_tile_is_touched_on_its_own_squares_and_nowhere_else(player, page, plan):
    *placed, (_, free) = plan.items()
    for tile in placed:
        player.place(*tile)
    reach = 0.4 * pitch(free)
    owner = "([x, y]) => document.elementFromPoint(x, y).closest('[data-tile]')?.dataset.tile"
    for name, cells in [*placed, (None, free)]:
        corners = [(x + way, y + way) for x, y in cells for way in (-reach, reach)]
        assert {page.evaluate(owner, corner) for corner in corners} == {name}
