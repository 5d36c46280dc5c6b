"""Being wrong: tiles that stick out, cover others, and are put right where they lie."""

from math import dist

import pytest
from playwright.sync_api import expect

from harness.fingers import Point, centre
from harness.player import middle_of, pitch, shape_of
from ubongo.tiling.grids import SQUARES

PUZZLE = "?mode=solo&puzzle=L5-I3-P5_xxoo.xxxx.xxxo.xxxx"
COUNT_REQUESTS = """window.requests = 0;
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message) {
  requests += message.type === "ask";
  post.call(this, message);
}"""


@pytest.fixture
def plan(player, server, page):
    page.add_init_script(COUNT_REQUESTS)
    player.open(server.url + PUZZLE)
    player.advance()
    return player.plan()


def moved(points, across, down=0):
    cell = pitch(points)
    return [Point(x + across * cell, y + down * cell) for x, y in points]


def lies_on(player, name, target):
    squares = player.squares(name)
    return all(any(dist(square, at) < 1 for square in squares) for at in target)


def test_a_sloppy_drop_is_forgiven_and_a_wrong_one_stays_hatched(player, page, plan):
    target = plan["L5"]
    player.orient("L5", target)
    player.lay("L5", moved(target, -0.55))
    assert (player.state("L5"), lies_on(player, "L5", target)) == ("placed", True)
    player.lay("L5", moved(target, -0.7))
    assert (player.state("L5"), lies_on(player, "L5", moved(target, -1))) == ("loose", True)
    expect(page.locator(".hatch")).to_have_count(4)

    page.reload()
    player.advance()
    assert (player.state("L5"), lies_on(player, "L5", moved(target, -1))) == ("loose", True)
    player.tap("[data-action=clear]")
    expect(page.locator("[data-loose], [data-placed]")).to_have_count(0)


@pytest.mark.parametrize("size", [(1180, 820), (390, 780)])
@pytest.mark.usefixtures("plan")
def test_four_taps_on_any_square_bring_a_tile_back(player, page, fingers, size):
    player.resize(*size)
    target = player.plan()["L5"]
    player.place("L5", target)
    seat = page.locator("[data-seat]").bounding_box()
    margin = pitch(target) / 2 - 1

    def is_in_seat(points):
        inside = (
            margin < x - seat["x"] < seat["width"] - margin
            and margin < y - seat["y"] < seat["height"] - margin
            for x, y in points
        )
        return all(inside)

    had_room = set()
    for at in target:
        exact = target
        for turns in (1, 2, 3, 0):
            fingers.tap(at)
            exact = [Point(at.x - (y - at.y), at.y + (x - at.x)) for x, y in exact]
            squares = player.squares("L5")
            assert shape_of(squares) == SQUARES.posed(shape_of(target), turns)
            assert is_in_seat(squares)
            assert lies_on(player, "L5", exact) == is_in_seat(exact)
            had_room.add(is_in_seat(exact))
        assert player.state("L5") == "placed"
    assert had_room == {True, False}


def test_the_tile_touched_last_flips_where_it_lies(player, page, plan):
    player.place("P5", plan["P5"])
    player.place("L5", plan["L5"])
    expect(page.locator("[data-flip]")).to_have_attribute("data-flip", "L5")
    button = centre(page.locator("[data-flip]"))
    player.fingers.tap(button)
    assert shape_of(player.squares("L5")) == SQUARES.posed(shape_of(plan["L5"]), 4)
    assert player.state("L5") == "loose"
    player.fingers.tap(button)
    assert (player.state("L5"), lies_on(player, "L5", plan["L5"])) == ("placed", True)
    player.lay("P5", plan["P5"])
    expect(page.locator("[data-flip]")).to_have_attribute("data-flip", "P5")


def test_lifting_the_tile_in_the_way_places_the_others_with_no_request(player, page, plan):
    player.orient("I3", plan["I3"])
    player.lay("I3", player.cells()[6:9])
    for name in ("L5", "P5"):
        player.orient(name, plan[name])
        player.lay(name, plan[name])
    assert [player.state(name) for name in plan] == ["loose", "placed", "loose"]
    on_top = "([x, y]) => document.elementFromPoint(x, y).closest('[data-tile]').dataset.tile"
    assert page.evaluate(on_top, min(player.squares("I3"))) == "I3"  # though wholly covered

    before = page.evaluate("requests")
    start = min(player.squares("I3"))
    player.fingers.down(start)
    player.fingers.move(min(plan["I3"]))
    assert player.state("L5") == player.state("P5") == "placed"
    assert (page.locator(".hatch").count(), page.evaluate("requests")) == (0, before)
    player.fingers.up()
    expect(page.locator("[data-score]")).to_have_attribute("data-score", "1")


def test_a_loose_tile_stays_on_a_screen_that_shrinks(player, page, plan):
    player.orient("L5", on_its_side(plan["L5"]))
    player.lay("L5", [Point(250, 640)])
    player.resize(320, 568)
    assert player.state("L5") == "loose"
    assert all(15 < x < 305 and y < 553 for x, y in player.squares("L5"))
    expect(page.get_by_role("log")).to_contain_text("Tile L5")


def on_its_side(points):
    return [Point(-y, x) for x, y in points]


def test_two_fingers_take_a_tile_from_the_tray_to_its_place_in_one_movement(player, server):
    player.open(f"{server.url}?mode=solo&puzzles=5&level=hard&seed=twist")
    player.advance()
    fingers, twists = player.fingers, []
    for name, target in player.plan().items():
        if shape_of(target) not in (
            SQUARES.posed(shape_of(player.squares(name)), n) for n in range(4)
        ):
            player.tap(f"[data-flip={name}]")
        shape = shape_of(player.squares(name))
        quarters = next(n for n in (0, 1, -1, 2) if SQUARES.posed(shape, n % 4) == shape_of(target))
        twists.append(quarters)
        player.carry(name, [middle_of(player.cells())])
        x, y = fingers.touching[0]
        fingers.down(Point(x + 110, y), finger=1)
        fingers.twist(90 * quarters + 25)
        fingers.up(1)
        squares = player.squares(name)
        assert shape_of(squares) == shape_of(target)
        drawn, goal = middle_of(squares), middle_of(target)
        fingers.move(Point(x + goal.x - drawn.x, y + goal.y - drawn.y))
        fingers.up()
    assert {1, -1} <= set(twists)
    expect(player.page.locator("[data-score]")).to_have_attribute("data-score", "1")


def test_two_fingers_twist_a_tile_that_lies_and_two_hands_drag_two(player, fingers, plan):
    player.place("I3", plan["I3"])
    left, middle, right = plan["I3"]
    fingers.down(middle)
    fingers.down(right, finger=1)
    fingers.twist(80)
    fingers.up()
    fingers.up(1)
    assert lies_on(
        player, "I3", [Point(middle.x, middle.y + way * dist(left, middle)) for way in (-1, 0, 1)]
    )

    for name in ("L5", "P5"):
        player.orient(name, plan[name])
    for finger, name in enumerate(("L5", "P5")):
        player.carry(name, plan[name], finger=finger)
    for finger, name in enumerate(("L5", "P5")):
        fingers.up(finger)
        assert lies_on(player, name, plan[name])


def test_one_hand_steadies_a_tile_while_another_pulls_the_next_away(player, fingers, plan):
    for name in ("L5", "P5"):
        player.place(name, plan[name])
    fingers.down(plan["L5"][3])
    fingers.down(plan["P5"][2], finger=1)
    fingers.move(Point(900, 200), finger=1, steps=20)
    fingers.up(1)
    fingers.up()
    assert (player.state("P5"), lies_on(player, "L5", plan["L5"])) == ("waiting", True)


def test_a_square_tile_stays_put_and_leaves_the_flip_button_to_another(player, server, page):
    player.open(f"{server.url}?mode=solo&puzzle=I2-O4-L4_xxxx.xxxo.xxxo")
    player.advance()
    plan = player.plan()
    for name in ("L4", "O4"):
        player.place(name, plan[name])
    player.fingers.tap(plan["O4"][0])
    assert (player.state("O4"), lies_on(player, "O4", plan["O4"])) == ("placed", True)
    expect(page.locator("[data-flip]")).to_have_attribute("data-flip", "L4")


def test_the_wheel_turns_both_ways_and_the_right_button_flips(player, page, plan):
    player.place("L5", plan["L5"])
    for name in ("L5", "P5"):
        shape = shape_of(player.squares(name))
        page.mouse.move(*player.squares(name)[0])
        for delta, pose in [(100, 1), (-100, 0), (-100, 3), (100, 0)]:
            page.mouse.wheel(0, delta)
            assert shape_of(player.squares(name)) == SQUARES.posed(shape, pose)
        for pose in (4, 0):
            page.mouse.down(button="right")
            page.mouse.up(button="right")
            assert shape_of(player.squares(name)) == SQUARES.posed(shape, pose)
    assert (player.state("L5"), player.state("P5")) == ("placed", "waiting")


def test_taps_alone_and_the_keyboard_can_be_wrong_too(player, page, fingers, plan):
    player.tap("[data-tile=L5] [data-square]")
    player.orient("L5", on_its_side(plan["L5"]))
    fingers.tap(corner := player.cells()[0])
    assert (player.state("L5"), lies_on(player, "L5", [corner])) == ("loose", True)

    page.keyboard.press("Tab")  # the list of keys takes its room
    before = player.squares("L5")
    player.tile("L5").focus()
    for key in "rrrrff":
        page.keyboard.press(key)
        assert player.state("L5") != "waiting"
    assert lies_on(player, "L5", before)
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    assert lies_on(player, "L5", moved(before, 1))


@pytest.mark.usefixtures("plan")
def test_a_flat_finger_drags_and_a_hand_does_not(player, fingers):
    for name, width, state in [("L5", 104, "loose"), ("P5", 128, "loose"), ("I3", 300, "waiting")]:
        fingers.down(player.squares(name)[1], width=width)
        fingers.move(player.cells()[1], steps=3)
        fingers.up()
        assert player.state(name) == state
