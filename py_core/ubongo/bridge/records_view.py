"""Describes a player's records for the page."""

from datetime import date

from ..dealing.boards import Level
from ..game.badge import Badge
from ..game.players.days import Tier, day_to_make_up, times_in
from ..game.players.progress import has_a_week_of_progress
from ..game.players.records import Entry, Kind, Records, best, by_kind
from ..game.players.trend import trend_of
from ..game.solo.forms import FORMS
from ..game.solo.forms.daily import TIERS
from ..game.solo.forms.practice import Rung
from ..storage.records import RANKED
from .board_view import twist_sign
from .game_schema import BadgeView
from .progress_view import journey_view, month_view, week_view
from .records_schema import DailyTimes, RecordsView, RecordTable, TrendView
from .solo_schema import RungView

CHARTED_DAYS = 20


def records_view(records: Records, today: date, level: Level) -> RecordsView:
    """Return a player's standings, tables of bests, calendar and journey, as of `today`."""
    make_up = day_to_make_up(records.daily, today)
    times = {tier: times_in(records.daily, tier) for tier in TIERS}
    return {
        "today": str(today),
        "unread": len(records.unread),
        "has_a_week": has_a_week_of_progress(records, today),
        "standings": {
            name: list(map(badge_view, form.standing(records, today)))
            for name, form in FORMS.items()
        },
        "tables": [_table(kind, entries) for kind, entries in by_kind(records.runs).items()],
        "days": len(records.daily),
        "daily_times": [_daily_times(tier, each) for tier, each in times.items() if each],
        "make_up": str(make_up) if make_up else None,
        "week": week_view(records, today),
        "month": month_view(records, today, today),
        "journey": journey_view(records, level),
        "matches": len(records.matches),
        "wins": sum(records.matches.values()),
    }


def rung_view(rung: Rung) -> RungView:
    return {"level": rung.level, "number": rung.number, "of": rung.of, "height": rung.height}


def badge_view(badge: Badge) -> BadgeView:
    view: BadgeView = {
        "icon": badge.icon,
        "words": badge.words,
        "count": badge.number,
        "milliseconds": badge.milliseconds,
        "day": str(badge.day) if badge.day else None,
        "level": badge.level,
        "bright": badge.bright,
        "voids_verdict": badge.voids_verdict,
    }
    if badge.offer:
        view["offer"] = {"land": badge.offer.land, "stop": badge.offer.stop}
    return view


def _table(kind: Kind, entries: list[Entry]) -> RecordTable:
    """Return the best result and the history of a player's runs of one kind.

    If the runs count tiles, the history has only the runs that reached as many as the best.
    """
    form, record = RANKED[kind.form].of_kind(kind), best(entries)
    size = record.solved if form.unit == "tiles" else None

    def result(entry: Entry) -> int:
        return entry.solved if form.measure == "count" else entry.milliseconds

    history = [result(each) for each in entries if size in (None, each.solved)]
    return {
        "form": kind.form,
        "length": kind.length,
        "level": kind.level,
        "title": badge_view(form.title),
        "twist": twist_sign(kind.twist),
        "grid": kind.grid,
        "size": size,
        "measure": form.measure,
        "best": result(record),
        "history": history,
        "trend": _trend_view(history, is_more_better=form.measure == "count"),
    }


def _daily_times(tier: Tier, times: list[int]) -> DailyTimes:
    history = times[-CHARTED_DAYS:]
    return {"tier": tier, "best": min(times), "history": history, "trend": _trend_view(times)}


def _trend_view(results: list[int], *, is_more_better: bool = False) -> TrendView | None:
    trend = trend_of(results, is_more_better=is_more_better)
    if trend is None:
        return None
    return {"direction": trend.direction, "before": trend.before, "lately": trend.lately}
