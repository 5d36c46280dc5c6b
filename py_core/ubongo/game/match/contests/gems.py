"""The printed game: after the last round, the most points in gems win."""

from ...gems import points
from .contest import Contest, Standing


class ForGems(Contest):
    name = "gems"
    order = 1
    has_gems = True

    @classmethod
    def scores(cls, standing: Standing) -> tuple[int, ...]:
        return tuple(map(points, standing.gems.hands))

    @classmethod
    def is_decided(cls, standing: Standing) -> bool:
        """Return whether all rounds are played and one seat leads. A tie leads to a tie-break."""
        return super().is_decided(standing) and len(cls.leaders(standing)) == 1
