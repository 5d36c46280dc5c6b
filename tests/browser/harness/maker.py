"""Works the puzzle maker by touch. `stroke` also paints on the easel of My box."""

from statistics import fmean

from ubongo.tiling.grids import FLAT_GRIDS
from ubongo.tiling.shapes import Cell

from .fingers import Point, centre
from .player import ENGINE_HAS_ANSWERED, Player

GRID = """() => {
  const ground = document.querySelector(".grid .ground");
  ground.scrollIntoView({ block: "nearest" });
  const { x, y, width } = ground.getBoundingClientRect();
  const grid = document.querySelector(".strip input:checked")?.value ?? "squares";
  return [grid, x, y, width / ground.getAttribute("width")];
}"""


def cell_at(player: Player, cell: Cell) -> Point:
    """Return where the centre of a cell of the easel is on the screen."""
    player.page.locator(".grid").tap(trial=True)
    name, left, top, side = player.page.evaluate(GRID)
    grid = FLAT_GRIDS[name]
    x, y = map(fmean, zip(*grid.corners(cell), strict=True))
    return Point(left + x * grid.step[0] * side, top + y * grid.step[1] * side)


def stroke(player: Player, *cells: Cell) -> None:
    """Draw one finger across these cells, and wait until the engine has answered."""
    first, *rest = (cell_at(player, cell) for cell in cells)
    player.fingers.down(first)
    for point in rest:
        player.fingers.move(point)
    player.fingers.up()
    player.page.evaluate(ENGINE_HAS_ANSWERED)


def drag_in(player: Player, name: str, to: Cell) -> None:
    """Drag a tile from the palette onto a cell, and wait until the engine has answered."""
    target = cell_at(player, to)
    player.fingers.down(centre(player.button(f"Add {name}")))
    player.fingers.move(target, steps=2)
    player.fingers.up()
    player.page.evaluate(ENGINE_HAS_ANSWERED)


def paste(player: Player, text: str) -> None:
    """Enter a puzzle as text, and put it on the grid."""
    player.page.get_by_label("Paste or type").fill(text)
    player.press("Put it on the grid")
