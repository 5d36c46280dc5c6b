"""What the pages about a card of the real game can ask. None of it touches the game in progress."""

from .box_schema import CardHelp, CardSets, CardVerdict


class BoxRequests:
    """The requests about a card that its owner has painted.

    Each of `cells` is a row and a column, as in `2,5`. `tiles` are the names of the card's tiles,
    and `owned` are the names of all the owner's tiles.
    """

    def box_verdict(self, grid: str, cells: list[str], tiles: list[str]) -> CardVerdict:
        """Return whether a card has a solution. This is quick enough to ask after every stroke."""
        raise NotImplementedError(grid, cells, tiles)

    def box_help(self, grid: str, cells: list[str], tiles: list[str], owned: list[str]) -> CardHelp:
        """Return a card's hints and answer, or else the slips that may have made it unsolvable."""
        raise NotImplementedError(grid, cells, tiles, owned)

    def box_sets(self, grid: str, cells: list[str], tiles: list[str], owned: list[str]) -> CardSets:
        """Return the sets of the owner's tiles that fill an outline. `tiles` may be empty."""
        raise NotImplementedError(grid, cells, tiles, owned)
