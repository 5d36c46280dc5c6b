"""Tells the page what a button that leads into a game says, and what the button opens."""

from datetime import date

from ..cards.card import Card, Situation
from ..cards.saved_game import read_saved_game
from ..cards.ways import WayKind, card_for
from ..dealing.boards import Level
from ..game.match.state import MatchSettings
from ..game.players.days import Tier
from ..game.solo.form import Form, Parameters
from ..game.solo.forms.daily import Daily
from ..game.solo.forms.journey import Journey
from ..game.solo.forms.practice import Practice, rung_at
from ..game.solo.run import SoloSettings
from ..storage.parameters import read_settings
from ..storage.records import readable_records
from .card_schema import CardReply, CardView
from .records_view import rung_view


class CardRequests:
    def card(
        self,
        *,
        way: WayKind,
        asked: Parameters,
        link: str,
        person: str,
        level: Level,
        tier: Tier,
        records: str,
        today: date,
        names: dict[str, str],
        labels: list[str],
    ) -> CardReply:
        """Return one card. `labels` has a `GameLabel` for each saved game, the latest first."""
        games = [game for game in map(read_saved_game, labels) if game]
        situation = Situation(person, level, tier, readable_records(records), today, names, games)
        card = card_for(way, asked, link, situation)
        # A link is not read here: it may be wrong, or hold puzzles that take time to check.
        form = None if way == "link" else _form_of(card)
        return {"card": _card_view(card, form)}


def _form_of(card: Card) -> Form | None:
    """Return the form of the new solo game that a card starts, or None if it starts none."""
    settings = read_settings(card.parameters) if card.parameters else None
    return settings.form if isinstance(settings, SoloSettings) else None


def _card_view(card: Card, form: Form | None) -> CardView:
    """Return what a card's button shows and opens. `form` is the form of its solo game, if any."""
    saved = card.saved
    is_match = saved is not None and saved.form_name is None
    settings = saved.settings if saved and is_match else None
    return {
        "game": saved.id if saved else None,
        "page": card.page,
        "parameters": card.parameters,
        "status": card.status,
        "stage": saved.stage if saved else 0,
        "solved": saved.solved if saved else 0,
        "mode": settings.mode.name if isinstance(settings, MatchSettings) else None,
        "tier": form.tier if isinstance(form, Daily) else None,
        "rung": rung_view(rung_at(form.start)) if isinstance(form, Practice) else None,
        "stop": form.number if isinstance(form, Journey) else None,
        "land": form.place.land if isinstance(form, Journey) else None,
    }
