"""From one puzzle of a solo run to the next, whatever its form."""

from dataclasses import replace

from ...dealing.boards import Round
from ..attempt import Attempt, begin
from ..commands import AskHint, GiveUp, SeatCommand, Stop, Timed
from ..events import Event, Events
from ..hints import move_under_hints, with_hint
from ..refusal import Refusal
from .run import Run
from .so_far import Outcome, Result

Step = tuple[Run, Events]


def deal(run: Run, dealt: Round) -> Run:
    """Only the first roll is waited for; after it the puzzles follow at once."""
    attempt = run.form.starting_attempt(run, begin(dealt.boards[0], dealt.symbol, run.clock))
    rolls = run.form.rolls and not run.outcomes
    return replace(run, phase="rolling" if rolls else "solving", attempt=attempt)


def move_on(run: Run) -> Step:
    if run.phase == "rolling":
        return replace(run, phase="solving"), ()
    if run.phase in ("ready", "showing"):
        return _next_puzzle(run)
    raise Refusal("not-now")


def play(run: Run, command: Timed) -> Step:
    """Anything that is done while the clock runs."""
    attempt, deadline = run.attempt, run.form.time_limit(run)
    if attempt is None:
        raise Refusal("not-now")
    if deadline is not None and command.at > deadline:
        if isinstance(command, SeatCommand):
            raise Refusal("time-up")
        run = replace(run, phase="showing", clock=deadline)
        return _note(run, attempt, "unfinished"), (Event("out", 0),)

    run = replace(run, clock=max(run.clock, command.at))
    if isinstance(command, SeatCommand):
        return _move_tiles(run, attempt, command)
    if isinstance(command, GiveUp):
        return _skip(_note(run, attempt, "skipped"))
    if isinstance(command, AskHint):
        return replace(run, attempt=with_hint(attempt)), (Event("hinted", 0),)
    if isinstance(command, Stop):
        if not run.form.endless:
            raise Refusal("not-now")
        return _finish(_note(run, attempt, "unfinished"))
    return run, ()


def _skip(run: Run) -> Step:
    if not run.form.skippable:
        raise Refusal("not-now")
    # A challenge goes straight on, and its saves hold no `Next` after a skip.
    if run.form.shows_skipped and run.settings.beat is None:
        return replace(run, phase="showing"), (Event("skipped", 0),)
    run, events = _next_puzzle(run)
    return run, (Event("skipped", 0), *events)


def _move_tiles(run: Run, attempt: Attempt, command: SeatCommand) -> Step:
    if command.seat != 0:
        raise Refusal("not-your-turn", "seat", command.seat)
    attempt, events = move_under_hints(attempt, command)
    run = replace(run, attempt=attempt)
    if attempt.solved:
        run = _note(replace(run, phase="showing", clock=attempt.last_move), attempt, "solved")
    return run, events


def _note(run: Run, attempt: Attempt, result: Result) -> Run:
    took = run.clock - attempt.began
    outcome = Outcome(attempt, took, result)
    return replace(run, outcomes=(*run.outcomes, outcome))


def _next_puzzle(run: Run) -> Step:
    """A twist that is new to the player stops the run, to explain itself."""
    if run.form.is_complete(run):
        return _finish(run)
    dealing = replace(run, phase="dealing")
    waits = run.phase != "ready" and dealing.meets_a_twist
    return (replace(run, phase="ready") if waits else dealing), ()


def _finish(run: Run) -> Step:
    return replace(run, phase="over"), (Event("finished"),)
