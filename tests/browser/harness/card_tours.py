"""Tours through the screens about a card of a boxed game, for the layout sweep."""

import json

from .maker import stroke

# One stroke through these corners paints the outline ##../####/.###.
BLOCK_OUTLINE = [(1, 2), (1, 1), (2, 1), (2, 4), (3, 4), (3, 2)]
BLOCKS = ["BS5", "BZ5", "BA4", "BB4"]
# And through these, the outline ##../####/###./####.
FLAT_OUTLINE = [(1, 2), (1, 1), (4, 1), (4, 4), (4, 3), (3, 3), (3, 2), (2, 2), (2, 4)]
FLAT_TILES = ["L5", "I3", "P5"]


def open_the_easel(player, url, box):
    earlier = {"outlines": ["###/###/##.", "####/.###", "#../###/###", ".##/###/##.", "##/##"]}
    player.store(url, {"box": json.dumps({"format": 1, "chosen": box, box: earlier})})
    player.open(f"{url}#box-card")


def a_card_of_blocks(player, url):
    page, press = player.page, player.press
    open_the_easel(player, url, "blocks")
    stroke(player, *BLOCK_OUTLINE)
    stroke(player, (4, 1))
    for name in BLOCKS:
        press(f"block {name}")
    page.locator(".tile-choice [aria-pressed=true]").nth(3).wait_for()
    yield "the card"
    press("Help us")
    player.button("Change card")
    yield "a slip"
    player.tap(".slipped-cells[aria-label='Take away row 5: 2.']")
    player.button("Hint")
    yield "the card to compare"
    for name in ("Hint", "Another hint"):
        press(name)
    yield "a hint"
    for name in ("Answer", *["Next block"] * 3):
        press(name)
    player.button("Next card")
    yield "the building"
    press("New sets")
    player.button("Try the easiest")
    yield "the sets"


def a_flat_card(player, url):
    open_the_easel(player, url, "flat")
    player.press("Earlier outlines")
    player.page.locator(".earlier-outlines").wait_for()
    yield "earlier outlines"
    player.press("Back")
    stroke(player, *FLAT_OUTLINE)
    for name in (*(f"tile {name}" for name in FLAT_TILES[:-1]), "Help us"):
        player.press(name)
    player.button("Change card")
    yield "a missing tile"
    for name in (f"Add {FLAT_TILES[-1]}.", "Hint", "Answer"):
        player.press(name)
    player.button("Next card")
    yield "a flat answer"


CARD_TOURS = [a_card_of_blocks, a_flat_card]
