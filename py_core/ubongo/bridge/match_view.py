"""A match as the page may see it."""

from collections.abc import Container
from dataclasses import replace

from ..game.gems import POINTS, TRACK_PAIR
from ..game.host import alarm, next_deal
from ..game.match.awards import awards
from ..game.match.balance import shifts
from ..game.match.moods import mood
from ..game.match.ranking import final_places, place
from ..game.match.state import Match
from ..game.match.teamwork import can_last_player_rescue, is_lost, slow_bots, unfinished
from ..game.match.turns import schedule
from ..game.settings import Seats
from ..game.solo.form import Parameters
from ..game.worth import worth_of
from .board_schema import FitView, Status
from .board_view import seat_view
from .examples import twist_view
from .fit_view import fit_view
from .game_schema import PlayerView
from .match_schema import MatchView
from .milestone_view import milestone_view
from .records_view import badge_view
from .sides_view import helpers_view, hints_view, sides_view


def match_view(
    match: Match, again: Parameters | None = None, only: Container[int | None] | None = None
) -> MatchView:
    """With `only`, the boards and hourglasses of other seats are left out."""
    whole_turn = (match.turns or schedule(match))[0]
    turn = tuple(seat for seat in whole_turn if only is None or seat in only)
    people = match.people(turn)
    hourglasses = [match.hourglass(seat) for seat in people or turn or whole_turn]
    mode, rounds = match.settings.mode, match.settings.rounds
    shows_shifts = match.settings.balanced and match.phase == "results"
    contest, number = match.settings.contest, match.round - match.tie_break
    shown = sorted(turn) if match.boards_on_show else []
    step = match.next_strength - match.settings.strength if match.phase == "over" else 0
    track = range(rounds if contest.has_gems else 0)
    paid = rounds - len(match.gems.track) // len(TRACK_PAIR)
    return {
        "kind": "match",
        "mode": mode.name,
        "is_race": mode.is_race,
        "round_a_table": mode.round_a_table,
        "device": None,
        "phase": match.phase,
        "paused": match.paused,
        "running": match.running,
        "actions": list(match.actions),
        "again": again,
        "worth": worth_of(match),
        "stage": number if match.seen else 0,
        "symbol": match.symbol,
        "twist": twist_view(match),
        "clock": _clock(match, people),
        "limit": None if None in hourglasses else max(filter(None, hourglasses)),
        "alarm": alarm(match),
        "beat": match.time_to_beat,
        "milestone": milestone_view(match),
        "ruby_until": match.ruby_until,
        "final_places": list(final_places(match)),
        "round": number,
        "rounds": None if contest.is_open_ended else rounds,
        "sides": sides_view(match),
        "goal": contest.goal(match.standing),
        "rematch": "harder" if step > 0 else "easier" if step else None,
        "helpers": helpers_view(match, only),
        "hints": hints_view(match, shown),
        "is_lost_by_all": match.phase == "showing" and is_lost(match) and not slow_bots(match),
        "can_rescue": match.phase == "handover" and can_last_player_rescue(match),
        "slow_bots": list(slow_bots(match)) if match.phase == "results" else [],
        "tie_break": match.tie_break,
        "second_chance": match.second_chance,
        "turn": list(people),
        "solving": list(match.people(match.solving)) if match.phase == "solving" else [],
        "players": [_player_view(match, seat) for seat in range(len(match.settings.players))],
        "seats": [
            seat_view(seat, match.attempts[seat], match.hourglass(seat), _status(match, seat))
            for seat in shown
        ],
        "track": [{"gems": list(TRACK_PAIR), "taken": each < paid} for each in track],
        "bag": len(match.gems.bag) + len(match.undrawn),
        "prizes": [
            {
                "seat": each.seat,
                "gem": each.gem,
                "source": each.source,
                "points": POINTS[each.gem],
                "undrawn": index in match.undrawn,
            }
            for index, each in enumerate(match.prizes)
        ],
        "boards": _boards(match),
        "shifts": list(shifts(match, next_deal(match))) if shows_shifts else [],
        "awards": list(map(badge_view, awards(match))) if match.phase == "over" else [],
    }


def _boards(match: Match) -> list[FitView | None]:
    if match.phase == "results":
        if match.settings.contest.is_shared and match.people(unfinished(match)):
            # All alike, so that no person takes the blame.
            return [fit_view(replace(each, stack=(), solved=False)) for each in match.attempts]
        return list(map(fit_view, match.attempts))
    shown = match.order if match.phase == "over" and match.tie_break else ()
    return [
        fit_view(attempt) if seat in shown and not attempt.solved else None
        for seat, attempt in enumerate(match.attempts if shown else ())
    ]


def _status(match: Match, seat: int) -> Status:
    """Of a seat that has not solved."""
    if match.phase == "rolling":
        return "rolling"
    if seat in match.solving:
        return "solving"
    best = match.time_to_beat
    if best is not None and (match.clock > best or seat in match.run_out):
        return "beaten"
    return "gave-up" if match.attempts[seat].given_up else "time-up"


def _clock(match: Match, people: Seats) -> int:
    """Return the clock to show. It stops for the last person, unless bots are their teammates."""
    if match.settings.contest.is_shared:
        return match.clock
    if match.phase == "showing" and people and all(seat in match.finishers for seat in people):
        return max(match.attempts[seat].last_move for seat in people)
    return match.clock


def _player_view(match: Match, seat: int) -> PlayerView:
    player = match.settings.players[seat]
    would_blame = match.settings.contest.is_shared and not match.boards_on_show
    return {
        "name": player.name,
        "person": player.person,
        "bot": player.bot,
        "animal": player.animal,
        "vacant": seat in match.away and player.animal is None,
        "level": player.level,
        "gems": list(match.gems.hands[seat]),
        "score": match.scores[seat],
        "place": place(match, seat),
        "time": match.attempts[seat].time if match.attempts and not would_blame else None,
        "mood": mood(match, seat),
    }
