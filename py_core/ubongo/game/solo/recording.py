"""Takes a run into the records. Doing it twice adds nothing."""

from datetime import date

from ...dealing.rng import stream
from ..badge import Badges
from ..players.records import USED_UP, Records, with_deal
from .run import Run


def recorded(run: Run, records: Records, today: date) -> tuple[Records, Badges]:
    name, game = run.form.deal_name(run), run.settings.game
    if name is None:
        return run.form.record(run, records, today, True)
    deal = f"{stream(name, 'deal', run.settings.generator).word():016x}"  # a seed can be long
    first = records.deals.get(deal, game)
    records = with_deal(records, deal, USED_UP if run.phase == "over" else first)
    return run.form.record(run, records, today, first == game)
