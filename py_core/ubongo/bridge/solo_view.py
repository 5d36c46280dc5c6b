"""A solo run as the page may see it."""

from ..dealing.deal import GENERATOR
from ..game.attempt import Attempt
from ..game.coaching import next_gesture
from ..game.hints import hint, nearest_solution
from ..game.host import alarm
from ..game.state import Outcome, Run
from ..tiling.notation import to_code
from .board_view import picture_of, seat_view
from .schema import HintView, OutcomeView, SeatView, SoloView

SLOW = 1.5  # times the run's median solve


def solo_view(run: Run) -> SoloView:
    settings = run.settings
    return {
        "mode": "solo",
        "form": settings.form,
        "length": settings.length,
        "number": len(run.seen),
        "phase": run.phase,
        "paused": run.paused,
        "symbol": None if settings.puzzle else run.symbol,
        "clock": run.clock,
        "limit": run.deadline,
        "alarm": alarm(run),
        "players": [
            {
                "name": settings.player.name,
                "bot": None,
                "level": run.levels[0],
                "gems": [],
                "score": run.solved,
                "place": None,
                "time": run.attempt.time if run.attempt else None,
            }
        ],
        "seats": [_seat(run, run.attempt)] if run.attempt and run.boards_on_show else [],
        "hint": _hint(run.attempt) if run.attempt and run.running else None,
        "hinted": run.hinted,
        "rung": run.rung,
        "beat": settings.beat,
        "beaten": run.beaten,
        "review": _review(run.outcomes) if run.phase == "over" else [],
        "challenge": _challenge(run) if run.phase == "over" else None,
    }


def _seat(run: Run, attempt: Attempt) -> SeatView:
    view = seat_view(0, attempt, run.deadline, solving=run.phase == "solving")
    return {**view, "sets": []} if run.settings.puzzle else view


def _hint(attempt: Attempt) -> HintView | None:
    found = hint(attempt)
    if found is None:
        return None
    step = next_gesture(attempt, found)
    return {
        "advice": found.advice,
        "tile": found.tile,
        "cells": sorted(found.cells or ()),
        "gesture": {"motion": step.motion, "square": step.square, "spot": step.spot}
        if step
        else None,
    }


def _review(outcomes: tuple[Outcome, ...]) -> list[OutcomeView]:
    times = sorted(each.milliseconds for each in outcomes if each.result == "solved") or [0]
    usual = times[len(times) // 2]  # the median, without the slow import of `statistics`
    return [
        {
            "result": outcome.result,
            "milliseconds": outcome.milliseconds,
            "hinted": outcome.hinted,
            "slow": outcome.result == "solved" and outcome.milliseconds > SLOW * usual,
            "outline": sorted(outcome.puzzle.outline),
            "solution": [
                picture_of(tile, cells)
                for tile, cells in zip(
                    outcome.puzzle.tiles, nearest_solution(outcome.puzzle) or (), strict=False
                )
                if cells
            ],
            "challenge": {
                "mode": "solo",
                "puzzle": to_code(outcome.puzzle),
                **_to_beat(outcome.time),
            },
        }
        for outcome in outcomes
    ]


def _challenge(run: Run) -> dict[str, str] | None:
    """The address of the same puzzles. Practice has none: its puzzles follow how it goes."""
    settings = run.settings
    if settings.form == "practice":
        return None
    if settings.puzzle:
        same = {"puzzle": to_code(settings.puzzle)}
    elif settings.day:
        same = {"daily": str(settings.day), "generator": str(GENERATOR)}
    else:
        same = {
            settings.form: str(settings.length),
            "level": settings.player.level,
            "seed": settings.seed,
            "generator": str(GENERATOR),
        }
    return {"mode": "solo", **same, **_to_beat(run.result)}


def _to_beat(result: int | None) -> dict[str, str]:
    return {"beat": str(result)} if result else {}
