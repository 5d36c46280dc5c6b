"""Random touches, keys, resizes, hides and reloads by the hundred. The game must stay playable."""

from random import Random

import pytest

from harness.fingers import Point

ACTIONS, WIDE_ACTIONS = 100, 500
SIZES = [(1180, 820), (820, 1180), (390, 780), (320, 568), (1024, 600)]
KEYS = [
    "Tab",
    "Tab",
    "Enter",
    " ",
    "r",
    "f",
    "h",
    "p",
    "Escape",
    "Backspace",
    "ArrowUp",
    "ArrowRight",
]
# By default, these games get their monkey in web/tests/app/monkey.test.ts only.
SIMULATED = [
    "mode=hotseat&players=A,B,bot:easy&seconds=0",
    "mode=table&players=A,bot:hard&seconds=600",
    "mode=solo&puzzles=20&level=hard",
    "mode=solo&practice=3",
    "mode=solo&daily=2031-04-05",
    "mode=table&players=A,B&seconds=600&grid=hexagons",
]
TARGETS = "[data-square], [data-cell], button, input"
HIDE_AND_SHOW = """() => {
  for (const value of [true, false]) {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }
}"""
# These open the browser's own windows, which a test cannot close.
NO_DIALOGS = """
window.print = () => {};
Element.prototype.requestFullscreen = async () => {};
for (const type of ["click", "mousedown", "keydown"]) addEventListener(type, (event) => {
  if (event.key !== "Tab" && event.target.matches?.("select, [type=file]")) event.preventDefault();
}, true);"""
AIM = """([selector, share]) => {
  const all = document.querySelectorAll(selector);
  const box = all[Math.floor(share * all.length)]?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""
# A loose tile that is partly on the outline is drawn where it lies, even after its seat has shrunk.
# Such a tile may stick out of the seat, since its part on the outline can still be grabbed.
LOST_TILES = """() => [...document.querySelectorAll("ubongo-seat")].flatMap((seat) => {
  const home = seat.getBoundingClientRect();
  const boxesIn = (element, selector) =>
    [...element.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  const isOutside = ({ x, y }) =>
    x < home.left - 1 || x > home.right || y < home.top - 1 || y > home.bottom;
  const isOnOutline = (square) => !isOutside(square) && boxesIn(seat, "[data-cell]").some((cell) =>
    Math.hypot(cell.x - square.x, cell.y - square.y) < cell.width / 4);
  const strays = [...seat.querySelectorAll("[data-tile]")].filter((tile) => {
    const boxes = boxesIn(tile, "[data-square]");
    return boxes.some(isOutside) && !(tile.matches("[data-loose]") && boxes.some(isOnOutline));
  });
  const squares = [...seat.querySelectorAll("[data-square]")];
  const due = seat.matches(".rolling") ? 0 : seat.querySelectorAll("[data-cell]").length;
  const spare = squares.length - due;
  const sizes = [...seat.querySelectorAll("[data-tile]")].map((tile) =>
    tile.querySelectorAll("[data-square]").length);
  const missing = due && seat.querySelector("[data-twist=spare]") ? !sizes.includes(spare) : spare;
  return strays.length || missing || seat.querySelector(".held") ? [seat.ariaLabel] : [];
})"""


def act(player, random):
    page, fingers = player.page, player.fingers
    finger, roll = random.randrange(3), random.random()
    width, height = page.viewport_size.values()
    x, y = page.evaluate(AIM, [TARGETS, random.random()]) or (0, 0)
    if random.random() < 0.2 or not (0 < x < width and 0 < y < height):
        x, y = random.uniform(1, width - 1), random.uniform(1, height - 1)

    if roll < 0.72 and finger not in fingers.touching:
        fingers.down(Point(x, y), finger)
        if roll < 0.3:
            fingers.up(finger)
    elif roll < 0.72:
        fingers.move(Point(x, y), finger)
        if roll < 0.45:
            fingers.up(finger)
    elif roll < 0.88:
        page.keyboard.press(random.choice(KEYS))
    elif roll < 0.97:
        if at := page.evaluate(AIM, ["[data-action=next]", 0]):
            fingers.tap(Point(*at), finger=3)
    elif roll < 0.985:
        player.resize(*random.choice(SIZES))
    else:
        page.evaluate(HIDE_AND_SHOW)


@pytest.mark.parametrize(
    "query",
    [
        "mode=table&players=A,B,C,D&level=kids,easy,hard,kids&seconds=600",
        "mode=solo&practice=8&grid=triangles&twist=mixed",
        *(pytest.param(query, marks=pytest.mark.wide) for query in SIMULATED),
    ],
)
def test_monkey(player, server, page, query, is_wide):
    actions = WIDE_ACTIONS if is_wide else ACTIONS
    random, address = Random(query), f"{server.url}?{query}&seed=monkey"
    page.add_init_script(NO_DIALOGS)
    player.open(address)
    for step in range(1, actions + 1):
        act(player, random)
        if step % 50 == 0:
            if player.fingers.touching:
                player.fingers.cancel()
            page.evaluate("document.activeElement.blur()")
            player.resize(*random.choice(SIZES))
            assert page.evaluate(LOST_TILES) == [], f"after {step} actions"
        if step % (actions // 2) == 0:
            player.open(address)  # back to the game, wherever the monkey has wandered

    player.resize(1180, 820)
    assert player.advance() == "solving"
    seat = next(
        seat
        for seat in player.seats()
        if page.locator(f"[data-seat='{seat}'].solving .tile[tabindex]").count()
    )
    for name in player.tiles(seat):
        player.tile(name, seat).press("Backspace")
    player.solve(seat)
    page.get_by_role("log").get_by_text("Ubongo!").first.wait_for(state="attached")
