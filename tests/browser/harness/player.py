"""Plays the game by touch, as a person would.

Shapes are read as they lie on the screen, so a seat that is turned round needs no special care.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import cache
from itertools import combinations
from math import dist
from statistics import fmean
from typing import Any

from playwright.sync_api import Error, Locator, Page

from ubongo import Puzzle, solutions
from ubongo.tiling.grids import FLAT_GRIDS, SQUARES, FlatGrid
from ubongo.tiling.shapes import Cell, Shape
from ubongo.tiling.validation import tiles_from

from .buttons import try_to_press
from .fingers import Fingers, Point, Pointers, centre
from .players import REMOVE_CAT_AND_BEAR

Plan = dict[str, list[Point]]  # for each tile, the centres of the cells that it is to cover

# A touch reaches the page with the next real frame, which a test's false clock knows nothing of.
KEEP_REAL_FRAMES = "window.realFrame = requestAnimationFrame.bind(window)"
# With motion reduced, the die and a solved board stand still for a moment. This lets `wait_for` end
# that moment early. Longer timers, and all those of a test's false clock, run their course.
NOTE_PAUSES = """{
  const [set, clear, pauses] = [setTimeout, clearTimeout, new Map()];
  window.clearTimeout = (id) => (pauses.delete(id), clear(id));
  window.setTimeout = (action, ms, ...rest) => {
    if (!(ms > 250 && ms <= 500)) return set(action, ms, ...rest);
    const end = () => (pauses.delete(id), clear(id), action(...rest));
    const id = set(end, ms);
    pauses.set(id, end);
    return id;
  };
  window.endPause = () => [...pauses.values()].at(-1)?.();
}"""
# Counts the requests that the engine has yet to answer, in `unanswered`.
COUNT_QUESTIONS = """{
  window.unanswered = 0;
  const waiting = [];
  window.answered = () => unanswered && new Promise((resolve) => waiting.push(resolve));
  window.Worker = class extends Worker {
    constructor(...details) {
      super(...details);
      this.addEventListener("message", ({ data }) => {
        unanswered -= data.type === "reply";
        if (!unanswered) for (const resolve of waiting.splice(0)) resolve();
      });
    }
    postMessage(message) {
      unanswered += message.type === "ask";
      super.postMessage(message);
    }
  };
}"""
HAS_A_RECORDED_RUN = """() => Object.values(localStorage).join().includes('"runs":[{')"""
ENGINE_HAS_ANSWERED = """async () => {
  do await new Promise(realFrame); while (unanswered);
  await new Promise(realFrame);
}"""
# Returns a condition's first true value, or null if there is none within about a second.
POLL_BRIEFLY = """async (arg) => {
  for (let frames = 0; frames < 60; frames++) {
    const value = (%s)(arg);
    if (value) return value;
    await new Promise(window.realFrame ?? requestAnimationFrame);
  }
  return null;
}"""
IS_VISIBLE = """(selector) => {
  const element = document.querySelector(selector);
  const box = element?.getBoundingClientRect();
  return box?.width > 0 && box.height > 0 && getComputedStyle(element).visibility === "visible";
}"""
COUNT_CORNERS = "() => document.querySelector('[data-cell]')?.points.length"
ATTRIBUTES = """([selector, name]) =>
  [...document.querySelectorAll(selector)].map((element) => element.getAttribute(name))"""
ENGINE_IS = "(state) => document.documentElement.dataset.engine === state"
# After a tap on a card, the address has no id until the engine has said which game opens.
GAME_IS_NAMED = "() => location.hash !== '#game='"
PHASE_AMONG = """(phases) => {
  const { phase } = document.documentElement.dataset;
  if (phases.includes(phase)) return phase;
  if (phase === "rolling") window.endPause?.();
}"""
# Waits for the animations that move these elements, then gives the elements' centres.
SETTLED_CENTRES = """async (selector) => {
  const all = () => [...document.querySelectorAll(selector)];
  const moving = () => document.getAnimations().filter(({ effect, playState }) =>
    playState === "running" && effect.getComputedTiming().endTime < 3000 &&
    all().some((element) => effect.target?.contains(element)));
  await new Promise(window.realFrame ?? requestAnimationFrame);
  while (moving().length) await Promise.allSettled(moving().map((each) => each.finished));
  return all().map((element) => {
    const box = element.getBoundingClientRect();
    if (!element.points) return [box.x + box.width / 2, box.y + box.height / 2];
    const corners = [...element.points].map((each) => each.matrixTransform(element.getScreenCTM()));
    const mean = (axis) => corners.reduce((sum, each) => sum + each[axis], 0) / corners.length;
    return [mean("x"), mean("y")];
  });
}"""
# Each of these two sets `hasHappened`, which says whether the awaited change has happened. They
# remember what they saw, because a short phase may be over before we look.
WATCH_FOR_MOVING_ON = """() => {
  const html = document.documentElement;
  const [phase, button] = [html.dataset.phase, document.querySelector("[data-action=next]")];
  const screen = () => button?.parentElement?.textContent;
  const before = screen();
  let left = false;
  const observer = new MutationObserver((changes) => {
    left = html.dataset.phase !== phase || changes.some(({ oldValue }) => oldValue !== phase);
    if (left) observer.disconnect();
  });
  observer.observe(html, { attributeFilter: ["data-phase"], attributeOldValue: true });
  const replaced = () => !button?.isConnected || screen() !== before;
  window.hasHappened = () => left || (phase === "waiting" && replaced());
}"""
WATCH_FOR_LANDING = """(selector) => {
  const tile = document.querySelector(selector);
  let landed = false;
  const observer = new MutationObserver(() => (landed ||= tile.hasAttribute("data-placed")));
  observer.observe(tile, { attributeFilter: ["data-placed"] });
  window.hasHappened = () => landed || !tile.isConnected || tile.hasAttribute("data-placed");
}"""
# The watcher is deleted, or it would keep the old screen in the page's memory.
HAS_HAPPENED = "() => window.hasHappened() && delete window.hasHappened"
RESTING = ("menu", "waiting", "solving", "over")
MOST_CORRECTIONS = 6
CLOSE_ENOUGH = 4  # pixels
SLIP = 30  # a finger that moves this many pixels is dragging, and not tapping


class Player:
    """A person at one page. Seats count from 1, and may be left out if only one board shows."""

    def __init__(self, page: Page, fingers: Pointers | None = None) -> None:
        self.page = page
        self.fingers = fingers or Fingers(page)

    def open(self, address: str) -> None:
        """Go to an address, and wait until the engine is ready."""
        self.page.goto(address)
        self._wait_until(ENGINE_IS, "ready", timeout=60_000)

    @property
    def phase(self) -> str | None:
        return self.page.get_attribute("html", "data-phase")

    @property
    def round(self) -> int:
        return int(self.page.get_attribute("html", "data-round") or 0)

    def wait_for(self, *phases: str) -> str:
        """Wait until the page is in any of these phases, and return that phase."""
        return str(self._wait_until(PHASE_AMONG, list(phases)))

    def seats(self) -> list[int]:
        """Return the numbers of the seats whose boards are on the screen."""
        return [int(seat) for seat in self._attributes("[data-seat]", "data-seat")]

    def scores(self) -> dict[int, int]:
        """Return the score that the page shows for each seat."""
        totals = "[data-player][data-score]"
        players, scores = (self._attributes(totals, name) for name in ("data-player", "data-score"))
        return dict(zip(map(int, players), map(int, scores), strict=True))

    def tiles(self, seat: int | None = None) -> list[str]:
        """Return the names of a seat's tiles."""
        return self._attributes(f"{_area(seat)} [data-tile]", "data-tile")

    def tile(self, name: str, seat: int | None = None) -> Locator:
        return self.page.locator(_tile(name, seat))

    def state(self, name: str, seat: int | None = None) -> str:
        """Wait until a tile has come to rest, and return "placed", "loose" or "waiting"."""
        self.squares(name, seat)
        marked = (
            state
            for state in ("placed", "loose")
            if self._attributes(f"{_tile(name, seat)}[data-{state}]", "data-tile")
        )
        return next(marked, "waiting")

    @property
    def grid(self) -> FlatGrid:
        """Return the grid of the puzzle on the screen, told by the corners of a cell."""
        corners = self.page.evaluate(COUNT_CORNERS)
        if not corners:
            self.page.locator("[data-cell]").first.wait_for()
            corners = self.page.evaluate(COUNT_CORNERS)
        return next(grid for grid in FLAT_GRIDS.values() if len(grid.polygons[0]) == corners)

    def cells(self, seat: int | None = None) -> list[Point]:
        """Return the centres of the cells of a seat's outline."""
        return self._centres(f"{_area(seat)} [data-cell]")

    def squares(self, name: str, seat: int | None = None) -> list[Point]:
        """Return the centres of a tile's squares, once the tile has come to rest."""
        return self._centres(f"{_tile(name, seat)} [data-square]")

    def tap(self, selector: str, finger: int = 0) -> None:
        """Tap the first element that matches a selector, once it is there and has come to rest."""
        self._wait_until(IS_VISIBLE, selector)
        self.fingers.tap(self._centres(selector)[0], finger)

    def button(self, name: str) -> Locator:
        """Wait for the button with this name, or else one whose name begins so, and return it.

        The locator makes that choice anew each time it is used, because a name can grow while a
        test waits: "Calendar" becomes "Calendar, 1 day in a row" when the records arrive.
        """
        named = self.page.get_by_role("button", name=name, exact=True)
        page_without_named = self.page.locator("html").filter(has_not=named)
        beginning = re.compile(f"^{re.escape(name)}[ ,]")
        longer = page_without_named.get_by_role("button", name=beginning)
        button = named.or_(longer).first
        button.wait_for()
        return button

    def press(self, name: str) -> None:
        """Tap the button that `button` names, once it is enabled, at rest and not covered."""
        if not try_to_press(self.page, self.fingers, name):
            self.button(name).tap()

    def confirm(self, name: str) -> None:
        """Answer a question. The name must match exactly, since "Delete" begins other names too."""
        self.page.get_by_role("button", name=name, exact=True).tap()

    def start(self, name: str) -> None:
        """Press a button that starts a game, and skip the lesson that each newcomer gets first."""
        self.press(name)
        self._wait_until(GAME_IS_NAMED)
        self.skip_lessons()

    def skip_lessons(self) -> None:
        """Skip the lesson for each of its pupils, if it is on show."""
        while self.page.evaluate("location.hash") == "#lesson":
            self.press("Skip")
            self._wait_until(GAME_IS_NAMED)

    def pick(self, game: str, **options: str) -> None:
        """Choose a solo game by its card, and an option in each list that is named."""
        self.page.get_by_role("radio", name=game).tap()
        for name, option in options.items():
            self.page.get_by_role("combobox", name=name).select_option(option)

    def open_options(self, kind: str = "Quick") -> None:
        """Go from the home screen to all the options of a match of this kind."""
        self.press(kind)
        self.tap(".all-options")

    def wait_for_a_recorded_run(self) -> None:
        """Wait until a solo run is over and has entered a table of records."""
        self.wait_for("over")
        self.page.wait_for_function(HAS_A_RECORDED_RUN)

    def leave(self) -> None:
        """Go Back as far as the home screen."""
        while self.wait_for(*RESTING) and not self.page.locator(".home").count():
            self.back()

    def double_tap(self, button: Locator) -> None:
        """Tap a button, and 270 ms later whatever is there by then. This needs a false clock."""
        clock = self.page.clock
        button.tap(trial=True)
        at = centre(button)
        self.stop_the_clock()
        for pause in (270, 400):
            self.fingers.tap(at)
            self.page.evaluate(ENGINE_HAS_ANSWERED)
            clock.run_for(pause)
        clock.resume()

    def back(self) -> None:
        """Press the browser's Back button, and wait until the engine has answered."""
        self.page.go_back()
        self.page.evaluate(ENGINE_HAS_ANSWERED)

    def set_the_date(self, time: datetime | int) -> None:
        """Install a false clock, on which `wait_for` still ends the short pauses early."""
        self.page.clock.install(time=time)
        self.page.add_init_script(NOTE_PAUSES)

    def stop_the_clock(self) -> None:
        """Pause the false clock, one second from now."""
        in_a_second = "Date.now() / 1000 + 1"
        try:
            self.page.clock.pause_at(self.page.evaluate(in_a_second))
        except Error as error:
            if "to the past" not in error.message:
                raise
            # On a busy machine that moment has gone by. The clock has stopped all the same.
            self.page.clock.pause_at(self.page.evaluate(in_a_second))

    def store(self, site: str, entries: dict[str, str]) -> None:
        """Put keys and texts into the site's storage, as an earlier visit would have."""
        self.page.goto(f"{site}icon.svg")
        script = "(all) => all.forEach(([key, text]) => localStorage.setItem(key, text))"
        if any(key.startswith("person:") for key in entries):
            self.page.evaluate(REMOVE_CAT_AND_BEAR)
        self.page.evaluate(script, [[f"ubongo:/ubongo/:{k}", text] for k, text in entries.items()])

    def resize(self, width: int, height: int) -> None:
        """Change the size of the screen, and wait the two frames that the page needs to redraw."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.cells()
        self.cells()

    def next(self) -> None:
        """Tap the waiting screen's button, and wait until the page has moved on."""
        self.wait_for("waiting")
        self.page.evaluate(WATCH_FOR_MOVING_ON)
        self.tap("[data-action=next]")
        self._wait_until(HAS_HAPPENED)

    def advance(self) -> str:
        """Tap through the waiting screens until the phase is `solving` or `over`."""
        while (phase := self.wait_for("waiting", "solving", "over")) == "waiting":
            self.next()
        return phase

    def plans(self, seat: int | None = None, twist: str | None = None) -> Iterator[Plan]:
        """Yield every solution of a seat's puzzle, as places on the screen."""
        grid = self.grid
        cells = _on_grid(self.cells(seat), grid)
        puzzle = Puzzle(frozenset(cells), tiles_from(self.tiles(seat), grid), twist or "none")
        for solution in solutions(puzzle):
            yield {tile.name: [cells[cell] for cell in sorted(under)] for tile, under in solution}

    def plan(self, seat: int | None = None) -> Plan:
        """Return one solution of a seat's puzzle that respects the puzzle's twist."""
        return next(self.plans(seat, self._twist(seat)))

    def orient(self, name: str, target: Sequence[Point], seat: int | None = None) -> None:
        """Flip and turn a tile in the tray until it has the target's shape."""
        self._orient(name, target, seat, self.grid)

    def carry(
        self, name: str, target: Sequence[Point], seat: int | None = None, finger: int = 0
    ) -> None:
        """Pick a tile up and hold it over the target."""
        self._carry(name, self.squares(name, seat), target, seat, finger)

    def lay(self, name: str, target: Sequence[Point], seat: int | None = None) -> None:
        """Drag a tile to the target without turning it, whether or not it fits there.

        Wait for the engine's answer, because the page shows a move before it is judged and saved.
        """
        finger = self._free_finger()
        self.carry(name, target, seat, finger)
        self.fingers.up(finger)
        self.page.evaluate(ENGINE_HAS_ANSWERED)

    def place(self, name: str, target: Sequence[Point], seat: int | None = None) -> None:
        """Turn a tile to fit the target, drag it there, and wait until it counts as placed."""
        self._place_all({name: list(target)}, seat)

    def solve(self, seat: int | None = None) -> None:
        """Fill the outline. With no seat named, also wait until the page has left `solving`."""
        self.wait_for("solving")
        self._place_all(self.plan(seat), seat, until_moved_on=seat is None)

    def play_to_the_end(self) -> int:
        """Solve every puzzle of a hot-seat or solo game, and return how many there were."""
        solved = 0
        while self.advance() == "solving":
            self.solve()
            solved += 1
        return solved

    def _place_all(self, plan: Plan, seat: int | None, until_moved_on: bool = False) -> None:
        """Place each tile, and wait until the last has landed or else the page has moved on."""
        grid, finger = self.grid, self._free_finger()
        for count, (name, target) in enumerate(plan.items(), 1):
            squares = self._orient(name, target, seat, grid)
            self._carry(name, squares, target, seat, finger)
            if count < len(plan):
                self.fingers.up(finger)
        if until_moved_on:
            self.page.evaluate(WATCH_FOR_MOVING_ON)
        else:
            self.page.evaluate(WATCH_FOR_LANDING, _tile(name, seat))
        self.fingers.up(finger)
        self._wait_until(HAS_HAPPENED)

    def _orient(
        self, name: str, target: Sequence[Point], seat: int | None, grid: FlatGrid
    ) -> list[Point]:
        """Flip and turn a tile until it has the target's shape, and return where it then lies."""
        wanted = shape_of(target, grid)
        squares = self.squares(name, seat)
        if wanted not in grid.orientations(shape_of(squares, grid), grid.same_side(0)):
            self.tap(f'{_area(seat)} [data-flip="{name}"]', self._free_finger())
            squares = self.squares(name, seat)
        for _ in range(grid.turns):
            if shape_of(squares, grid) == wanted:
                return squares
            self.fingers.tap(_grip(squares), self._free_finger())
            squares = self.squares(name, seat)
        raise AssertionError(f"{name} does not turn to {grid.rows(wanted)}")

    def _carry(
        self,
        name: str,
        squares: Sequence[Point],
        target: Sequence[Point],
        seat: int | None,
        finger: int,
    ) -> None:
        """Pick up a tile that lies on `squares`, and steer until it is drawn over the target."""
        grip, middle, goal = _grip(squares), middle_of(squares), middle_of(target)
        # A tile grows round the finger to the size of the board's cells.
        growth = pitch(target) / pitch(squares) if len(target) == len(squares) > 1 else 1
        aim = Point(goal.x + (grip.x - middle.x) * growth, goal.y + (grip.y - middle.y) * growth)
        self.fingers.down(grip, finger)
        if dist(grip, aim) < SLIP:  # so short a move would be taken for a tap
            self.fingers.move(Point(grip.x + SLIP, grip.y), finger)
        for _ in range(MOST_CORRECTIONS):
            self.fingers.move(aim, finger)
            drawn = middle_of(self.squares(name, seat))
            if dist(drawn, goal) < CLOSE_ENOUGH:
                return
            aim = Point(aim.x + goal.x - drawn.x, aim.y + goal.y - drawn.y)
        raise AssertionError(f"{name} does not follow the finger to {goal}")

    def _twist(self, seat: int | None) -> str | None:
        """Return the name of the twist that a seat's board shows, if any."""
        return next(iter(self._attributes(f"{_area(seat)} [data-twist]", "data-twist")), None)

    def _wait_until(self, condition: str, arg: object = None, timeout: int = 30_000) -> Any:
        """Wait until a JavaScript function returns a true value, and return that value.

        Most waits are short, and one `evaluate` costs far less than Playwright's own wait. That
        takes over if the wait is long, or if the page loads again meanwhile.
        """
        with suppress(Error):
            if value := self.page.evaluate(POLL_BRIEFLY % condition, arg):
                return value
        return self.page.wait_for_function(condition, arg=arg, timeout=timeout).json_value()

    def _free_finger(self) -> int:
        return max(self.fingers.touching, default=-1) + 1

    def _centres(self, selector: str) -> list[Point]:
        return [Point(*at) for at in self.page.evaluate(SETTLED_CENTRES, selector)]

    def _attributes(self, selector: str, name: str) -> list[str]:
        return list(self.page.evaluate(ATTRIBUTES, [selector, name]))


def _area(seat: int | None) -> str:
    """Return the selector of a seat, or of any seat."""
    return "[data-seat]" if seat is None else f'[data-seat="{seat}"]'


def _tile(name: str, seat: int | None) -> str:
    return f'{_area(seat)} [data-tile="{name}"]'


@cache
def _centres_of(grid: FlatGrid) -> dict[Cell, Point]:
    """Return the centres of the cells near a grid's origin, in the grid's own units."""
    across, down = grid.step
    return {
        cell: middle_of([Point(x * across, y * down) for x, y in grid.corners(cell)])
        for cell in grid.cells_in(range(-12, 13), range(-20, 21))
    }


@cache
def _nearest_cell(grid: FlatGrid, x: float, y: float) -> Cell:
    """Return the cell whose centre is nearest to a point in the grid's own units."""
    centres = _centres_of(grid)
    return min(centres, key=lambda cell: dist(centres[cell], (x, y)))


def _on_grid(points: Sequence[Point], grid: FlatGrid) -> dict[Cell, Point]:
    """Return the cells of a grid whose centres lie as these points do, each with its point."""

    centres = _centres_of(grid)
    scale = pitch(points) / dist(centres[0, 0], centres[grid.neighbours((0, 0))[0]])
    for first in grid.cells_in(range(1), range(2)):
        (x, y), (left, top) = centres[first], points[0]
        wanted = [(x + (at.x - left) / scale, y + (at.y - top) / scale) for at in points]
        # Rounding makes the same few points come up again and again, so they can be cached.
        cells = [_nearest_cell(grid, round(at[0], 1), round(at[1], 1)) for at in wanted]
        if all(dist(centres[cell], at) < 0.25 for cell, at in zip(cells, wanted, strict=True)):
            break
    down, across = grid.spot(frozenset(cells))
    return {(r - down, c - across): at for (r, c), at in zip(cells, points, strict=True)}


def shape_of(points: Sequence[Point], grid: FlatGrid = SQUARES) -> Shape:
    """Return the shape whose cells have these centres."""
    return frozenset(_on_grid(points, grid))


def middle_of(points: Sequence[Point]) -> Point:
    return Point(fmean(at.x for at in points), fmean(at.y for at in points))


def _grip(squares: Sequence[Point]) -> Point:
    """Return the square by which to pick a tile up: the one nearest to its middle."""
    return min(squares, key=lambda square: dist(square, middle_of(squares)))


def pitch(points: Sequence[Point]) -> float:
    """Return the distance between neighbouring points, which is the size of a square cell."""
    return min(dist(a, b) for a, b in combinations(points, 2))
