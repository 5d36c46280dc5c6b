"""Keeps the save of a long practice small.

A recap is one command that sums up all but the latest puzzles, and replaces their commands.
"""

from dataclasses import replace

from ...dealing.twisted import twist_of
from ...tiling.puzzle import PuzzleError
from ...tiling.validation import shape_from
from ..commands import Recap
from ..players.records import RUNGS
from ..refusal import Refusal
from .forms.practice import Practice
from .run import Run

# This many puzzles stay whole, for the review. A recap is due once there are twice as many.
KEPT_PUZZLES = 20
# A recap keeps this many outlines of earlier puzzles, so that they are not dealt again soon.
KEPT_OUTLINES = 300
MOST_PUZZLES = 1_000_000


def due_recap(run: Run) -> Recap | None:
    """Return a summary of all but the latest puzzles, if a practice has grown long enough."""
    if not isinstance(run.form, Practice) or run.phase != "solving":
        return None
    if len(run.outcomes) < 2 * KEPT_PUZZLES:
        return None
    dropped, kept = run.outcomes[:-KEPT_PUZZLES], run.outcomes[-KEPT_PUZZLES:]
    dropped_outlines = run.seen[: -KEPT_PUZZLES - 1]  # `seen` also holds the puzzle in play
    grid, outlines = run.settings.grid, dropped_outlines[-KEPT_OUTLINES:]
    return Recap(
        clock=kept[0].attempt.began,
        puzzles=run.recapped + len(dropped),
        solved=replace(run, outcomes=dropped).solved,
        rung=run.form.rung_after(run, dropped),
        outlines=[grid.floor.picture(grid.floor_plan(outline)) for outline in outlines],
    )


def after_recap(run: Run, recap: Recap) -> Run:
    """Return a new run as it stands after the recapped puzzles, waiting for its next deal."""
    if not isinstance(run.form, Practice) or run.phase != "ready" or run.twists:
        raise Refusal("not-now")
    if recap.rung not in RUNGS or not recap.solved <= recap.puzzles <= MOST_PUZZLES:
        raise Refusal("bad-command", "recap", recap.puzzles)
    settings = run.settings
    try:
        plans = [shape_from(each, "an outline", settings.grid.floor) for each in recap.outlines]
    except PuzzleError as error:
        raise Refusal("bad-command", "outlines", error) from None
    seen = tuple(map(settings.grid.outline_on, plans))
    numbers = range(1, recap.puzzles + 1)
    twists = tuple(
        twist_of(settings.twist, settings.seed, number, settings.grid) for number in numbers
    )
    return replace(run, phase="dealing", clock=recap.clock, seen=seen, twists=twists, recap=recap)
