"""Who solves when, and all that is done while the sand runs."""

from dataclasses import replace

from ..attempt import move_tiles
from ..commands import GiveUp, Pause, SeatCommand, Tick, Timed
from ..events import Event, Events
from ..refusal import Refusal
from .state import Match, Seats


def schedule(match: Match) -> tuple[Seats, ...]:
    """The one difference between the modes. In hot-seat, bots share the first turn."""
    people = match.people(match.order)
    if match.settings.mode == "table" or not people:
        return (match.order,)
    first = tuple(seat for seat in match.order if seat not in people[1:])
    return (first, *((seat,) for seat in people[1:]))


def play(match: Match, command: Timed) -> tuple[Match, Events]:
    events: Events = ()
    attempts = list(match.attempts)
    if isinstance(command, SeatCommand):
        if command.seat not in match.turns[0]:
            raise Refusal("not-your-turn", "seat", command.seat)
        if match.is_late(command.seat, command.at):
            raise Refusal("time-up")
        attempts[command.seat], events = move_tiles(attempts[command.seat], command)
    elif isinstance(command, GiveUp):
        for seat in match.people(match.solving):
            attempts[seat] = replace(attempts[seat], given_up=True)
    elif not isinstance(command, Tick | Pause):
        raise Refusal("not-now")

    quitters = match.quitters | {seat for seat, each in enumerate(attempts) if each.given_up}
    clock = max(match.clock, command.at)
    after = replace(match, attempts=tuple(attempts), clock=clock, quitters=quitters)
    events += tuple(
        Event("out", seat)
        for seat in match.solving
        if seat not in after.solving and not attempts[seat].solved
    )
    return after if after.solving else replace(after, phase="showing"), events
