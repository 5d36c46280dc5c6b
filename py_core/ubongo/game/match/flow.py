"""Moves a match from one phase to the next."""

from dataclasses import replace

from ...dealing.boards import Round
from ...dealing.rng import stream
from ..attempt import Attempt, begin
from ..events import Event, Events
from ..refusal import Refusal
from .state import Match
from .teamwork import is_lost, is_rescued, unfinished
from .turns import schedule, stop_if_all_done


def deal(match: Match, dealt: Round) -> Match:
    """Give each seat its board for a new round, and start the roll of the die."""
    attempts = tuple(begin(board, dealt.symbol) for board in dealt.boards)
    return replace(match, phase="rolling", attempts=attempts, turns=schedule(match))


def move_on(match: Match) -> tuple[Match, Events]:
    """Advance a match to its next phase. Raise Refusal in a phase that Next cannot end."""
    if match.phase == "ready":
        return replace(match, phase="dealing"), ()
    if match.phase == "handover" and not match.second_chance:
        return replace(match, phase="rolling"), ()  # everybody gets the same look at their outline
    if match.phase in ("rolling", "handover", "second-chance"):
        return stop_if_all_done(replace(match, phase="solving")), ()
    if match.phase == "showing":
        later_turns = () if is_lost(match) else match.turns[1:]
        return _end_turn(replace(match, turns=later_turns, clock=0))
    if match.phase == "results":
        return _next_round(match)
    raise Refusal("not-now")


def draw(match: Match) -> tuple[Match, Events]:
    """Reveal the next gem that a person has won from the bag. Raise Refusal if none is left."""
    if not match.undrawn:
        raise Refusal("not-now")
    return replace(match, drawn=match.drawn + 1), (Event("drew", match.drawer),)


def rescue(match: Match) -> tuple[Match, Events]:
    """Start the second chance that a team's last player has earned, or raise Refusal."""
    if match.paused or not is_rescued(match):
        raise Refusal("not-now")
    return _second_chance(replace(match, clock=0))


def _end_turn(match: Match) -> tuple[Match, Events]:
    """Go on after a turn: to the next turn, the end of the match, a second chance or the prizes."""
    if match.turns:
        return replace(match, phase="handover"), ()
    if match.tie_break:
        return _finish(match)
    if match.settings.contest.has_gems and not match.finishers and not match.second_chance:
        return _second_chance(match)
    return _score_round(match), (Event("scored"),)


def _score_round(match: Match) -> Match:
    """Pay the round's gems, add the round to the history, and show the results."""
    settings = match.settings
    bag_rng = stream(settings.seed, "bag", match.round)
    prize_winners = match.finishers if settings.contest.has_gems else ()
    gems, prizes = settings.scoring.pay(match.gems, prize_winners, bag_rng)
    # The round's entry must hold the new scores, but scores are worked out from the history. So
    # the entry is added once to get the scores, and then replaced.
    paid = replace(match, gems=gems, prizes=prizes, history=(*match.history, match.as_played))
    return replace(paid, phase="results", history=(*match.history, paid.as_played))


def _second_chance(match: Match) -> tuple[Match, Events]:
    """Give every seat that has not solved another turn at the same puzzle."""
    seats = unfinished(match)
    turns = match.settings.mode.turns(seats, match.people(seats))
    attempts = tuple(map(_reopened, match.attempts))
    match = replace(match, phase="second-chance", second_chance=True, attempts=attempts)
    match = replace(match, turns=turns, run_out=frozenset(), hints_sent=())
    return match, (Event("second-chance"),)


def _reopened(attempt: Attempt) -> Attempt:
    """Return an unsolved attempt made ready for a second chance. Its tiles stay where they lie."""
    if attempt.solved:
        return attempt
    return replace(attempt, last_move=0, given_up=False, hints_here=0, followed_hints=())


def _next_round(match: Match) -> tuple[Match, Events]:
    """Start the next round with what carries over, or finish the match if it is decided."""
    if match.settings.contest.is_decided(match.standing):
        return _finish(match)
    fresh = Match(settings=match.settings, gems=match.gems, seen=match.seen, history=match.history)
    return replace(fresh, round=match.round + 1, away=match.away, twists=match.twists), ()


def _finish(match: Match) -> tuple[Match, Events]:
    return replace(match, phase="over"), (Event("finished"),)
