"""A solo run: one puzzle after another on one clock."""

from dataclasses import replace

from ..dealing.boards import Round
from .attempt import Attempt, begin, move_tiles
from .commands import AskHint, GiveUp, SeatCommand, Stop, Timed
from .events import Event, Events
from .refusal import Refusal
from .settings import RUNGS
from .state import Outcome, Result, Run

Step = tuple[Run, Events]


def deal(run: Run, dealt: Round) -> Run:
    """Only the first roll is waited for; after it the puzzles follow at once."""
    attempt = begin(dealt.boards[0], dealt.symbol, run.clock)
    rolls = not run.outcomes and not run.settings.puzzle
    return replace(run, phase="rolling" if rolls else "solving", attempt=attempt)


def move_on(run: Run) -> Step:
    if run.phase == "rolling":
        return replace(run, phase="solving"), ()
    if run.phase in ("ready", "showing"):
        return _next_puzzle(run)
    raise Refusal("not-now")


def play(run: Run, command: Timed) -> Step:
    """Anything that is done while the clock runs."""
    attempt = run.attempt
    if attempt is None:
        raise Refusal("not-now")
    if run.deadline is not None and command.at > run.deadline:
        if isinstance(command, SeatCommand):
            raise Refusal("time-up")
        run = replace(run, phase="showing", clock=run.deadline)
        return _note(run, attempt, "unfinished"), (Event("time-up", 0),)

    run = replace(run, clock=max(run.clock, command.at))
    if isinstance(command, SeatCommand):
        return _move_tiles(run, attempt, command)
    if isinstance(command, GiveUp):
        run, events = _next_puzzle(_note(run, attempt, "skipped"))
        return run, (Event("skipped", 0), *events)
    if isinstance(command, AskHint):
        attempt = replace(attempt, hinted=True, hints_here=attempt.hints_here + 1)
        return replace(run, attempt=attempt), (Event("hinted", 0),)
    if isinstance(command, Stop):
        if run.settings.form != "practice":
            raise Refusal("not-now")
        return _finish(_note(run, attempt, "unfinished"))
    return run, ()


def _move_tiles(run: Run, attempt: Attempt, command: SeatCommand) -> Step:
    if command.seat != 0:
        raise Refusal("not-your-turn", "seat", command.seat)
    attempt, events = move_tiles(attempt, command)
    run = replace(run, attempt=attempt)
    if attempt.solved:
        run = _note(replace(run, phase="showing", clock=attempt.last_move), attempt, "solved")
    return run, events


def _note(run: Run, attempt: Attempt, result: Result) -> Run:
    """Practice goes a rung up for a solve without hints, and a rung down for a skip."""
    outcome = Outcome(attempt.puzzle, run.clock - attempt.began, result, attempt.hinted)
    rung = run.rung + (outcome.time is not None) - (result == "skipped")
    return replace(run, outcomes=(*run.outcomes, outcome), rung=rung if rung in RUNGS else run.rung)


def _next_puzzle(run: Run) -> Step:
    return _finish(run) if _is_complete(run) else (replace(run, phase="dealing"), ())


def _is_complete(run: Run) -> bool:
    if run.deadline is not None:
        return run.clock >= run.deadline
    if run.settings.form == "puzzles":
        return run.solved >= run.settings.length
    return run.settings.form != "practice" and len(run.outcomes) >= run.settings.length


def _finish(run: Run) -> Step:
    return replace(run, phase="over"), (Event("finished"),)
