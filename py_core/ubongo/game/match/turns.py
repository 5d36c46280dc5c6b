"""Who solves when, and all that is done while the sand runs."""

from dataclasses import replace

from ..commands import GiveUp, Pause, RunOut, SeatCommand, SendHint, Tick, Timed
from ..events import Event, Events
from ..hints import move_under_hints
from ..refusal import Refusal
from ..settings import Seats
from .helping import keep_hint, send_hint
from .state import Match


def schedule(match: Match) -> tuple[Seats, ...]:
    return match.settings.mode.turns(match.order, match.people(match.order))


def play(match: Match, command: Timed) -> tuple[Match, Events]:
    if isinstance(command, SendHint):
        return send_hint(match, command)
    events: Events = ()
    attempts, run_out = list(match.attempts), match.run_out
    if isinstance(command, SeatCommand):
        if command.seat not in match.turns[0]:
            raise Refusal("not-your-turn", "seat", command.seat)
        if match.is_late(command.seat, command.at):
            raise Refusal("time-up")
        moved, events = move_under_hints(attempts[command.seat], command)
        attempts[command.seat], fresh_hints = keep_hint(match, command.seat, moved)
        match = replace(match, fresh_hints=fresh_hints)
    elif isinstance(command, GiveUp):
        for seat in match.people(match.solving):
            attempts[seat] = replace(attempts[seat], given_up=True)
    elif isinstance(command, RunOut):
        if command.seat not in match.solving or not match.is_late(command.seat, command.at):
            raise Refusal("not-now")
        run_out |= {command.seat}
    elif not isinstance(command, Tick | Pause):
        raise Refusal("not-now")

    # Who is stopped by a time to beat has not given up.
    is_beaten = match.time_to_beat is not None and command.at > match.time_to_beat
    stopped = {seat for seat, each in enumerate(attempts) if each.given_up and not is_beaten}
    quitters = match.quitters | stopped
    clock = match.clock if match.is_from_guest(command) else max(match.clock, command.at)
    after = replace(
        match, attempts=tuple(attempts), clock=clock, quitters=quitters, run_out=run_out
    )
    events += tuple(
        Event("out", seat)
        for seat in match.solving
        if seat not in after.solving and not attempts[seat].solved
    )
    return settled(after), events


def settled(match: Match) -> Match:
    """The clock stops once nobody is at work."""
    return replace(match, phase="showing") if match.running and not match.solving else match
