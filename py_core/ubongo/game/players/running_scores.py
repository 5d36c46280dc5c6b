"""Counts the wins of the people who play together, week by week.

Each group of players has a score of its own, and another for its matches as a team. Bots belong to
no group, so nobody scores when a bot wins. Everybody who shares a win scores.
"""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta
from typing import NamedTuple

from ..badge import Badge
from .records import Records
from .shared_matches import Guest


class RunningScore(NamedTuple):
    week: date  # The week's Monday.
    people: tuple[str, ...]  # The ids of the players who are on this device.
    guests: tuple[Guest, ...]
    is_team: bool
    # The wins of each person and then of each guest, or else those of the team and of the hyena.
    wins: tuple[int, ...]

    @property
    def group(self) -> tuple[object, ...]:
        """Return a value that is equal for all scores of the same players in the same contest."""
        return self.people, tuple(each.identity for each in self.guests), self.is_team

    def title(self, today: date) -> Badge:
        """Return the words that say which week the score is from."""
        weeks_ago = (today - self.week).days // 7
        if weeks_ago == 0:
            return Badge("crown", "score.this-week")
        if weeks_ago == 1:
            return Badge("crown", "score.last-week")
        return Badge("crown", "score.week-of", day=self.week)


def _monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def latest_scores(family: Mapping[str, Records], person: str) -> list[RunningScore]:
    """Return a score for each group that a person plays in, from the latest week that it played.

    `family` has everybody's records by their ids. The group that played last comes first.
    """
    results = list(_results(family, person).values())
    latest: dict[object, RunningScore] = {}
    for result in reversed(results):
        latest.setdefault(result.group, result)
    return [_total(result, results) for result in latest.values()]


def score_around(family: Mapping[str, Records], key: str) -> RunningScore | None:
    """Return the score of the players of the match with this key, in the week of that match."""
    person = next((each for each in family if key in family[each].shared), None)
    results = _results(family, person) if person else {}
    return _total(results[key], list(results.values())) if key in results else None


def _results(family: Mapping[str, Records], person: str) -> dict[str, RunningScore]:
    """Return each of a person's shared matches as a score of one match, by the match's key.

    A match is left out if one of its players has been removed, so that it cannot pass for a match
    between the others.
    """
    results = {}
    for key, match in family[person].shared.items():
        people = tuple(_players(family, person, key))
        if len(people) != match.people:
            continue
        guests = tuple(sorted(match.guests, key=lambda each: each.identity))
        won = [family[each].matches.get(key, False) for each in people]
        won += [each.has_won for each in guests]
        if match.is_team:
            won = [won[0], not won[0]]
        wins = tuple(map(int, won))
        results[key] = RunningScore(_monday_of(match.day), people, guests, match.is_team, wins)
    return results


def _players(family: Mapping[str, Records], person: str, key: str) -> Iterator[str]:
    """Yield the ids of the people who played in one of `person`'s matches, in the family's order.

    An import can add a second copy of a person. Only one copy counts for each seat.
    """
    taken = {family[person].shared[key].seat}
    for each, records in family.items():
        if each == person:
            yield each
        elif key in records.shared and records.shared[key].seat not in taken:
            taken.add(records.shared[key].seat)
            yield each


def _total(one: RunningScore, results: list[RunningScore]) -> RunningScore:
    """Add up the results that have the same group and week as `one`."""
    alike = (each.wins for each in results if (each.group, each.week) == (one.group, one.week))
    return one._replace(wins=tuple(map(sum, zip(*alike, strict=True))))
