"""The forms that are played at a chosen length and level, with a table of records for each."""

from dataclasses import dataclass
from datetime import date
from itertools import takewhile
from typing import ClassVar, Self

from ...tiling.grids import SQUARES
from ...tiling.twists import PLAIN
from ..badge import Badge, Badges
from ..players.records import Entry, Kind, Records, best, with_entry
from ..refusal import choice
from .form import Form, Parameters, Score
from .parts.ending import SkipRule
from .so_far import RunSoFar


@dataclass(frozen=True)
class Ranked(Form):
    """Deals generated puzzles, and enters each finished run in a table of records.

    A subclass needs a `name`, and a `goal` or a `time_limit`.
    """

    length: int

    lengths: ClassVar[tuple[int, ...]] = (5, 10, 20)
    takes_twist = True
    takes_grid = True
    rolls = True
    on_skip: ClassVar[SkipRule] = "replaced"

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(choice(cls.name, text, cls.lengths))

    @classmethod
    def of_kind(cls, kind: Kind) -> Self:
        """Return the form whose runs go into this table of records."""
        return cls(kind.length)

    @property
    def title(self) -> Badge:
        return Badge(self.icon, f"count.{self.unit}", self.length)

    def could_end_with(self, solved: int, _milliseconds: int) -> bool:
        """Return whether a run of this form can enter the records with this result."""
        return solved > 0 and self.goal in (None, solved)

    def deal_name(self, run: RunSoFar) -> str:
        """Name the puzzles by their grid, twist, level and seed.

        Forms that differ only in length deal the same puzzles, and so share a name. A form whose
        value is a level deals differently, and adds its own name.
        """
        form_name = [self.name] if self.takes_level else []
        grid_and_twist = _unusual_grid_and_twist(run).values()
        return " ".join([*grid_and_twist, *form_name, self.level(run), run.settings.seed])

    def cost_of_a_hint(self, run: RunSoFar) -> Badge | None:
        """Warn that a hint costs the record, if this run can set one."""
        can_set_a_record = run.settings.beat is None and run.settings.past is None
        return Badge("crown", "hint.costs.record") if can_set_a_record else None

    def unaided_score(self, run: RunSoFar) -> Score | None:
        """Return the score for the records, or None if hints have spoilt the run."""
        return None if run.hinted else self.score(run)

    def record(
        self, run: RunSoFar, records: Records, today: date, is_first: bool
    ) -> tuple[Records, Badges]:
        """Enter a finished run in its table of records, or say why the run does not count."""
        if run.phase != "over":
            return records, ()
        if (score := self.unaided_score(run)) is None:
            return records, (Badge("hint", "no-record.hints"),)
        # The sender of a challenge may have shown its puzzles to the player.
        if run.settings.beat is not None:
            return records, (Badge("flag", "no-record.challenge"),)
        if not self.could_end_with(*score):
            return records, ()
        if not is_first:
            return records, (Badge("eye", "no-record.seen"),)

        settings = run.settings
        kind = Kind(self.name, self.length, self.level(run), settings.twist, settings.grid.name)
        entry = Entry(kind, today, *score, settings.game)
        entries = [each for each in records.runs if each.kind == kind]
        earlier = list(takewhile(lambda each: not _is_same_run(each, entry), entries))
        is_already_entered = earlier != entries
        if not is_already_entered:
            records = with_entry(records, entry)
        return records, self.news(run, score, is_record=self._is_record(entry, earlier))

    def news(self, _run: RunSoFar, _score: Score, *, is_record: bool) -> Badges:
        """Return what to tell the player about a score that has entered the records."""
        return (Badge("crown", "records.new", bright=True),) if is_record else ()

    def _is_record(self, entry: Entry, earlier: list[Entry]) -> bool:
        """Return whether the entry beats all earlier entries. A tie or a first run does not."""
        if not earlier:
            return False
        record = best(earlier)
        if entry.solved != record.solved:
            return entry.solved > record.solved
        return self.measure == "time" and entry.milliseconds < record.milliseconds

    def share_parameters(self, run: RunSoFar) -> Parameters:
        """Return the parameters of a link that deals this run's puzzles to a friend."""
        settings = run.settings
        if self.takes_level:
            parameters: Parameters = {self.name: self.level(run)}
        else:
            parameters = {self.name: str(self.length), "level": settings.player.level}
        parameters["seed"] = settings.seed
        parameters["generator"] = str(settings.generator)
        parameters |= _unusual_grid_and_twist(run)
        if settings.gentle:
            parameters["gentle"] = ",".join(sorted(settings.gentle))
        return parameters


def _is_same_run(one: Entry, other: Entry) -> bool:
    """Return whether two entries are equal apart from their day.

    The day is ignored because a run may be recorded a second time after midnight.
    """
    return one._replace(day=other.day) == other


def _unusual_grid_and_twist(run: RunSoFar) -> Parameters:
    """Return the run's grid and twist as parameters, leaving out any that is the default."""
    named = {"grid": run.settings.grid.name, "twist": run.settings.twist}
    return {what: name for what, name in named.items() if name not in (SQUARES.name, PLAIN)}
