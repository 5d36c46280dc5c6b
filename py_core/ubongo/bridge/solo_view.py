"""A solo run as the page may see it."""

from ..game.host import alarm
from ..game.state import Run
from .board_view import seat_view
from .schema import SoloView


def solo_view(run: Run) -> SoloView:
    settings = run.settings
    return {
        "mode": "solo",
        "form": settings.form,
        "length": settings.length,
        "number": len(run.seen),
        "phase": run.phase,
        "paused": run.paused,
        "symbol": run.symbol,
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
        "seats": [seat_view(0, run.attempt, run.deadline, solving=run.phase == "solving")]
        if run.attempt and run.boards_on_show
        else [],
        "outcomes": [
            {"result": outcome.result, "milliseconds": outcome.milliseconds}
            for outcome in run.outcomes
        ],
    }
