"""A solo run as the page may see it."""

from dataclasses import replace

from ..dealing.detours import PICTURES
from ..dealing.journey import LANDS, STOPS, land_of
from ..game.attempt import Attempt
from ..game.host import alarm
from ..game.players.travels import is_picture
from ..game.solo.form import Parameters
from ..game.solo.forms.one_puzzle import OnePuzzle
from ..game.solo.run import Run
from ..game.solo.searching import is_searching, solvability
from ..game.solo.so_far import Outcome
from ..game.worth import worth_of
from ..storage.parameters import PEOPLE, SOLO
from .board_schema import SeatView, Status
from .board_view import seat_view
from .examples import example_view, twist_view
from .fit_view import fit_view
from .hint_view import hint_view
from .milestone_view import milestone_view
from .records_view import badge_view, rung_view
from .solo_schema import ChallengeView, OutcomeView, PlaceView, SoloView

SLOW = 1.5  # times the run's median solve
NEVER_SLOW = 15_000  # milliseconds


def solo_view(run: Run, again: Parameters | None = None) -> SoloView:
    settings, form = run.settings, run.form
    caution, rung, score = run.caution, form.rung(run), form.score(run)
    rolls, example = _shows_the_die(run), form.example
    shown = run.attempt if run.boards_on_show else None
    return {
        "kind": "run",
        "mode": SOLO,
        "device": None,
        "phase": run.phase,
        "paused": run.paused,
        "running": run.running,
        "actions": list(run.actions),
        "again": again,
        "worth": worth_of(run),
        "stage": len(run.twists),
        "symbol": run.symbol if rolls else None,
        "twist": twist_view(run),
        "clock": run.clock,
        "limit": form.limit(run),
        "alarm": alarm(run),
        "beat": settings.beat,
        "players": [
            {
                "name": settings.player.name,
                "person": settings.player.person,
                "bot": None,
                "animal": None,
                "vacant": False,
                "level": run.levels[0],
                "gems": [],
                "score": run.solved,
                "place": None,
                "time": run.attempt.time if run.attempt else None,
                "mood": "think" if run.running else "cheer" if shown and shown.solved else "calm",
            }
        ],
        "seats": [_seat(run, shown)] if shown and not run.shows_the_fit else [],
        "title": badge_view(form.title),
        "example": {"board": example_view(example.code, example.earlier), "words": example.words}
        if example and not run.running
        else None,
        "caution": badge_view(caution) if caution else None,
        "cost_of_a_skip": run.cost_of_a_skip,
        "rung": rung_view(rung) if rung else None,
        "place": _place(run),
        "ruby_until": form.ruby_until(run),
        "sand": settings.tuning.rush_most_sand if form.has_sand else None,
        "bought": _bought(run) if form.has_sand and run.phase == "showing" else None,
        "goal": form.goal,
        "measure": form.measure,
        "rolls": rolls,
        "timed": form.timed,
        "coached": form.coached,
        "hands_in": form.hands_in,
        "size": score.reached if run.phase == "over" and form.unit == "tiles" else None,
        "time": score.milliseconds,
        "hint": hint_view(run.attempt, coached=form.coached)
        if run.attempt and run.running
        else None,
        "solvability": solvability(run),
        "is_searching": is_searching(run),
        "milestone": milestone_view(run),
        "final_places": [1] if run.phase == "over" else [],
        "skipped": fit_view(shown) if shown and run.shows_the_fit else None,
        "merits": list(map(badge_view, form.merits(run))) if run.phase == "over" else [],
        "retry": _retry(run) if run.phase == "over" else None,
        "result": run.result,
        "verdict": run.verdict,
        "review": _review(run) if run.phase == "over" else [],
        "challenge": _challenge(run) if run.phase == "over" else None,
    }


def _seat(run: Run, attempt: Attempt) -> SeatView:
    status: Status = (
        "solving" if run.running else "rolling" if run.phase == "rolling" else "time-up"
    )
    view = seat_view(0, attempt, run.form.limit(run), status)
    if place := run.form.place:
        view["colours"] = list(LANDS[place.land].colours)
    return view if _shows_the_die(run) else {**view, "sets": []}


def _shows_the_die(run: Run) -> bool:
    """To the youngest, it and the six sets would only be something more to look at."""
    return run.form.rolls and run.settings.player.level != "kids"


def _bought(run: Run) -> int:
    before = replace(run, outcomes=run.outcomes[:-1])
    return (run.form.limit(run) or 0) - (run.form.limit(before) or 0)


def _place(run: Run) -> PlaceView | None:
    if (place := run.form.place) is None:
        return None
    land, stop, detour = place
    onward = run.form.onward(run) if run.phase == "over" and not detour else None
    return {
        "land": land,
        "stop": stop,
        "detour": detour,
        "ends_land": bool(onward and land_of(int(onward[run.form.name])) != land),
        "is_summit": stop == STOPS and not detour,
        "animal": PICTURES[land] if detour and is_picture(detour) else None,
    }


def _review(run: Run) -> list[OutcomeView]:
    times = sorted(each.milliseconds for each in run.outcomes if each.result == "solved") or [0]
    middle = len(times) // 2
    median = (times[middle] + times[~middle]) / 2  # without the slow import of `statistics`
    return [_outcome(run, outcome, max(SLOW * median, NEVER_SLOW)) for outcome in run.outcomes]


def _outcome(run: Run, outcome: Outcome, slow_from: float) -> OutcomeView:
    same = OnePuzzle(outcome.puzzle).same_puzzles(run)
    return {
        "result": outcome.result,
        "milliseconds": outcome.milliseconds,
        "hinted": outcome.hinted,
        "slow": outcome.result == "solved" and outcome.milliseconds > slow_from,
        "board": fit_view(outcome.attempt),
        "replay": _link(same, None),
        "challenge": _link(same, None if run.is_rehearsed else outcome.time),
    }


def _retry(run: Run) -> Parameters | None:
    same = run.form.retry()
    return same and {"mode": "solo", **same, PEOPLE: run.settings.player.person}


def _challenge(run: Run) -> ChallengeView | None:
    same, card = run.form.same_puzzles(run), run.form.scorecard(run)
    if same is None or not (run.solved or card):
        return None
    return {
        "parameters": _link(same, run.result),
        "heading": card.heading if card else None,
        "marks": card.marks if card else None,
    }


def _link(puzzles: Parameters, result: int | None) -> Parameters:
    return {"mode": "solo", **puzzles, **({"beat": str(result)} if result else {})}
