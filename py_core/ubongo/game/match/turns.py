"""Splits a round into turns, and applies the commands that come while the clock runs."""

from dataclasses import replace

from ..commands import GiveUp, Pause, RunOut, SeatCommand, SendHint, Tick, Timed
from ..events import Event, Events
from ..hints import move_under_hints
from ..refusal import Refusal
from ..settings import Seats
from .helping import keep_hint, send_hint
from .state import Match


def schedule(match: Match) -> tuple[Seats, ...]:
    """Return this round's turns in order. Each turn holds the seats that solve at the same time."""
    return match.settings.mode.turns(match.order, match.people(match.order))


def play(match: Match, command: Timed) -> tuple[Match, Events]:
    """Apply a command during a turn, advance the clock, and end the turn if all seats are done."""
    if isinstance(command, SendHint):
        return send_hint(match, command)
    after, events = _carry_out(match, command)

    quitters = match.quitters
    # Players who stop once the time to beat has passed have lost, and do not count as quitters.
    is_beaten = match.time_to_beat is not None and command.at > match.time_to_beat
    if not is_beaten:
        quitters |= {seat for seat, attempt in enumerate(after.attempts) if attempt.given_up}
    clock = match.clock if match.is_from_guest(command) else max(match.clock, command.at)
    after = replace(after, clock=clock, quitters=quitters)

    events += tuple(
        Event("out", seat)
        for seat in match.solving
        if seat not in after.solving and not after.attempts[seat].solved
    )
    return stop_if_all_done(after), events


def _carry_out(match: Match, command: Timed) -> tuple[Match, Events]:
    """Apply what a command does to the seats, leaving the clock and the phase alone."""
    if isinstance(command, SeatCommand):
        return _move(match, command)
    if isinstance(command, GiveUp):
        attempts = list(match.attempts)
        for seat in match.people(match.solving):
            attempts[seat] = replace(attempts[seat], given_up=True)
        return replace(match, attempts=tuple(attempts)), ()
    if isinstance(command, RunOut):
        if command.seat not in match.solving or not match.is_late(command.seat, command.at):
            raise Refusal("not-now")
        return replace(match, run_out=match.run_out | {command.seat}), ()
    if isinstance(command, Tick | Pause):
        return match, ()
    raise Refusal("not-now")


def _move(match: Match, command: SeatCommand) -> tuple[Match, Events]:
    """Apply one seat's move. Raise Refusal if it is not that seat's turn, or its time is up."""
    seat = command.seat
    if seat not in match.turns[0]:
        raise Refusal("not-your-turn", "seat", seat)
    if match.is_late(seat, command.at):
        raise Refusal("time-up")
    attempts = list(match.attempts)
    moved, events = move_under_hints(attempts[seat], command)
    attempts[seat], fresh_hints = keep_hint(match, seat, moved)
    return replace(match, attempts=tuple(attempts), fresh_hints=fresh_hints), events


def stop_if_all_done(match: Match) -> Match:
    """Stop the clock and show the boards if no seat is still solving."""
    return replace(match, phase="showing") if match.running and not match.solving else match
