"""A solo run: one puzzle after another on one clock."""

from dataclasses import replace

from ..dealing.boards import Round
from .attempt import Attempt, begin, handle_tile
from .commands import GiveUp, TileCommand, Timed
from .events import Event, Events
from .refusal import Refusal
from .state import Outcome, Result, Run

Step = tuple[Run, Events]


def deal(run: Run, dealt: Round) -> Run:
    """Only the first roll is waited for; after it the puzzles follow at once."""
    attempt = begin(dealt.boards[0], dealt.symbol, run.clock)
    return replace(run, phase="solving" if run.outcomes else "rolling", attempt=attempt)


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
        if isinstance(command, TileCommand):
            raise Refusal("time-up")
        run = replace(run, phase="showing", clock=run.deadline)
        return _note(run, attempt, "unfinished"), (Event("time-up", 0),)

    run = replace(run, clock=max(run.clock, command.at))
    if isinstance(command, TileCommand):
        return _handle_tile(run, attempt, command)
    if isinstance(command, GiveUp):
        return _next_puzzle(_note(run, attempt, "skipped"))
    return run, ()


def _handle_tile(run: Run, attempt: Attempt, command: TileCommand) -> Step:
    if command.seat != 0:
        raise Refusal("not-your-turn", "seat", command.seat)
    attempt, events = handle_tile(attempt, command)
    run = replace(run, attempt=attempt)
    if attempt.solved:
        run = _note(replace(run, phase="showing", clock=attempt.last_move), attempt, "solved")
    return run, events


def _note(run: Run, attempt: Attempt, result: Result) -> Run:
    outcome = Outcome(attempt.puzzle, run.clock - attempt.began, result)
    return replace(run, outcomes=(*run.outcomes, outcome))


def _next_puzzle(run: Run) -> Step:
    if _is_complete(run):
        return replace(run, phase="over"), (Event("finished"),)
    return replace(run, phase="dealing"), ()


def _is_complete(run: Run) -> bool:
    if run.deadline is not None:
        return run.clock >= run.deadline
    return run.solved >= run.settings.length
