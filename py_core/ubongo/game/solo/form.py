"""What a form of solo play answers for. Each one, in `forms/`, overrides what it does otherwise."""

from dataclasses import dataclass
from datetime import date
from typing import ClassVar, Literal, NamedTuple, Self

from ...dealing.aimed import Aim
from ...dealing.boards import Level, Round
from ...dealing.twisted import Order
from ...tiling.grids import SQUARES, Grid
from ...tiling.puzzle import Puzzle
from ...tiling.variants import Variant
from ..attempt import Attempt
from ..badge import Badge, Badges
from ..players.records import Records
from ..refusal import Refusal
from .so_far import Past, RunSoFar

OWN = "own"  # the parameter that names a form whose value is to be the player's own, or today's

Measure = Literal["time", "count"]
Parameters = dict[str, str]


class Scorecard(NamedTuple):
    """Goes with a shared link, and gives no solution away."""

    heading: str
    marks: str


class Score(NamedTuple):
    """How far a run got, and how long that took."""

    reached: int  # in the form's unit: puzzles, or tiles
    milliseconds: int


class Example(NamedTuple):
    """A tiny puzzle with which a form explains itself."""

    words: str
    code: str
    earlier: str  # whose solution lies on the board at first


class JourneyPlace(NamedTuple):
    land: int  # from 0
    stop: int  # or the one that a detour lies beside
    detour: int | None = None


class MenuContext(NamedTuple):
    """What a run from the menu goes by."""

    records: Records
    today: date
    level: Level
    grid: Grid = SQUARES


class Rung(NamedTuple):
    """How high the player is, in a form that climbs."""

    level: Level
    number: int  # within that level, from 1
    of: int
    height: int  # on the whole ladder, from 0


@dataclass(frozen=True)
class Form(Variant):
    """Its name is also its parameter in a link, and an instance holds that parameter's value."""

    in_menu: ClassVar[bool] = True  # among the timed runs; others have a place of their own
    in_links: ClassVar[bool] = True
    takes_day: ClassVar[bool] = False  # then a link may say "today"
    takes_level: ClassVar[bool] = False  # as its value, in place of a length
    takes_twist: ClassVar[bool] = False  # the generator deals it, and can do so with a twist
    takes_grid: ClassVar[bool] = False
    lengths: ClassVar[tuple[int, ...]] = ()  # with any, the menu offers them and a level
    unit: ClassVar[str] = "puzzles"  # of those lengths; its words are "count.UNIT"
    measure: ClassVar[Measure] = "time"  # what a result is: the time taken, or the puzzles solved
    rolls: ClassVar[bool] = False  # it shows the die, and the tile sets that it picks from
    timed: ClassVar[bool] = True
    skippable: ClassVar[bool] = True
    replaces_skipped: ClassVar[bool] = False  # a skip costs time, but the run can still be won
    shows_skipped: ClassVar[bool] = False  # how it fits, where that puzzle will not come again
    is_brief: ClassVar[bool] = False  # once finished, it is not listed among the recent games
    endless: ClassVar[bool] = False  # it goes on until the player stops it
    coached: ClassVar[bool] = False  # a whole hint is always on show
    hands_in: ClassVar[bool] = False  # it ends with a result code for a teacher
    has_sand: ClassVar[bool] = False  # solves and skips change how much is in its hourglass
    max_value_length: ClassVar[int] = 1000  # characters in its parameter

    # Its parameters

    @classmethod
    def read(cls, _text: str) -> Self:
        """Raises Refusal for a value that it cannot use."""
        return cls()

    @classmethod
    def menu_value(cls, _own: MenuContext) -> str:
        """The value for a run from the menu, where there are no lengths to choose from."""
        return ""

    @classmethod
    def read_twisted(cls, text: str, twist: str) -> Self:
        """The same for a game with this twist, which is refused if its puzzles cannot have it."""
        if not cls.takes_twist:
            raise Refusal("no-twist", cls.name, twist)
        return cls.read(text)

    def with_options(self, _parameters: Parameters) -> Self:
        """For a form that has more to read than its own parameter."""
        return self

    @property
    def fixed_grids(self) -> set[Grid]:
        """Those of its puzzles, unless it takes the game's."""
        return {SQUARES}

    @property
    def linked_puzzles(self) -> tuple[Puzzle, ...]:
        """Return the puzzles that came in the link, which may have no solution."""
        return ()

    @property
    def fixed_twists(self) -> set[str]:
        """Those of the puzzles that it brings with it."""
        return set()

    @property
    def fixed_seed(self) -> str | None:
        """One that is the same for everybody, in place of the link's."""
        return None

    @property
    def title(self) -> Badge:
        return Badge(self.icon, f"form.{self.name}")

    @property
    def example(self) -> Example | None:
        return None

    @property
    def place(self) -> JourneyPlace | None:
        """On the journey."""
        return None

    def ruby_until(self, _run: RunSoFar) -> int | None:
        """The time on the clock up to which one can still be won."""
        return None

    def rung(self, _run: RunSoFar) -> Rung | None:
        return None

    # What it deals next

    def level(self, run: RunSoFar) -> Level:
        """Of the puzzle in hand, or of the next if there is none."""
        return run.settings.player.level

    def fixed_round(self, _run: RunSoFar) -> Round | None:
        """In place of the generator's."""
        return None

    def fixed_order(self, _run: RunSoFar) -> Order | None:
        """In place of the game's twist and grid."""
        return None

    def aims(self, _run: RunSoFar) -> tuple[Aim, ...] | None:
        """In place of the level's usual efforts."""
        return None

    def starting_attempt(self, _run: RunSoFar, fresh: Attempt) -> Attempt:
        """How a puzzle lies when it begins."""
        return fresh

    # When it ends

    @property
    def goal(self) -> int | None:
        """How many puzzles there are to solve."""
        return None

    @property
    def deadline(self) -> int | None:
        return None

    def time_limit(self, _run: RunSoFar) -> int | None:
        """The deadline as it stands now."""
        return self.deadline

    def is_complete(self, run: RunSoFar) -> bool:
        return self.goal is not None and len(run.outcomes) >= self.goal

    # What it records

    def score(self, run: RunSoFar) -> Score:
        """Return the score that the end screen shows, whether or not hints were used."""
        return Score(run.solved, run.clock)

    def deal_name(self, _run: RunSoFar) -> str | None:
        """Return a name that is equal for all runs on the same puzzles.

        Only the player's first run under each name can set a record or win a challenge.
        """
        return None

    def past(self, _run: RunSoFar, _records: Records, *, is_seen: bool) -> Past | None:
        """Return how the player knows the puzzles of a run that is about to begin, if at all."""
        return "seen" if is_seen else None

    def caution(self, _run: RunSoFar) -> Badge | None:
        """Return why the run cannot count as usual, to be shown before it begins."""
        return None

    def cost_of_a_skip(self, _run: RunSoFar) -> str | None:
        """Return the key of the text that says what a first skip would spoil."""
        return None

    def milestone(self, run: RunSoFar) -> str | None:
        """Changes whenever `record` has something new to take in."""
        if not run.seen or self.deal_name(run) is None:
            return None
        return "over" if run.phase == "over" else "begun"

    def record(
        self, _run: RunSoFar, records: Records, _today: date, _unseen: bool
    ) -> tuple[Records, Badges]:
        """Return the records with this run added, and what to tell the player about that."""
        return records, ()

    def merits(self, _run: RunSoFar) -> Badges:
        """The gems that there were to win, bright where this finished run has won them."""
        return ()

    @classmethod
    def standing(cls, _records: Records, _today: date) -> Badges:
        """How the player stands in this form, for the menu and the records."""
        return ()

    # How it is shared, and played again

    def share_parameters(self, _run: RunSoFar) -> Parameters | None:
        """For a link that deals a friend what this run was dealt."""
        return None

    def scorecard(self, _run: RunSoFar) -> Scorecard | None:
        return None

    def retry(self) -> Parameters | None:
        """For another go at the same puzzle, where "Play again" leads on to the next."""
        return None

    def again_parameters(self, _run: RunSoFar) -> Parameters | None:
        """In place of its parameter for "Play again", where that is not the same."""
        return None
