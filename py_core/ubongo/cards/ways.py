"""The ways into a game. `card_for` gives the card of each."""

from typing import Literal

from ..game.players.seating import seated
from ..game.refusal import Refusal
from ..game.solo.form import Parameters
from ..game.solo.forms.daily import Daily
from ..game.solo.run import SoloSettings
from ..storage.parameters import read_settings
from .card import NOTHING, Card, Situation
from .match import any_match_card, match_card
from .saved_game import SavedGame, form_name_in
from .solo import is_outdated, result_card, runs_of, solo_card, today_card

WayKind = Literal[
    "choice",  # the match or solo game that `asked` describes
    "today",  # home's daily puzzles
    "other",  # home's Continue; `asked` is the chosen match, and `link` an embedding page's
    "any-match",  # the options' Continue; `asked` is the chosen match
    "result",  # an earlier result of the game that `asked` describes
    "link",  # `link` is a query, and `asked` its parameters
]


def card_for(way: WayKind, asked: Parameters, link: str, situation: Situation) -> Card:
    match way:
        case "choice" if form_name_in(asked):
            return solo_card(asked, situation)
        case "choice":
            return match_card(asked, situation)
        case "today":
            return today_card(situation)
        case "other":
            return _other_game_card(asked, link, situation)
        case "any-match":
            return any_match_card(asked, situation)
        case "result":
            return result_card(asked, situation)
        case "link":
            return _link_card(asked, link, situation)


def _other_game_card(chosen_match: Parameters, host_link: str, situation: Situation) -> Card:
    """Return the card of the latest unfinished game that no other button on home leads to."""
    on_home = (today_card(situation).saved, match_card(chosen_match, situation).saved)
    for game in situation.players_games:
        has_button = game in on_home or game.is_brief or (host_link and game.link == host_link)
        if game.is_unfinished and not has_button and not is_outdated(game, situation):
            return Card("begun", game)
    return NOTHING


def _link_card(asked: Parameters, link: str, situation: Situation) -> Card:
    """Go on with the link's day, however it was begun, or with a game that this link began."""
    from_link = (
        game
        for game in situation.games
        if game.link == link
        and game.is_unfinished
        and ("players" in game.parameters or situation.person in game.owners)
    )
    saved = _begun_day(asked, situation) or next(from_link, None)
    return Card("begun" if saved else "new", saved, parameters=asked)


def _begun_day(asked: Parameters, situation: Situation) -> SavedGame | None:
    if form_name_in(asked) != Daily.name:
        return None
    try:
        wanted = read_settings(asked)
    except Refusal:  # starting the game will tell the player what is wrong with the link
        return None
    assert isinstance(wanted, SoloSettings)
    (person,) = seated(wanted.players, situation.names, situation.person)
    for game, settings in runs_of(wanted.form, situation.games):
        is_theirs = game.is_listed and person in game.owners
        if is_theirs and game.is_unfinished and settings.form == wanted.form:
            return game
    return None
