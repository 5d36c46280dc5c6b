"""The cards of matches."""

from ..game.match.state import MatchSettings
from ..game.refusal import Refusal
from ..game.solo.form import Parameters
from ..storage.parameters import STRENGTH, read_settings
from .card import NOTHING, Card, Situation
from .saved_game import SavedGame


def match_card(asked: Parameters, situation: Situation) -> Card:
    """Return the card of the match that `asked` describes, which resumes a begun match like it.

    If `asked` has no `mode`, the screen's size decides whether the players race or take turns. A
    begun match of either kind then goes on, however the device is held. A stale match does not.
    """
    try:
        wanted = read_settings(asked)
    except Refusal as refusal:
        if refusal.code != "wrong-size":
            raise
        return Card("misfit", page="together")
    assert isinstance(wanted, MatchSettings)
    # A match belongs to the people at its table, even while somebody else is chosen on home.
    has_family = any(player.person for player in wanted.players)
    games = situation.games if has_family else situation.players_games
    begun = (
        game
        for game in _unfinished_matches(games)
        if _is_same_match(game, wanted, is_mode_chosen="mode" in asked)
        and not game.is_stale(situation.today)
    )
    saved = next(begun, None)
    return Card("begun" if saved else "new", saved, parameters=asked)


def any_match_card(asked: Parameters, situation: Situation) -> Card:
    """Return a card that resumes the match that `asked` describes, or else the player's latest."""
    chosen = match_card(asked, situation).saved
    saved = chosen or next(iter(_unfinished_matches(situation.players_games)), None)
    return Card("begun", saved) if saved else NOTHING


def _unfinished_matches(games: list[SavedGame]) -> list[SavedGame]:
    matches = (game for game in games if game.form_name is None)
    return [match for match in matches if match.is_listed and match.is_unfinished]


def _is_same_match(game: SavedGame, wanted: MatchSettings, *, is_mode_chosen: bool) -> bool:
    """Return whether a saved game is a match with the same players and rules as the wanted match.

    If no mode was chosen, a match in any mode that is played on one device will do.
    """
    saved = game.settings
    if not isinstance(saved, MatchSettings):
        return False
    if STRENGTH in game.parameters:
        # A rematch changes the rival's strength, and with it the times, but nobody chose that.
        chosen = {name: value for name, value in game.parameters.items() if name != STRENGTH}
        saved = read_settings(chosen)
        assert isinstance(saved, MatchSettings)
    has_mode = saved.mode == wanted.mode if is_mode_chosen else not saved.mode.has_guests
    return has_mode and _choices(saved) == _choices(wanted)


def _choices(match: MatchSettings) -> tuple[object, ...]:
    """Return what the set-up lets a family choose, apart from the mode. Names may change."""
    seats = [(player.person, player.bot, player.level, player.seconds) for player in match.players]
    rules = (match.contest, match.scoring, match.rounds, match.balanced, match.twist, match.grid)
    return (seats, match.watching, *rules)
