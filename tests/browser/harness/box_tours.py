"""Tours through the open box and its tiles. The tour `pages` has the choice of a box."""

from collections.abc import Iterator

from .player import Player


def my_box(player: Player, url: str) -> Iterator[str]:
    player.open(f"{url}#box")
    player.press("Ubongo 3D")
    player.press("Lost a block?")
    player.page.get_by_role("checkbox", name="BV3").tap()
    yield "the blocks"
    player.press("Mirror image of block BL5")
    yield "a mirror pair"
    player.press("Back")
    player.press("Done")
    yield "the open box"
    player.press("Lost a block?")
    player.tap(".small-box:first-child")
    player.page.get_by_role("checkbox", name="I4").tap()
    yield "the tiles"


BOX_TOURS = [my_box]
