"""Takes a run into the records. Doing it twice adds nothing."""

from datetime import date

from ...dealing.generators import first_alike
from ...dealing.rng import stream
from ..badge import Badges
from ..players.records import USED_UP, Records, with_deal
from .run import Run
from .so_far import Past


def recorded(run: Run, records: Records, today: date) -> tuple[Records, Badges]:
    deal, game = _deal(run), run.settings.game
    if deal is None:
        return run.form.record(run, records, today, True)
    first = records.deals.get(deal, game)
    records = with_deal(records, deal, USED_UP if run.phase == "over" else first)
    return run.form.record(run, records, today, first == game)


def past_of(run: Run, records: Records) -> Past | None:
    """For a run that is about to begin."""
    return run.form.past(run, records, is_seen=_deal(run) in records.deals)


def _deal(run: Run) -> str | None:
    name, dealers = run.form.deal_name(run), first_alike(run.settings.generator)
    return name and f"{stream(name, 'deal', dealers).word():016x}"  # it can be long
