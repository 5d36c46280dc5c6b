"""The page with one flat tile at its true size, to replace a tile that is lost."""

from ..tiling.tiles import Tile
from .cut_outs import largest_scale, tile_to_cut
from .layout import HEADING_HEIGHT, WIDTH, Paper, footer, heading, page
from .sizes import check_fit, scale_for
from .svg import at, text
from .words import Words


def lost_tile_sheet(tile: Tile, side: float | None, paper: Paper, words: Words) -> str:
    """Return an `<svg>` with the tile. Raise PrintError if cells with this side cannot fit."""
    scale = scale_for(tile.grid, side)
    check_fit(tile.grid, scale, largest_scale(tile))
    shown = tile_to_cut(tile, scale)
    return page(
        paper,
        heading(words.lost_title),
        text(words.cut, 0, HEADING_HEIGHT + 4, 4.5, WIDTH),
        at((WIDTH - shown.width) / 2, 2 * HEADING_HEIGHT, shown.drawing),
        footer(f"Ubongo · {tile.name}", words.scale),
    )
