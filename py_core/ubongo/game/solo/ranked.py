"""The forms that are played at a chosen length and level, with a table of records for each."""

from dataclasses import dataclass
from datetime import date
from typing import ClassVar, Self

from ...tiling.grids import SQUARES
from ...tiling.twists import PLAIN
from ..badge import Badge, Badges
from ..players.records import Entry, Kind, Records, is_new_best, with_entry
from ..refusal import choice
from .form import Form, Parameters
from .so_far import RunSoFar


@dataclass(frozen=True)
class Ranked(Form):
    length: int

    lengths: ClassVar[tuple[int, ...]] = (5, 10, 20)
    takes_twist = True
    takes_grid = True
    rolls = True
    shows_skipped = True

    @classmethod
    def read(cls, text: str) -> Self:
        return cls(choice(cls.name, text, cls.lengths))

    @classmethod
    def of_kind(cls, kind: Kind) -> Self:
        return cls(kind.length)

    @property
    def title(self) -> Badge:
        return Badge(self.icon, f"count.{self.unit}", self.length)

    def could_end_with(self, solved: int, milliseconds: int) -> bool:
        """Whether a run that makes an entry can have this result."""
        return solved > 0 and self.goal in (None, solved) and self.deadline in (None, milliseconds)

    def deal_name(self, run: RunSoFar) -> str:
        own = [self.name] if self.takes_level else []
        return " ".join([*_unusual(run).values(), *own, self.level(run), run.settings.seed])

    def achieved(self, run: RunSoFar) -> tuple[int, int] | None:
        """How much was solved, and in what time. None where hints have spoilt it."""
        return None if run.hinted else (run.solved, run.clock)

    def record(
        self, run: RunSoFar, records: Records, today: date, unseen: bool
    ) -> tuple[Records, Badges]:
        if run.phase != "over":
            return records, ()
        if (result := self.achieved(run)) is None:
            return records, (Badge("hint", "no-record.hints"),)
        # A challenge can be tried on puzzles that its sender has shown.
        if run.settings.beat is not None:
            return records, (Badge("flag", "no-record.challenge"),)
        if not self.could_end_with(*result):
            return records, ()
        if not unseen:
            return records, (Badge("eye", "no-record.seen"),)
        settings = run.settings
        kind = Kind(self.name, self.length, self.level(run), settings.twist, settings.grid.name)
        entry = Entry(kind, today, *result, settings.game)
        news = Badge("crown", "records.new", bright=True)
        if run.hinted:  # then it is not the result that the screen shows
            news = Badge("crown", "records.unaided", entry.solved, bright=True)
        return with_entry(records, entry), (news,) if is_new_best(records, entry) else ()

    def same_puzzles(self, run: RunSoFar) -> Parameters:
        settings = run.settings
        return {
            self.name: self.level(run) if self.takes_level else str(self.length),
            **({} if self.takes_level else {"level": settings.player.level}),
            "seed": settings.seed,
            "generator": str(settings.generator),
            **_unusual(run),
            **({"gentle": ",".join(sorted(settings.gentle))} if settings.gentle else {}),
        }


def _unusual(run: RunSoFar) -> Parameters:
    named = {"grid": run.settings.grid.name, "twist": run.settings.twist}
    return {what: name for what, name in named.items() if name not in (SQUARES.name, PLAIN)}
