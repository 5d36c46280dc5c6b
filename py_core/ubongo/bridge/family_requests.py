"""Answers the requests for what a family shares: the day's puzzles, and the running scores.

`stored` has the stored text of each person and of their records, by storage key.
"""

from datetime import date

from ..cards.day_outlines import puzzle_of_the_day
from ..cards.days_end import has_played, next_step, players_of
from ..game.match.recording import key_of_match
from ..game.players.days import Tier, best_streak, streak
from ..game.players.family import Family, Member
from ..game.players.merit import MERITS
from ..game.players.person import Person
from ..game.players.records import Records
from ..game.players.running_scores import RunningScore, latest_scores, score_around
from ..game.refusal import Refusal
from ..storage.codec import members_of
from ..storage.keys import PERSON, Stored, ids_after, records_key
from ..storage.layout import fitted
from ..storage.people import PERSON_LAYOUT
from ..storage.records import readable_records
from .family_schema import (
    DaysEndReply,
    MembersDay,
    OutlineReply,
    RunningScoresReply,
    RunningScoreView,
    ScorePlayer,
)
from .records_view import badge_view

MOST_SCORES = 4  # A player's page shows the scores of this many groups.


class FamilyRequests:
    def day_outline(self, day: date, tier: Tier, index: int) -> OutlineReply:
        """Return the outline of one of a day's puzzles. This does not count as seeing it."""
        puzzle = puzzle_of_the_day(day, tier, index)
        return {"outline": {"grid": puzzle.grid.name, "cells": sorted(puzzle.outline)}}

    def days_end(self, stored: Stored, person: str, day: date, today: date) -> DaysEndReply:
        """Return how everybody has done on the `day` that `person` has finished."""
        family = players_of(_family_with(person, stored), person)
        days, step = family[person].records.daily, next_step(family, person, day, today)
        step_day = str(step.day) if step.day else None
        return {
            "days_end": {
                "family": [_members_day(key, each.records, day) for key, each in family.items()],
                "streak": streak(days, today),
                "best_streak": best_streak(days),
                "next": {"kind": step.kind, "person": step.person, "day": step_day},
            }
        }

    def running_scores(self, stored: Stored, person: str, today: date) -> RunningScoresReply:
        """Return the scores of the groups in which a person has played last."""
        records = _records_by_id(_family_with(person, stored))
        scores = latest_scores({person: records[person], **records}, person)
        return {"scores": [_score_view(score, today) for score in scores[:MOST_SCORES]]}

    def match_score(self, stored: Stored, game: str, today: date) -> RunningScoresReply:
        """Return the score between the players of the match with the id `game`, if there is one."""
        score = score_around(_records_by_id(_family(stored)), key_of_match(game))
        return {"scores": [_score_view(score, today)] if score else []}


def _family(stored: Stored) -> Family:
    """Return the stored people in home's order, each with whatever can be read of their records."""
    family = {
        key: Member(
            Person(**fitted(PERSON_LAYOUT, members_of(stored[PERSON + key]))),
            readable_records(stored.get(records_key(key), "")),
        )
        for key in ids_after(PERSON, stored)
    }
    return dict(sorted(family.items(), key=lambda item: (item[1].person.order, item[0])))


def _family_with(person: str, stored: Stored) -> Family:
    """Return the stored people. Raise Refusal if `person` is not among them."""
    if PERSON + person not in stored:
        raise Refusal("bad-command", "person", person)
    return _family(stored)


def _records_by_id(family: Family) -> dict[str, Records]:
    return {key: each.records for key, each in family.items()}


def _members_day(person: str, records: Records, day: date) -> MembersDay:
    result = records.daily.get(day)
    return {
        "person": person,
        "has_played": has_played(records, day),
        "gem": MERITS[result.merit - 1] if result else None,
        "milliseconds": result.milliseconds if result else None,
        "tier": result.tier if result else None,
    }


def _score_view(score: RunningScore, today: date) -> RunningScoreView:
    players: list[ScorePlayer] = [
        {"person": key, "name": "", "animal": None} for key in score.people
    ]
    players += [{"person": "", "name": each.name, "animal": each.animal} for each in score.guests]
    return {
        "week": badge_view(score.title(today)),
        "players": players,
        "is_team": score.is_team,
        "wins": list(score.wins),
    }
