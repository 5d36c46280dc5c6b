"""Which games follow from a finished run: the link for a friend, and "Play again"."""

from ..so_far import RunSoFar
from .reading import Parameters


class Sharing:
    def share_parameters(self, _run: RunSoFar) -> Parameters | None:
        """Return the parameters of a link to the same puzzles, or None if there is no such link."""
        return None

    def again_parameters(self, _run: RunSoFar) -> Parameters | None:
        """Return what replaces the form's parameter for "Play again", or None to keep it."""
        return None
