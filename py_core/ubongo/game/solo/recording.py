"""Adds a solo run to the player's records. Adding the same run twice changes nothing.

A deal is the puzzles of a run. For each deal that the player has seen, `Records.deals` holds a
`Claim`, which says which game came first. Only that game can set a record on the deal.
"""

from datetime import date

from ...dealing.rng import stream
from ..badge import Badges
from ..players.records import USED_UP, Claim, Records, with_claim
from .form import Form
from .forms.one_puzzle import OnePuzzle
from .kind_words import worded_for
from .run import REHEARSED, Run
from .so_far import Past

# The most single puzzles that one run marks as seen, so that a long practice does not push every
# other deal out of the records.
REMEMBERED_PUZZLES = 50
DEAL_KEY_VERSION = 1  # This is hashed into every stored key of a deal, so it must not change.


def recorded(run: Run, records: Records, today: date) -> tuple[Records, Badges]:
    """Return the records with the run added, and what to tell the player about that."""
    is_first = True
    if run.phase == "over" and not run.form.is_brief:
        records = _with_reviewed_puzzles(run, records)
    if deal := _deal_key(run.form, run):
        records, is_first = _claim_deal(run, records, deal)
    records, badges = run.form.record(run, records, today, is_first)
    if not is_first and not run.is_rehearsed and run.settings.beat is not None:
        # Another game showed these puzzles after this game began, so the run's verdict is void.
        badges = (*badges, REHEARSED)
    return records, worded_for(run.settings.player, badges)


def past_of(run: Run, records: Records) -> Past | None:
    """Return how the player knows the puzzles of a run that is about to begin, if at all."""
    return run.form.past(run, records, is_seen=_deal_key(run.form, run) in records.deals)


def has_finished(records: Records, deal_name: str) -> bool:
    """Return whether the player's first run on the deal with this name has come to its end."""
    claim = records.deals.get(_hashed(deal_name))
    return claim is not None and claim.is_finished


def _claim_deal(run: Run, records: Records, deal: str) -> tuple[Records, bool]:
    """Return the records with the deal marked as seen, and whether this run came first."""
    begun = Claim(run.settings.game)
    finished = Claim(run.settings.game, result=(run.solved, run.clock))
    claim = records.deals.get(deal, begun)
    is_first = claim in (begun, finished) and not run.is_rehearsed
    if run.phase == "over" and not claim.is_finished:
        claim = finished if is_first else USED_UP
    return with_claim(records, deal, claim), is_first


def _with_reviewed_puzzles(run: Run, records: Records) -> Records:
    """Mark each puzzle of a finished run as seen, as a deal of one puzzle.

    The review at the end shows each solution, and offers a link to that puzzle alone.
    """
    whole_deal = _deal_key(run.form, run)
    for outcome in run.outcomes[-REMEMBERED_PUZZLES:]:
        deal = _deal_key(OnePuzzle(outcome.puzzle), run)
        if deal and deal != whole_deal:
            claim = records.deals.get(deal, USED_UP)
            records = with_claim(records, deal, claim if claim.is_finished else USED_UP)
    return records


def _deal_key(form: Form, run: Run) -> str | None:
    """Return the deal's key in `Records.deals`, or None if the form does not name its deals."""
    name = form.deal_name(run)
    return name and _hashed(name)


def _hashed(deal_name: str) -> str:
    """Return a short key for a deal, because a deal's name can be long."""
    return f"{stream(deal_name, 'deal', DEAL_KEY_VERSION).word():016x}"
