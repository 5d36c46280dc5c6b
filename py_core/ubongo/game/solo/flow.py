"""Takes a solo run from one puzzle to the next, whatever its form."""

from dataclasses import replace

from ...dealing.boards import Round
from ..attempt import Attempt, begin
from ..commands import AskHint, GiveUp, SeatCommand, Stop, Timed
from ..events import Event, Events
from ..hints import move_under_hints, with_hint
from ..refusal import Refusal
from .run import Run
from .so_far import Outcome, Result


def deal(run: Run, dealt: Round) -> Run:
    """Put a dealt puzzle into play. The player watches the die roll only for the first puzzle."""
    attempt = run.form.starting_attempt(run, begin(dealt.boards[0], dealt.symbol, run.clock))
    rolls = run.form.rolls and not run.outcomes
    return replace(run, phase="rolling" if rolls else "solving", attempt=attempt)


def move_on(run: Run) -> tuple[Run, Events]:
    """Leave a phase that only waits: the start screen, the roll, or the last puzzle's result."""
    if run.phase == "rolling":
        return replace(run, phase="solving"), ()
    if run.phase in ("ready", "showing"):
        return _next_puzzle(run)
    raise Refusal("not-now")


def settled_run(run: Run) -> Run | None:
    """Return the run as finished, or None while its result can still change.

    A run is settled while its last puzzle is still on show, so it counts even if the player leaves.
    """
    is_settled = run.phase == "over" or (run.phase == "showing" and run.form.is_complete(run))
    return replace(run, phase="over") if is_settled else None


def play(run: Run, command: Timed) -> tuple[Run, Events]:
    """Apply a command that comes while the clock runs.

    Past the time limit a move is refused, and any other command ends the puzzle as unfinished.
    """
    attempt, deadline = run.attempt, run.form.time_limit(run)
    if attempt is None:
        raise Refusal("not-now")
    if deadline is not None and command.at > deadline:
        if isinstance(command, SeatCommand):
            raise Refusal("time-up")
        run = replace(run, phase="showing", clock=deadline)
        return _with_outcome(run, attempt, "unfinished"), (Event("out", 0),)

    run = replace(run, clock=max(run.clock, command.at))
    if isinstance(command, SeatCommand):
        return _move_tiles(run, attempt, command)
    if isinstance(command, GiveUp):
        return _skip(_with_outcome(run, attempt, "skipped"))
    if isinstance(command, AskHint):
        hinted = with_hint(attempt, run.settings.player, run.settings.tuning)
        return replace(run, attempt=hinted), (Event("hinted", 0),)
    if isinstance(command, Stop):
        if not run.form.endless:
            raise Refusal("not-now")
        return _finish(_with_outcome(run, attempt, "unfinished"))
    return run, ()


def _skip(run: Run) -> tuple[Run, Events]:
    """Go on after a skipped puzzle: show its solution, or move straight to the next puzzle."""
    if run.form.on_skip == "forbidden":
        raise Refusal("not-now")
    # A challenge goes straight on, and its saves hold no `Next` after a skip.
    is_challenge = run.settings.beat is not None
    if run.form.on_skip in ("shown", "replaced") and not is_challenge:
        return replace(run, phase="showing"), (Event("skipped", 0),)
    run, events = _next_puzzle(run)
    return run, (Event("skipped", 0), *events)


def _move_tiles(run: Run, attempt: Attempt, command: SeatCommand) -> tuple[Run, Events]:
    """Apply the player's move, and stop the clock if the move solves the puzzle."""
    if command.seat != 0:
        raise Refusal("not-your-turn", "seat", command.seat)
    attempt, events = move_under_hints(attempt, command)
    run = replace(run, attempt=attempt)
    if attempt.solved:
        run = replace(run, phase="showing", clock=attempt.last_move)
        run = _with_outcome(run, attempt, "solved")
    return run, events


def _with_outcome(run: Run, attempt: Attempt, result: Result) -> Run:
    """Return the run with the result and the time of this attempt added to its outcomes."""
    took = run.clock - attempt.began
    outcome = Outcome(attempt, took, result)
    return replace(run, outcomes=(*run.outcomes, outcome))


def _next_puzzle(run: Run) -> tuple[Run, Events]:
    """Ask for the next puzzle to be dealt, or finish the run if it is complete.

    Before a twist that is new to the player, the run waits while the twist is explained.
    """
    if run.form.is_complete(run):
        return _finish(run)
    dealing = replace(run, phase="dealing")
    if run.phase != "ready" and dealing.meets_a_twist:
        return replace(run, phase="ready"), ()
    return dealing, ()


def _finish(run: Run) -> tuple[Run, Events]:
    return replace(run, phase="over"), (Event("finished"),)
