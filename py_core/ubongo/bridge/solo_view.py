"""Describes a solo run for the page, leaving out what the player may not see yet."""

from ..dealing.detours import PICTURES
from ..dealing.journey import LANDS, STOPS, land_of
from ..game.attempt import Attempt
from ..game.host import alarm
from ..game.players.travels import is_picture
from ..game.solo.form import Parameters
from ..game.solo.forms.classroom import Classroom
from ..game.solo.forms.daily import Daily
from ..game.solo.forms.grow import Grow
from ..game.solo.forms.one_puzzle import OnePuzzle
from ..game.solo.forms.practice import Practice
from ..game.solo.forms.rush import Rush
from ..game.solo.kind_words import worded_for
from ..game.solo.on_the_journey import OnTheJourney
from ..game.solo.run import Run
from ..game.solo.searching import is_searching, solvability
from ..game.solo.so_far import Outcome
from ..game.worth import worth_of
from ..storage.parameters import PEOPLE, SOLO
from .board_schema import SeatView, Status
from .board_view import seat_view
from .examples import example_view, twist_view
from .fit_view import fit_view
from .game_schema import PlayerView
from .hint_view import hint_view
from .milestone_view import milestone_view
from .records_view import badge_view, rung_view
from .solo_schema import ChallengeView, FormExample, OutcomeView, PlaceView, SoloView

# The review calls a solve slow if it took this many times as long as the run's median solve,
SLOW = 1.5
# but never if it took no more than this many milliseconds.
NEVER_SLOW = 15_000


def solo_view(run: Run, again: Parameters | None = None) -> SoloView:
    """Return all that the page shows of a run. `again` is what "Play again" would start."""
    settings, form = run.settings, run.form
    player, score, cost_of_a_hint = settings.player, form.score(run), run.cost_of_a_hint
    cautions = worded_for(player, filter(None, [run.caution]))
    rolls, is_over = _shows_the_die(run), run.phase == "over"
    shown = run.attempt if run.boards_on_show else None
    in_play = run.attempt if run.running else None
    journey = form if isinstance(form, OnTheJourney) else None
    merits = worded_for(player, journey.merits(run)) if journey and is_over else ()
    rush = form if isinstance(form, Rush) else None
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
        "grids": sorted(
            grid.name for grid in ({settings.grid} if form.takes_grid else form.fixed_grids)
        ),
        "twist": twist_view(run),
        "clock": run.clock,
        "limit": form.time_limit(run),
        "alarm": alarm(run),
        "beat": settings.beat,
        "players": [_player(run, shown)],
        "seats": [_seat(run, shown)] if shown and not run.shows_solution else [],
        "title": badge_view(form.title),
        "example": _example(run),
        "caution": badge_view(cautions[0]) if cautions else None,
        "cost_of_a_hint": badge_view(cost_of_a_hint) if cost_of_a_hint else None,
        "cost_of_a_skip": run.cost_of_a_skip,
        "rung": rung_view(form.rung(run)) if isinstance(form, Practice) else None,
        "place": _place(run, journey) if journey else None,
        "ruby_until": journey.ruby_until(run) if journey else None,
        "sand": settings.tuning.rush_most_sand if rush else None,
        "bought": rush.last_time_gained(run) if rush and run.phase == "showing" else None,
        "goal": form.goal,
        "measure": form.measure,
        "rolls": rolls,
        "timed": form.timed,
        "hands_in": isinstance(form, Classroom),
        "size": score.reached if is_over and form.unit == "tiles" else None,
        "time": score.milliseconds,
        "hint": hint_view(in_play) if in_play else None,
        "solvability": solvability(run),
        "is_searching": is_searching(run),
        "milestone": milestone_view(run),
        "final_places": [1] if is_over else [],
        "skipped": fit_view(shown) if shown and run.shows_solution else None,
        "merits": list(map(badge_view, merits)),
        "retry": _retry(run, journey) if journey and is_over else None,
        "result": run.result,
        "verdict": None if run.verdict == "void" and player.is_child else run.verdict,
        "review": _review(run) if is_over else [],
        "challenge": _challenge(run) if is_over else None,
    }


def _player(run: Run, shown: Attempt | None) -> PlayerView:
    """Return the run's one player. `shown` is the attempt on the screen, if there is one."""
    player: PlayerView = {
        "name": run.settings.player.name,
        "person": run.settings.player.person,
        "bot": None,
        "animal": None,
        "vacant": False,
        "level": run.levels[0],
        "is_child": run.settings.player.is_child,
        "gems": [],
        "score": run.solved,
        "place": None,
        "time": run.attempt.time if run.attempt else None,
        "mood": "calm",
    }
    if run.running:
        player["mood"] = "think"
    elif shown and shown.solved:
        player["mood"] = "cheer"
    return player


def _seat(run: Run, attempt: Attempt) -> SeatView:
    """Return the player's board and tiles. On the journey, the board has its land's colours."""
    status: Status = "time-up"
    if run.running:
        status = "solving"
    elif run.phase == "rolling":
        status = "rolling"
    view = seat_view(0, attempt, run.form.time_limit(run), status)
    if isinstance(run.form, OnTheJourney):
        view["colours"] = list(LANDS[run.form.place.land].colours)
    return view if _shows_the_die(run) else {**view, "sets": []}


def _shows_the_die(run: Run) -> bool:
    """Return whether to show the die and its six tile sets. They would only distract kids."""
    return run.form.rolls and not run.settings.player.is_child


def _example(run: Run) -> FormExample | None:
    """Return the picture that explains the run's form, unless the clock is running."""
    example = run.form.example
    if example is None or run.running:
        return None
    return {"board": example_view(example.code, example.earlier), "words": example.words}


def _place(run: Run, form: OnTheJourney) -> PlaceView:
    """Return where the run lies on the journey's map, and whether it leads on to another land."""
    land, stop, detour = form.place
    again = form.again_parameters(run) if run.phase == "over" and not detour else None
    next_stop = int(again[form.name]) if again else None
    return {
        "land": land,
        "stop": stop,
        "detour": detour,
        "ends_land": next_stop is not None and land_of(next_stop) != land,
        "hops": list(range(stop + 1, next_stop + 1)) if next_stop else [],
        "is_summit": stop == STOPS and not detour,
        "animal": PICTURES[land] if detour and is_picture(detour) else None,
    }


def _review(run: Run) -> list[OutcomeView]:
    """Return how each puzzle of a finished run went, with the unusually slow solves marked."""
    times = sorted(each.milliseconds for each in run.outcomes if each.result == "solved") or [0]
    middle = len(times) // 2
    median = (times[middle] + times[-1 - middle]) / 2  # `statistics` is slow to import
    return [_outcome(run, outcome, max(SLOW * median, NEVER_SLOW)) for outcome in run.outcomes]


def _outcome(run: Run, outcome: Outcome, slow_from: float) -> OutcomeView:
    """Return one puzzle for the review, with links to replay it and to challenge a friend to it.

    A child's puzzles are not marked as hinted or slow.
    """
    is_marked = not run.settings.player.is_child
    same = OnePuzzle(outcome.puzzle, outcome.attempt.board.given).share_parameters(run)
    # In Grow, a later puzzle begins with the player's last solution, which a friend would not have.
    began_alike = not isinstance(run.form, Grow) or outcome is run.outcomes[0]
    return {
        "result": outcome.result,
        "milliseconds": outcome.milliseconds,
        "hinted": is_marked and outcome.hinted,
        "slow": is_marked and outcome.result == "solved" and outcome.milliseconds > slow_from,
        "board": fit_view(outcome.attempt),
        "replay": _link(same, None),
        "challenge": _link(same, outcome.time if began_alike and not run.is_rehearsed else None),
    }


def _retry(run: Run, form: OnTheJourney) -> Parameters:
    """Return the parameters with which the same player tries this stop or detour again."""
    return {"mode": "solo", **form.share_parameters(run), PEOPLE: run.settings.player.person}


def _challenge(run: Run) -> ChallengeView | None:
    """Return the link that challenges a friend to the same puzzles, if there is one to share.

    A run with no solve is not worth sharing, except that a daily always has its scorecard.
    """
    same = run.form.share_parameters(run)
    card = run.form.scorecard(run) if isinstance(run.form, Daily) else None
    if same is None or not (run.solved or card):
        return None
    return {
        "parameters": _link(same, run.result),
        "heading": card.heading if card else None,
        "marks": card.marks if card else None,
    }


def _link(puzzles: Parameters, result: int | None) -> Parameters:
    """Return the parameters of a link to these puzzles, with the result to beat if there is one."""
    link = {"mode": "solo", **puzzles}
    if result:
        link["beat"] = str(result)
    return link
