"""The twelve tiles that every player has."""

from collections.abc import Iterable
from dataclasses import dataclass

from .shapes import Shape, from_picture


@dataclass(frozen=True)
class Tile:
    name: str  # one of the twelve names or of MIRRORED, or the picture of any other tile
    shape: Shape
    colour: str


TileSet = tuple[Tile, ...]

TILES: dict[str, Tile] = {
    name: Tile(name, from_picture(picture), colour)
    for name, picture, colour in (
        ("I2", "##", "#a06cd5"),
        ("I3", "###", "#5bc0f0"),
        ("L3", "#./##", "#1fb5a3"),
        ("I4", "####", "#b07a4f"),
        ("O4", "##/##", "#e8483f"),
        ("T4", "###/.#.", "#f3e04d"),
        ("S4", ".##/##.", "#4272e0"),
        ("L4", "###/#..", "#a5d443"),
        ("L5", "####/#...", "#e055a8"),
        ("P5", "###/##.", "#35a854"),
        ("Y5", "####/.#..", "#f5862b"),
        ("Z5", "##./.#./.##", "#f2b72e"),
    )
}
# As in Tetris. They differ from L4 and S4 only where tiles cannot be flipped.
MIRRORED = {"J4": "###/..#", "Z4": "##./.##"}


def big_first(tiles: Iterable[Tile]) -> TileSet:
    return tuple(sorted(tiles, key=lambda tile: (-len(tile.shape), tile.name)))
