"""Where a match or a solo run stands, and what can be read from that."""

from dataclasses import dataclass
from typing import Literal

from ..dealing.boards import Level, Symbol
from ..tiling.puzzle import Puzzle
from ..tiling.shapes import Shape
from .attempt import Attempt
from .gems import ROUNDS, Gems, Prize, points
from .settings import DAILY_LEVELS, MatchSettings, SoloSettings, level_of_rung

Phase = Literal[
    "ready",  # waits for the roll
    "dealing",  # waits for a Deal
    "rolling",
    "handover",
    "solving",
    "showing",  # the clock has stopped; the boards are still on show
    "second-chance",
    "results",
    "over",
]
Result = Literal["solved", "skipped", "unfinished"]
Seats = tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class Game:
    phase: Phase = "ready"
    paused: bool = False
    clock: int = 0
    symbol: Symbol | None = None
    seen: tuple[Shape, ...] = ()  # every outline dealt so far

    @property
    def running(self) -> bool:
        return self.phase == "solving" and not self.paused

    @property
    def boards_on_show(self) -> bool:
        return self.phase in ("solving", "showing") and not self.paused


@dataclass(frozen=True, kw_only=True)
class Match(Game):
    settings: MatchSettings
    gems: Gems
    round: int = 1  # one past the last is the tie-break
    attempts: tuple[Attempt, ...] = ()
    turns: tuple[Seats, ...] = ()  # who solves together; the first is now or next
    second_chance: bool = False
    prizes: tuple[Prize, ...] = ()

    @property
    def tie_break(self) -> bool:
        return self.round > ROUNDS

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(player.level for player in self.settings.players)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(points, self.gems.hands))

    @property
    def leaders(self) -> Seats:
        scores = self.scores
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    @property
    def order(self) -> Seats:
        """Who plays this round, from the start player on."""
        count = len(self.settings.players)
        seats = ((self.round - 1 + offset) % count for offset in range(count))
        return tuple(seat for seat in seats if not self.tie_break or seat in self.leaders)

    @property
    def finishers(self) -> Seats:
        """Who has solved, fastest first. The sort is stable, so equal times keep seat order."""
        if not self.attempts:
            return ()
        solved = (seat for seat in self.order if self.attempts[seat].solved)
        return tuple(sorted(solved, key=lambda seat: self.attempts[seat].last_move))

    @property
    def winners(self) -> Seats:
        """More than one only if everybody gave up the tie-break."""
        return (self.finishers[:1] if self.tie_break else ()) or self.leaders

    def place(self, seat: int) -> int | None:
        """A seat's place in the round so far, or in the whole game once that is over."""
        if self.phase != "over":
            return self.finishers.index(seat) + 1 if seat in self.finishers else None
        ranks = [(score, other in self.winners) for other, score in enumerate(self.scores)]
        return 1 + sum(rank > ranks[seat] for rank in ranks)

    def people(self, seats: Seats) -> Seats:
        return tuple(seat for seat in seats if self.settings.players[seat].bot is None)

    def hourglass(self, seat: int) -> int | None:
        """The milliseconds that a seat has for this puzzle, or None if it is untimed."""
        return None if self.tie_break else self.settings.players[seat].seconds * 1000 or None

    def deadline(self, seat: int) -> int | None:
        """The last moment at which a move counts. A tie-break at the table ends with its winner."""
        if self.tie_break and self.settings.mode == "table" and self.finishers:
            return self.attempts[self.finishers[0]].last_move
        return self.hourglass(seat)

    def is_late(self, seat: int, at: int) -> bool:
        deadline = self.deadline(seat)
        return deadline is not None and at > deadline

    @property
    def solving(self) -> Seats:
        """The seats of this turn that are still at work."""
        return tuple(
            seat
            for seat in self.turns[0]
            if not (self.attempts[seat].solved or self.attempts[seat].given_up)
            and not self.is_late(seat, self.clock)
        )


@dataclass(frozen=True)
class Outcome:
    """How one puzzle of a solo run went."""

    puzzle: Puzzle
    milliseconds: int
    result: Result
    hinted: bool

    @property
    def time(self) -> int | None:
        """Of a solve without help."""
        return self.milliseconds if self.result == "solved" and not self.hinted else None


@dataclass(frozen=True, kw_only=True)
class Run(Game):
    settings: SoloSettings
    attempt: Attempt | None = None
    outcomes: tuple[Outcome, ...] = ()
    rung: int = 0

    @property
    def solved(self) -> int:
        return sum(outcome.result == "solved" for outcome in self.outcomes)

    @property
    def deadline(self) -> int | None:
        return self.settings.length * 60_000 if self.settings.form == "minutes" else None

    @property
    def levels(self) -> tuple[Level, ...]:
        """The level of the puzzle in hand, or of the next if there is none."""
        if self.settings.form == "practice":
            return (level_of_rung(self.rung),)
        if self.settings.form == "daily":
            return (DAILY_LEVELS[min(len(self.outcomes), len(DAILY_LEVELS) - 1)],)
        return (self.settings.player.level,)

    @property
    def hinted(self) -> bool:
        return any(outcome.hinted for outcome in self.outcomes) or bool(
            self.attempt and self.attempt.hinted
        )

    @property
    def result(self) -> int | None:
        """What a friend would have to beat: puzzles in the minutes, or else the time."""
        if self.phase != "over" or self.hinted:
            return None
        if self.settings.form == "minutes":
            return self.solved
        return self.clock if self.solved == self.settings.length else None

    @property
    def beaten(self) -> bool:
        result, beat = self.result, self.settings.beat
        if result is None or beat is None:
            return False
        return result > beat if self.settings.form == "minutes" else result < beat


State = Match | Run
