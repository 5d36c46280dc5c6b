"""From one phase of a match to the next."""

from dataclasses import replace

from ...dealing.boards import Round
from ...dealing.rng import stream
from ..attempt import begin
from ..events import Event, Events
from ..refusal import Refusal
from .state import Match
from .turns import schedule, settled

Step = tuple[Match, Events]


def deal(match: Match, dealt: Round) -> Match:
    attempts = tuple(begin(board, dealt.symbol) for board in dealt.boards)
    return replace(match, phase="rolling", attempts=attempts, turns=schedule(match))


def move_on(match: Match) -> Step:
    if match.phase == "ready":
        return replace(match, phase="dealing"), ()
    if match.phase == "handover" and not match.second_chance:
        return replace(match, phase="rolling"), ()  # everybody gets the same look at their outline
    if match.phase in ("rolling", "handover", "second-chance"):
        return settled(replace(match, phase="solving")), ()
    if match.phase == "showing":
        return _end_turn(replace(match, turns=match.turns[1:], clock=0))
    if match.phase == "results":
        return _next_round(match)
    raise Refusal("not-now")


def draw(match: Match) -> Step:
    if not match.undrawn:
        raise Refusal("not-now")
    return replace(match, drawn=match.drawn + 1), (Event("drew", match.drawer),)


def _end_turn(match: Match) -> Step:
    if match.turns:
        return replace(match, phase="handover"), ()
    if match.tie_break:
        return _finish(match)
    settings = match.settings
    if settings.contest.has_gems and not (match.finishers or match.second_chance):
        return _second_chance(match)
    luck = stream(settings.seed, "bag", match.round)
    placed = match.finishers if settings.contest.has_gems else ()
    gems, prizes = settings.scoring.pay(match.gems, placed, luck)
    paid = replace(match, gems=gems, prizes=prizes, history=(*match.history, match.as_played))
    # Its own entry in the history is to hold the scores that it has led to.
    return replace(paid, phase="results", history=(*match.history, paid.as_played)), (
        Event("scored"),
    )


def _second_chance(match: Match) -> Step:
    attempts = tuple(replace(attempt, last_move=0, given_up=False) for attempt in match.attempts)
    match = replace(match, phase="second-chance", second_chance=True, attempts=attempts)
    return replace(match, turns=schedule(match), run_out=frozenset()), (Event("second-chance"),)


def _next_round(match: Match) -> Step:
    if match.settings.contest.is_decided(match.standing):
        return _finish(match)
    fresh = Match(settings=match.settings, gems=match.gems, seen=match.seen, history=match.history)
    return replace(fresh, round=match.round + 1, away=match.away, twists=match.twists), ()


def _finish(match: Match) -> Step:
    return replace(match, phase="over"), (Event("finished"),)
