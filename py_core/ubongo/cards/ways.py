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
    "choice",  # The match or solo game that `asked` describes.
    "today",  # The daily puzzles on the home screen.
    "other",  # Continue on the home screen. `asked` is the chosen match, and `link` an embed's.
    "any-match",  # Continue in the match options. `asked` is the chosen match.
    "result",  # An earlier result of the game that `asked` describes.
    "link",  # A link, whose query is `link` and whose parameters are `asked`.
]


def card_for(way: WayKind, asked: Parameters, link: str, situation: Situation) -> Card:
    """Return what one button or link says and opens. `WayKind` explains `asked` and `link`."""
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
    """Return the card of the week's latest unfinished game that no other button on home opens."""
    on_home = (today_card(situation).saved, match_card(chosen_match, situation).saved)
    for game in situation.players_games:
        has_button = game in on_home or game.is_brief or (host_link and game.link == host_link)
        is_left_behind = game.is_stale(situation.today) or is_outdated(game, situation)
        if game.is_unfinished and not has_button and not is_left_behind:
            return Card("begun", game)
    return NOTHING


def _link_card(asked: Parameters, link: str, situation: Situation) -> Card:
    """Return the card of a link, which resumes an unfinished game if one fits.

    A link to a daily resumes that day, however it was begun. Any link resumes a game that the same
    link began, if the link names the players or the game is the current player's.
    """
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
    """Return the player's unfinished game of the daily that a link asks for, if there is one."""
    if form_name_in(asked) != Daily.name:
        return None
    try:
        wanted = read_settings(asked)
    except Refusal:  # starting the game will tell the player what is wrong with the link
        return None
    assert isinstance(wanted, SoloSettings)
    (person,) = seated(wanted.players, situation.names, situation.person)
    for game, settings in runs_of(wanted.form, situation.games):
        is_players_game = game.is_listed and person in game.owners
        if is_players_game and game.is_unfinished and settings.form == wanted.form:
            return game
    return None
