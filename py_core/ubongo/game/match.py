"""Nine rounds for one to four players. Hot-seat and table differ only in `schedule`."""

from dataclasses import replace

from ..dealing.boards import Round
from ..dealing.rng import stream
from .attempt import begin, move_tiles
from .commands import GiveUp, Pause, SeatCommand, Tick, Timed
from .events import Event, Events
from .gems import ROUNDS, award
from .refusal import Refusal
from .state import Match, Seats

Step = tuple[Match, Events]


def schedule(match: Match) -> tuple[Seats, ...]:
    """The turns of a round. In hot-seat, bots share the first turn so that nobody waits."""
    people = match.people(match.order)
    if match.settings.mode == "table" or not people:
        return (match.order,)
    first = tuple(seat for seat in match.order if seat not in people[1:])
    return (first, *((seat,) for seat in people[1:]))


def deal(match: Match, dealt: Round) -> Match:
    attempts = tuple(begin(board, dealt.symbol) for board in dealt.boards)
    return replace(match, phase="rolling", attempts=attempts, turns=schedule(match))


def move_on(match: Match) -> Step:
    if match.phase == "ready":
        return replace(match, phase="dealing"), ()
    if match.phase in ("rolling", "handover", "second-chance"):
        return replace(match, phase="solving"), ()
    if match.phase == "showing":
        return _end_turn(replace(match, turns=match.turns[1:], clock=0))
    if match.phase == "results":
        return _next_round(match)
    raise Refusal("not-now")


def play(match: Match, command: Timed) -> Step:
    """Anything that is done while the sand runs."""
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

    after = replace(match, attempts=tuple(attempts), clock=max(match.clock, command.at))
    events += tuple(
        Event("time-up", seat)
        for seat in match.solving
        if after.is_late(seat, after.clock) and not attempts[seat].solved
    )
    return after if after.solving else replace(after, phase="showing"), events


def _end_turn(match: Match) -> Step:
    if match.turns:
        return replace(match, phase="handover"), ()
    if match.tie_break:
        return _finish(match)
    if not match.finishers and not match.second_chance:
        return _second_chance(match)
    luck = stream(match.settings.seed, "bag", match.round)
    gems, prizes = award(match.gems, match.finishers, match.settings.scoring, luck)
    return replace(match, phase="results", gems=gems, prizes=prizes), (Event("scored"),)


def _second_chance(match: Match) -> Step:
    attempts = tuple(replace(attempt, last_move=0, given_up=False) for attempt in match.attempts)
    match = replace(match, phase="second-chance", second_chance=True, attempts=attempts)
    return replace(match, turns=schedule(match)), (Event("second-chance"),)


def _next_round(match: Match) -> Step:
    if match.round == ROUNDS and len(match.leaders) == 1:
        return _finish(match)
    fresh = Match(settings=match.settings, gems=match.gems, seen=match.seen)
    return replace(fresh, round=match.round + 1), ()


def _finish(match: Match) -> Step:
    return replace(match, phase="over"), (Event("finished"),)
