"""The printed game: after the last round, the most points in gems win."""

from ...gems import points
from .contest import Contest, Standing


class ForGems(Contest):
    name = "gems"
    order = 1

    @classmethod
    def scores(cls, standing: Standing) -> tuple[int, ...]:
        return tuple(map(points, standing.gems.hands))
