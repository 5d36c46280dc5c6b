"""Makes tokens for people in backups that were written before people had tokens.

A token identifies a person across devices. The same old backup must give the same tokens in every
release, or a second import would not recognise its people. So the texts that are hashed here are
frozen: add no field to them, and change no character.
"""

from datetime import date

from ...dealing.rng import stream
from .person import Person
from .records import Records


def token_from_settings(person: Person) -> str:
    """Return a token for somebody who has no records, as a hash of their name and settings."""
    return f"{stream(_settings_text(person)).word():x}"


def token_from_history(person: Person, records: Records) -> str:
    """Return a token that is a hash of a person's name, settings, first run and first daily."""
    first_results = f"([{_first_run_text(records)}], {_first_daily_text(records)})"
    return f"{stream(_settings_text(person), first_results).word():x}"


def _settings_text(person: Person) -> str:
    """Spell out a person's name and settings in the frozen form that is hashed."""
    seconds = "60" if person.seconds is None else person.seconds  # 60 was once the default
    return (
        f"Person(animal={person.animal!r}, name={person.name!r}, token={person.token!r}, "
        f"order={person.order}, level={person.level!r}, seconds={seconds}, "
        f"left_handed={person.left_handed}, taught={person.taught}, form={person.form!r}, "
        f"length={person.length}, solo_level={person.solo_level!r})"
    )


def _first_run_text(records: Records) -> str:
    """Spell out the first stored run's day, time and game id in the frozen form that is hashed."""
    if not records.runs:
        return ""
    run = records.runs[0]
    return f"({_date_text(run.day)}, {run.milliseconds}, {run.game!r})"


def _first_daily_text(records: Records) -> str:
    """Spell out the earliest daily's date and result in the frozen form that is hashed."""
    if not records.daily:
        return "None"
    when = min(records.daily)
    day = records.daily[when]
    return (
        f"({_date_text(when)}, Day(merit={day.merit}, milliseconds={day.milliseconds}, "
        f"late={day.late}, tier={day.tier!r}))"
    )


def _date_text(day: date) -> str:
    return f"datetime.date({day.year}, {day.month}, {day.day})"
