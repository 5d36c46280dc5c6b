"""The lesson, which plays while Python is held back. web/tests/lesson has its logic."""

from playwright.sync_api import expect

from harness.fingers import Point

HAND = """(hand) => ["--from", "--to"].map((end) => {
  const { left, top } = hand.parentElement.getBoundingClientRect();
  const [x, y] = hand.style.getPropertyValue(end).split(" ").map(parseFloat);
  return [left + x, top + y];
})"""


def hand_path(page, motion):
    """Wait until the hand shows this motion, and return where its finger lands and lifts."""
    return [Point(*at) for at in page.locator(f".hand[data-gesture={motion}]").evaluate(HAND)]


def test_a_pupil_with_a_class_link_learns_while_python_downloads(player, server, page, fingers):
    server.stall("*.wasm")
    page.goto(f"{server.url}?mode=solo&classroom=I2-L3_xxx.xxo")
    player.press("Show me")
    player.wait_for("solving")
    player.lay("I3", player.plan()["I3"])  # unturned, so that it does not fit and slides back
    for motion in ("drag", "turn", "drag", "flip", "drag"):
        start, end = hand_path(page, motion)
        expect(page.locator("[data-loose]")).to_have_count(0)
        fingers.down(start)
        fingers.move(end)
        fingers.up()
    player.wait_for("loading")
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert not page.get_by_role("button").count()

    server.mend()
    player.wait_for("waiting")
    assert not page.get_by_role("button", name="Show me").count()
    player.advance()
    assert player.tiles() == ["I2", "L3"]


def test_the_instruction_suits_a_finger_a_mouse_and_the_keyboard(player, server, page):
    server.stall("*.wasm")
    page.goto(f"{server.url}#lesson")
    advice = page.locator(".lesson [role=status]")
    player.wait_for("solving")
    start, end = hand_path(page, "drag")
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()
    expect(advice).to_contain_text("Click the tile")
    page.keyboard.press("Tab")
    expect(advice).to_contain_text("Press R")
    player.place("I3", player.plan()["I3"])
    expect(advice).to_contain_text("Tap the round button")
