"""Plays blocks by touch, through the public attributes alone."""

from collections.abc import Iterator
from typing import NamedTuple

from ubongo import Puzzle, solutions
from ubongo.tiling.drawing import from_picture
from ubongo.tiling.grids import BLOCKS
from ubongo.tiling.shapes import Cell, Shape
from ubongo.tiling.validation import tiles_from

from .fingers import Point
from .player import HAS_HAPPENED, WATCH_FOR_LANDING, WATCH_FOR_MOVING_ON, Player, _area, _tile


class Place(NamedTuple):
    """A block's name, and the cubes that it is to fill."""

    name: str
    cubes: Shape


class BlockPlayer(Player):
    """A person at a page with blocks. The methods that read flat shapes do not apply here."""

    def floor(self, seat: int | None = None) -> dict[Cell, Point]:
        """Return the middle of each floor cell on the screen, by its row and column."""
        cells = self._attributes(f"{_area(seat)} [data-cell]", "data-cell")
        return dict(zip(map(_numbers, cells), self.cells(seat), strict=True))

    def tops(self, name: str, seat: int | None = None) -> dict[Cell, Point]:
        """Return the middle of each top face of a block that is in sight, by its cube."""
        middles = self.squares(name, seat)
        cubes = self._attributes(f"{_tile(name, seat)} [data-square]", "data-square")
        return dict(zip(map(_numbers, cubes), middles, strict=True))

    def shape(self, name: str, seat: int | None = None) -> Shape:
        """Return a block's cubes as it is turned now."""
        return from_picture(self._attributes(_tile(name, seat), "data-shape")[0], BLOCKS)

    def spot(self, name: str, seat: int | None = None) -> Cell | None:
        """Return the lowest corner of a block's box, or None if it is not on the board."""
        [spot] = self._attributes(_tile(name, seat), "data-spot")
        return _numbers(spot) if spot else None

    def ghost(self, seat: int | None = None) -> Cell | None:
        """Return where the held block would land, once the page has followed the finger."""
        self.cells(seat)
        spots = self._attributes(f"{_area(seat)} [data-ghost]", "data-spot")
        return _numbers(spots[0]) if spots else None

    def answers(self, seat: int | None = None) -> Iterator[list[Place]]:
        """Yield every solution of a seat's puzzle, with each block after those that hold it up."""
        outline = BLOCKS.outline_on(frozenset(self.floor(seat)))
        puzzle = Puzzle(outline, tiles_from(self.tiles(seat), BLOCKS), self._twist(seat) or "none")
        for solution in solutions(puzzle):
            places = [Place(tile.name, frozenset(cubes)) for tile, cubes in solution]
            yield sorted(places, key=lambda place: BLOCKS.spot(place.cubes)[2])

    def pose(self, place: Place, seat: int | None = None) -> None:
        """Pick a block's side and turn the block, until it has the shape of its place."""
        name, wanted = place.name, at_origin(place.cubes)
        if not self._is_on_side(name, wanted, seat):
            self._pick_side(name, wanted, seat)
        for _ in range(BLOCKS.turns):
            if self.shape(name, seat) == wanted:
                return
            self.turn(name, seat)
        raise AssertionError(f"{name} does not turn to {BLOCKS.picture(wanted)}")

    def turn(self, name: str, seat: int | None = None) -> None:
        self.fingers.tap(self.squares(name, seat)[0], self._free_finger())

    def hold(self, place: Place, seat: int | None = None, finger: int = 0) -> None:
        """Drag one of a block's top faces to the floor cell that its cube belongs over."""
        (row, column, _), top = next(iter(self.tops(place.name, seat).items()))
        corner = BLOCKS.spot(place.cubes)
        cell = self.floor(seat)[corner[0] + row, corner[1] + column]
        self.fingers.down(top, finger)
        self.fingers.move(Point(top.x, top.y - 40), finger)  # further than a tap may slip
        self.fingers.move(cell, finger)

    def build(self, place: Place, seat: int | None = None, until_moved_on: bool = False) -> None:
        """Put a block in its place, and wait until it is there or else the page has moved on."""
        finger = self._free_finger()
        self.pose(place, seat)
        self.hold(place, seat, finger)
        assert self.ghost(seat) == BLOCKS.spot(place.cubes)
        if until_moved_on:
            self.page.evaluate(WATCH_FOR_MOVING_ON)
        else:
            self.page.evaluate(WATCH_FOR_LANDING, _tile(place.name, seat))
        self.fingers.up(finger)
        self._wait_until(HAS_HAPPENED)
        if not until_moved_on:
            self._wait_until("() => !document.querySelector('[data-tile][aria-busy]')")

    def solve(self, seat: int | None = None) -> None:
        """Fill the outline. With no seat named, also wait until the page has left `solving`."""
        self.wait_for("solving")
        *first, last = next(self.answers(seat))
        for place in first:
            self.build(place, seat)
        self.build(last, seat, until_moved_on=seat is None)

    def _is_on_side(self, name: str, wanted: Shape, seat: int | None) -> bool:
        return wanted in BLOCKS.orientations(self.shape(name, seat), BLOCKS.same_side(0))

    def _pick_side(self, name: str, wanted: Shape, seat: int | None) -> None:
        """Try each of a block's side buttons, after a tap on the block if they are not on show."""
        buttons = f'{_area(seat)} [data-flip="{name}"]'
        if not self._centres(buttons):
            self.turn(name, seat)
        for button in self._centres(buttons):
            self.fingers.tap(button, self._free_finger())
            self.squares(name, seat)
            if self._is_on_side(name, wanted, seat):
                return
        raise AssertionError(f"no button puts {name} on the side of {BLOCKS.picture(wanted)}")


def at_origin(cubes: Shape) -> Shape:
    """Return a shape moved so that the lowest corner of its box is at the origin."""
    top, left, bottom = BLOCKS.spot(cubes)
    return frozenset((row - top, column - left, layer - bottom) for row, column, layer in cubes)


def _numbers(text: str) -> Cell:
    row, column, *layer = map(int, text.split(","))
    return (row, column, *layer)
