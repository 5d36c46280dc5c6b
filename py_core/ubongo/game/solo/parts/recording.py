"""What a form puts into the player's records. By default a run leaves no result there."""

from datetime import date
from typing import ClassVar, Literal, NamedTuple

from ...badge import Badge, Badges
from ...players.records import Records
from ..so_far import Past, RunSoFar

Measure = Literal["time", "count"]


class Score(NamedTuple):
    """Says how far a run got, and how long that took."""

    reached: int  # The number of puzzles solved or, in Grow, of tiles in the last solved puzzle.
    milliseconds: int


class Recording:
    # Whether a run's result is the time that it took, or the number of puzzles solved.
    measure: ClassVar[Measure] = "time"

    def deal_name(self, _run: RunSoFar) -> str | None:
        """Return a name that is equal for all runs on the same puzzles.

        Only the player's first run under each name can set a record or win a challenge.
        """
        return None

    # These are asked before the run has a result.

    def past(self, _run: RunSoFar, _records: Records, *, is_seen: bool) -> Past | None:
        """Return how the player already knows the puzzles of a new run, or None if they are new.

        `is_seen` says whether the records hold an earlier run with the same `deal_name`.
        """
        return "seen" if is_seen else None

    def caution(self, _run: RunSoFar) -> Badge | None:
        """Return why the run cannot count as usual, to be shown before it begins."""
        return None

    def cost_of_a_skip(self, _run: RunSoFar) -> str | None:
        """Return the key of the text that says what a first skip would spoil."""
        return None

    def cost_of_a_hint(self, _run: RunSoFar) -> Badge | None:
        """Return what a first hint would cost the player, or None if it costs nothing."""
        return None

    # These put the result into the records, and read it back.

    def milestone(self, run: RunSoFar) -> str | None:
        """Return a value that changes whenever `record` has something new to store."""
        if not run.seen or self.deal_name(run) is None:
            return None
        return "over" if run.phase == "over" else "begun"

    def score(self, run: RunSoFar) -> Score:
        """Return the score that the end screen shows, whether or not hints were used."""
        return Score(run.solved, run.clock)

    def record(
        self, _run: RunSoFar, records: Records, _today: date, _is_first: bool
    ) -> tuple[Records, Badges]:
        """Return the records with this run added, and what to tell the player about that.

        `is_first` says whether this is the player's first run on these puzzles. The method may
        be called again for the same run, and must then add nothing.
        """
        return records, ()

    @classmethod
    def standing(cls, _records: Records, _today: date) -> Badges:
        """Return badges that sum up the player's progress in this form, such as a streak."""
        return ()
