"""Works the puzzle maker by touch."""

from ubongo.tiling.shapes import Cell

from .fingers import Point, centre
from .player import ENGINE_HAS_ANSWERED, Player

GRID = """() => {
  const ground = document.querySelector(".grid .ground");
  ground.scrollIntoView({ block: "nearest" });
  const { x, y, width } = ground.getBoundingClientRect();
  return [x, y, width / ground.getAttribute("width")];
}"""


def cell_at(player: Player, cell: Cell) -> Point:
    player.page.locator(".grid").tap(trial=True)
    left, top, side = player.page.evaluate(GRID)
    return Point(left + (cell[1] + 0.5) * side, top + (cell[0] + 0.5) * side)


def stroke(player: Player, *cells: Cell) -> None:
    first, *rest = (cell_at(player, cell) for cell in cells)
    player.fingers.down(first)
    for point in rest:
        player.fingers.move(point)
    player.fingers.up()
    player.page.evaluate(ENGINE_HAS_ANSWERED)


def drag_in(player: Player, name: str, to: Cell) -> None:
    target = cell_at(player, to)
    player.fingers.down(centre(player.button(f"Add {name}")))
    player.fingers.move(target, steps=2)
    player.fingers.up()
    player.page.evaluate(ENGINE_HAS_ANSWERED)


def paste(player: Player, text: str) -> None:
    player.page.get_by_label("Paste or type").fill(text)
    player.press("Put it on the grid")
