"""The cards of games that are played alone."""

from collections.abc import Iterator
from dataclasses import replace

from ..game.new_setup import with_menu_value
from ..game.players.days import is_in_time
from ..game.solo.form import MENU_FORM, Form, Parameters
from ..game.solo.forms.classroom import Classroom
from ..game.solo.forms.daily import Daily
from ..game.solo.forms.practice import Practice, current_rung
from ..game.solo.on_the_journey import OnTheJourney
from ..game.solo.ranked import Ranked
from ..game.solo.run import SoloSettings
from ..storage.parameters import SOLO, read_settings, read_setup
from .card import NOTHING, Card, Situation
from .saved_game import SavedGame

# The values of `past` in a game that was begun before its day or stop was done.
FIRST_TRY = (None, "seen")


def solo_card(asked: Parameters, situation: Situation) -> Card:
    """Return the card of the solo game that `asked` describes.

    The card resumes a begun game of the same kind. For a daily that is done, it opens the result.
    """
    parameters = _filled_in(asked, situation)
    wanted = read_settings(parameters)
    assert isinstance(wanted, SoloSettings)
    is_done = isinstance(wanted.form, Daily) and _is_done(wanted.form, situation)
    if is_done and (result := _game_that_counted(wanted.form, situation)):
        return Card("done", result, parameters=parameters)
    begun = (
        game
        for game, settings in runs_of(wanted.form, situation.players_games)
        if game.is_unfinished
        and _is_same_choice(game, settings, wanted)
        and not is_outdated(game, situation)
    )
    saved = next(begun, None)
    if is_done:
        return Card("done", saved, parameters=parameters)
    return Card("begun" if saved else "new", saved, parameters=parameters)


def today_card(situation: Situation) -> Card:
    """Return home's card for today. If the day is done but its game is gone, show the calendar."""
    card = solo_card({"mode": SOLO, MENU_FORM: Daily.name}, situation)
    if card.status == "done" and not (card.saved and card.saved.is_over):
        return replace(card, saved=None, page="calendar")
    return card


def result_card(asked: Parameters, situation: Situation) -> Card:
    """Return the card for an earlier result of the day or class game that is about to begin."""
    wanted = read_settings(asked)
    if not isinstance(wanted, SoloSettings):
        return NOTHING
    if isinstance(wanted.form, Classroom):
        runs = runs_of(wanted.form, situation.players_games)
        finished = (game for game, run in runs if game.is_over and run.form == wanted.form)
        result = next(finished, None)
    else:
        result = _game_that_counted(wanted.form, situation)
    return Card("done", result) if result else NOTHING


def is_outdated(game: SavedGame, situation: Situation) -> bool:
    """Return whether the player's records have moved on since they left this game.

    That is so if their rung in Practice has changed, or if the game's day or stop has been done.
    """
    settings = game.settings
    if not isinstance(settings, SoloSettings):
        return False
    if isinstance(settings.form, Practice):
        rung = current_rung(situation.records, situation.level, settings.grid)
        return game.rung not in (None, rung)
    was_not_done = settings.past in (*FIRST_TRY, "late")
    return was_not_done and _is_done(settings.form, situation)


def runs_of(form: Form, games: list[SavedGame]) -> Iterator[tuple[SavedGame, SoloSettings]]:
    """Yield each saved solo game whose form has the same name as `form`, with its settings."""
    for game in games:
        if game.form_name == form.name and isinstance(game.settings, SoloSettings):
            yield game, game.settings


def _filled_in(asked: Parameters, situation: Situation) -> Parameters:
    """Return the parameters with what a button leaves open filled in.

    That is the player's level, their next stop or practice rung, and the size of the daily.
    """
    parameters = {"level": situation.level, **asked}
    if MENU_FORM in asked:
        link = with_menu_value(read_setup(parameters).link, situation.records, situation.today)
        name = parameters.pop(MENU_FORM)
        parameters[name] = link.given[name]
    settings = read_settings(parameters)
    if isinstance(settings, SoloSettings) and isinstance(settings.form, Daily):
        done = situation.records.daily.get(settings.form.day)
        parameters["tier"] = done.tier if done else situation.tier
    return parameters


def _is_same_choice(game: SavedGame, saved: SoloSettings, wanted: SoloSettings) -> bool:
    """Return whether a saved solo game is the game that the player is now asking for.

    A practice must stand on the wanted rung. A friend's challenge never stands in for a ranked run.
    """
    if (saved.grid, saved.twist) != (wanted.grid, wanted.twist):
        return False
    if isinstance(saved.form, Practice) and isinstance(wanted.form, Practice):
        return game.rung == wanted.form.start
    if isinstance(wanted.form, Ranked):
        is_same_level = wanted.form.takes_level or saved.player.level == wanted.player.level
        return saved.form == wanted.form and is_same_level and saved.beat is None
    return saved.form == wanted.form


def _is_done(form: Form, situation: Situation) -> bool:
    """Return whether the records hold a solve of this day, stop or detour.

    A day that was stored as late is not done for as long as it could still join the streak.
    """
    records = situation.records
    if isinstance(form, Daily):
        day = records.daily.get(form.day)
        return day is not None and not (day.late and is_in_time(form.day, situation.today))
    return isinstance(form, OnTheJourney) and form.number in form.solved_in(records)


def _game_that_counted(form: Form, situation: Situation) -> SavedGame | None:
    """Return the saved game whose result the records hold for this daily, if any.

    That is the game with the recorded time. A day that was solved with help has no time, and
    there it is the first game in which every puzzle was solved.
    """
    day = situation.records.daily.get(form.day) if isinstance(form, Daily) else None
    if day is None:
        return None
    first_tries = [
        game
        for game, settings in runs_of(form, situation.players_games)
        if game.is_over and settings.form == form and settings.past in FIRST_TRY
    ]
    timed = [game for game in first_tries if game.final_time == day.milliseconds]
    complete = [game for game in first_tries if game.solved == form.goal]
    latest_first = timed or complete
    return latest_first[-1] if latest_first else None
