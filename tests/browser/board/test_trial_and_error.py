"""Plays as a person does: with no solution in hand, laying tiles down first and thinking after."""

from collections import Counter
from math import dist
from random import Random

import pytest
from playwright.sync_api import expect

from harness.fingers import Point
from harness.player import middle_of, pitch, shape_of
from ubongo.tiling.grids import SQUARES
from ubongo.tiling.shapes import shifted

TILES = """(seat) => Object.fromEntries([...seat.querySelectorAll("[data-tile]")].map((tile) => {
  const home = seat.getBoundingClientRect();
  const boxes = [...tile.querySelectorAll("[data-square]")].map((at) => at.getBoundingClientRect());
  const squares = boxes.map(({ x, y, width }) => [x + width / 2, y + width / 2]);
  return [tile.dataset.tile, {
    squares,
    seen: squares.filter((at) => tile.contains(
      document.elementsFromPoint(...at).find((each) => !each.matches(".hurry")))),
    inside: boxes.every(({ left, top, right, bottom }) => left > home.left - 1 &&
      top > home.top - 1 && right < home.right + 1 && bottom < home.bottom + 1),
    marks: ["placed", "loose"].filter((mark) => mark in tile.dataset),
  }];
}))"""
# A solved board stays for a moment only, which a slow machine could miss.
HOLD_THE_SHOW = "() => { window.setTimeout = () => 0; }"


class Beginner:
    """Sees only where one tile at a time could go, and never whether the rest will fit."""

    def __init__(self, player, seat, random, done):
        self.player, self.seat, self.random, self.done = player, seat, random, done
        self.area = player.page.locator(f"[data-seat='{seat}']")
        cells = player.cells(seat)
        self.cell, self.origin = pitch(cells), cells[0]
        self.outline = self.on_grid(cells)
        self.shapes = {name: shape_of(player.squares(name, seat)) for name in player.tiles(seat)}
        waiting = [at for name in self.shapes for at in player.squares(name, seat)]
        self.far_in_the_tray = max(waiting, key=lambda at: dist(at, middle_of(cells)))
        self.kept = {}

    def on_grid(self, points):
        x, y = self.origin
        return frozenset(
            (round((b - y) / self.cell), round((a - x) / self.cell)) for a, b in points
        )

    def on_screen(self, cells):
        x, y = self.origin
        return [Point(x + column * self.cell, y + row * self.cell) for row, column in cells]

    def squares(self, name):
        return self.player.squares(name, self.seat)

    def search(self, names):
        name, *rest = names
        free = self.outline.difference(*self.kept.values())
        guesses = sorted(
            sorted(cells)
            for way in SQUARES.orientations(self.shapes[name])
            for row, column in free
            if (cells := shifted(way, (row - min(way)[0], column - min(way)[1]))) <= free
        )
        for guess in self.random.sample(guesses, len(guesses)):
            if leaves_a_lone_cell(free.difference(guess)):
                continue
            self.work_towards(name, frozenset(guess), is_last=not rest)
            self.kept[name] = frozenset(guess)
            if not rest or self.search(rest):
                return True
            del self.kept[name]
        self.back_out(name)
        return False

    def heap_and_clear(self):
        """The first try: everything onto the board as it comes."""
        for name in self.shapes:
            self.drop(name, self.on_screen([self.random.choice(sorted(self.outline))]))
        self.player.tap(f"[data-seat='{self.seat}'] [data-action=clear]")
        expect(self.area.locator("[data-placed], [data-loose]")).to_have_count(0)
        self.done["clear"] += 1

    def back_out(self, name):
        if self.player.state(name, self.seat) != "waiting":
            self.player.fingers.down(self.in_sight(name)[0])
            self.player.fingers.move(self.far_in_the_tray)
            self.player.fingers.up()
            assert self.player.state(name, self.seat) == "waiting"

    def work_towards(self, name, guess, is_last):
        """Lays the tile down as it comes, turns and flips it there, and slides it home."""
        wanted = SQUARES.normalised(guess)

        def is_over():
            return is_last and not self.area.locator(f"[data-tile={name}][tabindex]").count()

        if self.player.state(name, self.seat) == "waiting":
            self.drop(name, self.on_screen([self.random.choice(sorted(self.outline))]))
        while not is_over() and (shape := shape_of(self.squares(name))) != wanted:
            if wanted in (SQUARES.posed(shape, turns) for turns in range(4)):
                self.player.fingers.tap(self.random.choice(self.in_sight(name)))
                self.done["turn"] += 1
                expected = SQUARES.posed(shape, 1)
            else:
                if not self.area.locator(f"[data-flip={name}]").count():
                    self.drop(name, self.squares(name))
                self.player.tap(f"[data-seat='{self.seat}'] [data-flip={name}]")
                self.done["flip"] += 1
                expected = SQUARES.posed(shape, 4)
            assert shape_of(self.squares(name)) == expected
            self.look(name)
        if not is_over() and self.on_grid(self.squares(name)) != guess:
            self.drop(name, self.on_screen(guess))
            self.done["slide"] += 1
            assert self.on_grid(self.squares(name)) == guess

    def in_sight(self, name):
        return [Point(*at) for at in self.area.evaluate(TILES)[name]["seen"]]

    def drop(self, name, target):
        """One movement, aimed by the finger alone, and up to a third of a cell off."""
        fingers, squares = self.player.fingers, self.squares(name)
        grip, middle = self.random.choice(self.in_sight(name)), middle_of(squares)
        grown = self.cell / pitch(squares)
        x, y = (
            goal + (held - centre) * grown + self.random.uniform(-1, 1) * self.cell / 3
            for goal, held, centre in zip(middle_of(target), grip, middle, strict=True)
        )
        fingers.down(grip, width=self.random.choice([30, 110]))
        fingers.move(Point(grip.x + 30, grip.y))
        fingers.move(Point(x, y))
        let_go = middle_of(self.squares(name))
        fingers.up()
        assert dist(middle_of(self.squares(name)), let_go) <= self.cell
        self.look(name)

    def look(self, name):
        """The tile touched last lies on top, so it is placed exactly if all under it is free."""
        # The engine's answer says which tile comes up from under which.
        expect(self.area.locator("[aria-busy]")).to_have_count(0)
        tiles = self.area.evaluate(TILES)
        assert all(tile["seen"] and tile["inside"] for tile in tiles.values()), tiles
        own = tiles.pop(name)
        cells = self.on_grid(own["squares"])
        lying = [self.on_grid(tile["squares"]) for tile in tiles.values() if tile["marks"]]
        overlaps, sticks_out = any(cells & other for other in lying), not cells <= self.outline
        assert own["marks"] == ["loose" if overlaps or sticks_out else "placed"]
        self.done.update({"overlap": overlaps, "stick out": sticks_out})


def leaves_a_lone_cell(free):
    return any(free.isdisjoint([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]) for r, c in free)


@pytest.mark.browser_context_args(reduced_motion="reduce")
@pytest.mark.parametrize(
    ("size", "query", "seat"),
    [
        pytest.param((1180, 820), "mode=table&players=A&level=hard", 1, id="tablet"),
        pytest.param((390, 780), "mode=table&players=A&level=easy", 1, id="phone"),
        pytest.param((1180, 820), "mode=table&players=A,B,C,D&level=easy", 3, id="far seat"),
    ],
)
def test_trial_and_error_solves_every_puzzle(player, server, page, size, query, seat, is_wide):
    random, done = Random(query), Counter()
    player.resize(*size)
    for seed in range(3 if is_wide else 1):
        player.open(f"{server.url}?{query}&seconds=0&seed={seed}")
        player.advance()
        page.evaluate(HOLD_THE_SHOW)
        beginner = Beginner(player, seat, random, done)
        beginner.heap_and_clear()
        assert beginner.search(sorted(beginner.shapes, key=lambda n: -len(beginner.shapes[n])))
        expect(page.get_by_role("log")).to_contain_text("Ubongo!")
    assert set(+done) == {"stick out", "overlap", "turn", "flip", "slide", "clear"}
