"""Takes a run into the records. Doing it twice adds nothing.

A deal is the puzzles of a run. For each deal that the player has seen, `Records.deals` holds a
claim, which says which run came first:

- the id of the game, while that game is unfinished;
- the id and the score, once it has finished, which shuts out a copy of the game in another window;
- `USED_UP`, if another game has shown the solutions first.
"""

from datetime import date

from ...dealing.rng import stream
from ..badge import Badges
from ..players.records import USED_UP, Records, with_deal
from .form import Form
from .forms.one_puzzle import OnePuzzle
from .run import REHEARSED, Run
from .so_far import Past

DEAL_HASH_VERSION = 1  # goes into every stored hash of a deal, so it must not change
REMEMBERED_PUZZLES = 50  # of one run, so that a long practice does not push out every other deal


def recorded(run: Run, records: Records, today: date) -> tuple[Records, Badges]:
    """Return the records with the run added, and what to tell the player about that."""
    is_first = True
    if run.phase == "over" and not run.form.is_brief:
        records = _with_reviewed_puzzles(run, records)
    if deal := _deal(run.form, run):
        records, is_first = _with_claim(run, records, deal)
    records, badges = run.form.record(run, records, today, is_first)
    if not is_first and not run.is_rehearsed and run.settings.beat is not None:
        # Another game showed these puzzles after this game began, so the run's verdict is void.
        badges = (*badges, REHEARSED)
    return records, badges


def past_of(run: Run, records: Records) -> Past | None:
    """Return how the player knows the puzzles of a run that is about to begin, if at all."""
    return run.form.past(run, records, is_seen=_deal(run.form, run) in records.deals)


def _with_claim(run: Run, records: Records, deal: str) -> tuple[Records, bool]:
    """Return the records with the deal marked as seen, and whether this run came first."""
    game = run.settings.game
    finished = f"{game} {run.solved} {run.clock}"
    claim = records.deals.get(deal, game)
    is_first = claim in (game, finished) and not run.is_rehearsed
    if run.phase == "over" and not _is_finished(claim):
        claim = finished if is_first else USED_UP
    return with_deal(records, deal, claim), is_first


def _with_reviewed_puzzles(run: Run, records: Records) -> Records:
    """Mark each puzzle as seen, because the review shows its solution and links to it alone."""
    own_deal = _deal(run.form, run)
    for outcome in run.outcomes[-REMEMBERED_PUZZLES:]:
        deal = _deal(OnePuzzle(outcome.puzzle), run)
        if deal and deal != own_deal:
            claim = records.deals.get(deal, USED_UP)
            records = with_deal(records, deal, claim if _is_finished(claim) else USED_UP)
    return records


def _is_finished(claim: str) -> bool:
    return " " in claim


def _deal(form: Form, run: Run) -> str | None:
    """Return a short hash of the deal's name, which can be long."""
    name = form.deal_name(run)
    return name and f"{stream(name, 'deal', DEAL_HASH_VERSION).word():016x}"
