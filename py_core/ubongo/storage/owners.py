"""Decides who owns a saved game."""

from ..game.players.person import FIRST
from ..game.solo.form import Parameters
from .parameters import OWNER, PEOPLE


def owners_of(parameters: Parameters) -> list[str]:
    """Return the ids of the people who have a seat in a game, or who started it without a seat.

    A game that was saved before there were people belongs to the first person.
    """
    seated = parameters.get(PEOPLE, FIRST).split(",")
    return [person for person in (*seated, parameters.get(OWNER)) if person]
