"""Leads the layout sweep through the screens for printing."""

import json
from collections.abc import Iterator

from .player import Player


def store_box(player: Player, url: str, box: str, **notes: object) -> None:
    """Store the choice of a box, with notes as `storage/box_layout.py` describes them."""
    player.store(url, {"box": json.dumps({"format": 1, "chosen": box, box: notes})})


def printing(player: Player, url: str) -> Iterator[str]:
    page = player.page
    store_box(player, url, "flat", lost=["L3", "Y5"])
    player.open(f"{url}#print")
    page.get_by_label("Length").fill("72")
    player.press("Done")
    page.get_by_text("too long").wait_for()
    yield "measuring a tile"
    page.get_by_label("Length").fill("7,2")
    player.press("Done")
    page.locator(".previews svg").wait_for()
    yield "cards for a box"
    player.press("Cards with paper tiles")
    page.get_by_role("radio", name="Hexagons").wait_for()
    page.locator(".previews svg").wait_for()
    yield "cards with tiles to cut out"
