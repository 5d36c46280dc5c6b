"""A bound on how long a search may run."""


class SearchLimit(Exception):
    """The search used up its budget before it had an answer."""


class Budget:
    """A number of steps for one search, or for several to share. A step visits one position."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self) -> None:
        """Use up one step, or raise SearchLimit if none is left."""
        if self.steps <= 0:
            raise SearchLimit("the search used up its steps")
        self.steps -= 1
