"""The race: several hands on one screen."""

import re
import time
from math import dist

import pytest
from playwright.sync_api import expect

from harness.fingers import Point, centre
from harness.player import middle_of, pitch, shape_of
from ubongo.tiling.grids import SQUARES

FOUR = "?mode=table&players=A,B,C,D&seconds=600&scoring=no-luck&seed=race"
SEATS = (1, 2, 3, 4)


@pytest.fixture
def plans(player, server):
    player.open(f"{server.url}{FOUR}&level=kids")
    player.advance()
    return {seat: list(player.plan(seat).items()) for seat in SEATS}


def hold(player, seat, name, target):
    """Each seat has the finger of its own number."""
    player.orient(name, target, seat)
    player.carry(name, target, seat, finger=seat)


def is_at(player, seat, name, target):
    return dist(middle_of(player.squares(name, seat)), middle_of(target)) < 5


def test_a_whole_game_with_four_touches_down_at_once(player, server, fingers):
    player.open(f"{server.url}{FOUR}&level=kids&rounds=3")
    for number in range(1, 4):
        player.advance()
        assert (player.round, player.seats()) == (number, [3, 4, 1, 2])
        plans = [player.plan(seat).items() for seat in SEATS]
        for tiles in zip(*plans, strict=True):
            for seat, tile in zip(SEATS, tiles, strict=True):
                hold(player, seat, *tile)
            assert len(fingers.touching) == 4
            for seat in (3, 1, 4, 2):
                fingers.up(seat)
                player.cells()  # a frame passes, so that no two times are equal
        player.wait_for("waiting")
    assert player.advance() == "over"
    assert player.scores() == {3: 12, 1: 9, 4: 6, 2: 3}


def test_two_finishes_in_one_frame_rank_by_their_input_times(player, page, fingers, plans):
    for seat in (1, 3):
        player.place(*plans[seat][0], seat)
    for seat in (1, 3):
        hold(player, seat, *plans[seat][1])
    now = time.time()
    fingers.up(1, now)
    fingers.up(3, now - 0.005)
    expect(page.locator("[data-seat='3'] .medal")).to_have_text("1")
    expect(page.locator("[data-seat='1'] .medal")).to_have_text("2")
    assert player.phase == "solving"


def test_taps_a_finish_and_the_pause_button_disturb_no_drag(player, page, fingers, plans):
    held = {seat: plans[seat][0] for seat in (1, 4)}
    for seat, tile in held.items():
        hold(player, seat, *tile)
    name = plans[3][0][0]
    shape = shape_of(player.squares(name, 3))
    player.tap(f"[data-seat='3'] [data-tile={name}] [data-square]", finger=5)
    assert shape_of(player.squares(name, 3)) == SQUARES.posed(shape, 1)
    player.solve(2)
    expect(page.locator("[data-seat='2'] .medal")).to_have_text("1")
    player.tap("[aria-label=Pause]", finger=5)
    for seat, (name, target) in held.items():
        assert is_at(player, seat, name, target)
        fingers.up(seat)
        expect(player.tile(name, seat)).to_have_attribute("data-placed", "")


@pytest.mark.parametrize("mishap", ["cancel", "rotation"])
def test_a_lost_touch_puts_the_tile_back_and_keeps_the_position(player, fingers, plans, mishap):
    for seat in (1, 3):
        player.place(*plans[seat][0], seat)
    player.carry(plans[1][0][0], [Point(450, 640)], 1, finger=1)
    hold(player, 3, *plans[3][1])
    if mishap == "cancel":
        fingers.cancel()
    else:
        player.resize(820, 1180)
        for finger in (1, 3):
            fingers.up(finger)
        player.resize(1180, 820)
    for seat in (1, 3):
        assert is_at(player, seat, *plans[seat][0])
        expect(player.tile(plans[seat][1][0], seat)).not_to_have_attribute("data-placed", "")
        player.place(*plans[seat][1], seat)


def test_a_resting_palm_neither_blocks_nor_steals(player, fingers, plans):
    name, target = plans[1][0]
    fingers.down(Point(40, 790), finger=7)
    player.orient(name, target, 1)
    fingers.down(player.squares(name, 1)[0], finger=8)
    player.carry(name, target, 1, finger=1)
    fingers.down(player.squares(name, 1)[0], finger=9, width=250)
    fingers.move(Point(300, 790), finger=9, steps=3)
    fingers.move(Point(500, 790), finger=8, steps=3)
    for finger in (8, 9):
        fingers.up(finger)
    assert is_at(player, 1, name, target)
    fingers.up(1)
    expect(player.tile(name, 1)).to_have_attribute("data-placed", "")


def test_only_a_clean_tap_clears_a_seat_and_only_that_seat(player, page, fingers, plans):
    for seat in (1, 3):
        player.place(*plans[seat][0], seat)
    name = plans[3][0][0]
    button = centre(page.locator("[data-seat='3'] [data-action=clear]"))
    beside = Point(button.x + 70, button.y + 5)

    def palm():
        fingers.tap(button, width=250)

    def brush():
        fingers.down(Point(button.x - 15, button.y))
        fingers.move(Point(button.x + 15, button.y), steps=2)
        fingers.up()

    def two_folds():
        fingers.down(button)
        fingers.tap(beside, finger=1)
        fingers.up()

    def rest():
        # The page ignores the time of a touch that claims to be older than the page itself.
        page.wait_for_function("() => performance.now() > 2000")
        fingers.down(button, seconds=time.time() - 1.5)
        fingers.up()

    for sleeve in (palm, brush, two_folds, rest):
        sleeve()
        player.tap(f"[data-seat='2'] [data-tile={plans[2][0][0]}] [data-square]")  # a later move
        assert player.state(name, 3) == "placed", sleeve.__name__
    fingers.tap(button, width=104)
    expect(player.tile(name, 3)).not_to_have_attribute("data-placed", "")
    assert player.state(plans[1][0][0], 1) == "placed"


def test_a_tile_stays_in_its_seat_and_one_touch_quits_nothing(player, page, fingers, plans):
    name = plans[1][0][0]
    box = page.locator("[data-seat='1']").bounding_box()
    fingers.down(player.squares(name, 1)[0])
    fingers.move(centre(page.locator("[data-seat='4']")), steps=3)
    assert all(at.x < box["x"] + box["width"] and at.y > box["y"] for at in player.squares(name, 1))
    fingers.up()

    player.tap("[aria-label=Pause]")
    player.wait_for("waiting")
    fingers.down(Point(40, 790), finger=7)  # browsers withhold clicks while it rests
    player.tap(".panel .actions button")
    expect(page.get_by_role("heading", name="End this puzzle for everybody?")).to_be_visible()
    expect(page.get_by_text("Still solving: A, B, C, D.")).to_be_visible()
    fingers.up(7)
    for name in ("Back", "Menu", "Back", "Continue", "Pause"):
        player.press(name)
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    player.press("Menu")
    expect(page.get_by_role("heading", name="Leave the match?")).to_be_visible()
    player.confirm("Leave")
    player.wait_for("menu")


def test_four_hard_boards_have_cells_of_forty_pixels(player, server):
    player.open(f"{server.url}{FOUR}&level=hard")
    player.advance()
    for size in [(1180, 820), (820, 1180)]:
        player.resize(*size)
        assert min(pitch(player.cells(seat)) for seat in SEATS) >= 40


def test_one_person_watches_the_bots_in_small(player, server):
    player.open(
        f"{server.url}?mode=table&players=A,bot:easy,bot:hard&level=kids,expert,hard&seed=1"
    )
    player.advance()
    assert pitch(player.cells(1)) >= 60 > 2 * pitch(player.cells(2))


def test_people_get_the_room_and_each_timed_one_a_large_countdown(player, server, page):
    player.open(
        f"{server.url}?mode=table&players=A,bot:easy,B,bot:easy&seconds=600,60,300,60&seed=1"
    )
    player.advance()
    assert min(pitch(player.cells(seat)) for seat in (1, 3)) >= 44
    assert max(pitch(player.cells(seat)) for seat in (2, 4)) < 35
    for seat, minutes in [(0, "(10|9):"), (2, "(5|4):")]:
        clock = page.locator(f".place.seat-{seat}").get_by_role("timer")
        expect(clock).to_have_text(re.compile(f"^{minutes}"))
        assert clock.bounding_box()["height"] > 36
    expect(page.get_by_role("timer")).to_have_count(2)


def test_a_teammates_hint_does_not_move_the_board_under_a_held_tile(player, server, page):
    player.open(f"{server.url}?mode=table&contest=team&players=A,B&level=kids,easy&seconds=600")
    player.advance()
    player.solve(1)
    name, target = next(iter(player.plan(2).items()))
    cells = player.cells(2)
    hold(player, 2, name, target)
    player.tap("[data-action=hint]", finger=1)
    expect(page.locator("[data-seat='2']")).to_have_attribute("data-reason", re.compile("."))
    assert player.cells(2) == cells
    player.fingers.up(2)
    expect(player.tile(name, 2)).to_have_attribute("data-placed", "")
    expect(page.locator("[data-seat='2'] .bubble")).to_be_visible()
