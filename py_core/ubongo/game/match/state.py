"""Where a match stands, and what can be read from that."""

from dataclasses import dataclass

from ...dealing.boards import LEVELS, Level
from ..attempt import Attempt
from ..commands import Command, RunOut, SeatCommand, SendHint
from ..gems import Gems, Prize
from ..scoring.scoring import Scoring
from ..settings import Player, Seats, Settings
from ..state import Action, Game
from .contests.contest import Contest, Standing
from .modes.mode import Mode

ROUNDS = (9, 3, 5)  # the printed game's first


@dataclass(frozen=True, kw_only=True)
class MatchSettings(Settings):
    mode: type[Mode]
    contest: type[Contest]
    players: tuple[Player, ...]
    scoring: type[Scoring]
    rounds: int = ROUNDS[0]
    balanced: bool = False
    strength: int = 0  # of the rival, where the contest has one
    watching: bool = False  # the host of a match on several devices only keeps score

    @property
    def host(self) -> int | None:
        """The seat that is played on the device that runs a match on several."""
        return None if self.watching or self.players[0].bot else 0

    @property
    def guests(self) -> Seats:
        """The seats that are played on other devices."""
        people = (seat for seat, player in enumerate(self.players) if not player.bot)
        return tuple(seat for seat in people if seat != self.host and self.mode.has_guests)


@dataclass(frozen=True)
class PlayedRound:
    attempts: tuple[Attempt, ...]  # as they were left
    finishers: Seats
    second_chance: bool  # if so, the times count from its start
    quitters: frozenset[int]
    scores: tuple[int, ...]  # after it


@dataclass(frozen=True, kw_only=True)
class Match(Game):
    settings: MatchSettings
    gems: Gems
    round: int = 1  # one past the last is the tie-break
    attempts: tuple[Attempt, ...] = ()
    turns: tuple[Seats, ...] = ()  # who solves together; the first is now or next
    second_chance: bool = False
    quitters: frozenset[int] = frozenset()  # who has given up in this round, at either chance
    away: frozenset[int] = frozenset()  # guests who are not there
    run_out: frozenset[int] = frozenset()  # guests who have said that their time is up
    hints_sent: tuple[SendHint, ...] = ()  # in this round
    fresh_hints: frozenset[int] = frozenset()  # who has moved no tile since they were sent a hint
    prizes: tuple[Prize, ...] = ()
    drawn: int = 0  # how many of them have been taken from the bag by hand
    history: tuple[PlayedRound, ...] = ()  # with this round, once it has been paid

    @property
    def actions(self) -> tuple[Action, ...]:
        if self.undrawn:
            return (*super().actions, "draw")
        can_give_up = self.paused and self.phase == "solving" and self.people(self.solving)
        return (*super().actions, "give-up") if can_give_up else super().actions

    @property
    def undrawn(self) -> tuple[int, ...]:
        """The prizes, by index, that are settled but that a person has yet to reach for."""
        if self.phase != "results":
            return ()
        blind = (
            n for n, each in enumerate(self.prizes) if each.blind and self.people((each.seat,))
        )
        return tuple(blind)[self.drawn :]

    @property
    def drawer(self) -> int | None:
        """The seat that is to reach into the bag next."""
        return self.prizes[self.undrawn[0]].seat if self.undrawn else None

    @property
    def tie_break(self) -> bool:
        return self.settings.contest.has_gems and self.round > self.settings.rounds

    @property
    def is_sudden(self) -> bool:
        """Whether this round has no hourglass, and only its fastest solve counts."""
        return self.tie_break or self.settings.contest.is_sudden

    @property
    def levels(self) -> tuple[Level, ...]:
        return tuple(player.level for player in self.settings.players)

    @property
    def standing(self) -> Standing:
        finishers = tuple(each.finishers for each in self.history)
        return Standing(self.gems, finishers, self.settings.rounds, self.settings.tuning)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.settings.contest.scores(self.standing)

    @property
    def leaders(self) -> Seats:
        return self.settings.contest.leaders(self.standing)

    @property
    def next_strength(self) -> int:
        return self.settings.contest.next_strength(self.settings.strength, self.standing)

    @property
    def order(self) -> Seats:
        """Who plays this round, from the start player on."""
        count = len(self.settings.players)
        seats = ((self.round - 1 + offset) % count for offset in range(count))
        if self.settings.contest.has_hints:  # the stronger go first, so that they can help
            return tuple(sorted(seats, key=lambda seat: -LEVELS.index(self.levels[seat])))
        return tuple(seat for seat in seats if not self.tie_break or seat in self.leaders)

    @property
    def finishers(self) -> Seats:
        """Who has solved, fastest first. The sort is stable, so equal times keep seat order."""
        if not self.attempts:
            return ()
        solved = (seat for seat in self.order if self.attempts[seat].solved)
        return tuple(sorted(solved, key=lambda seat: self.attempts[seat].last_move))

    @property
    def time_to_beat(self) -> int | None:
        """In a sudden round, once somebody has solved."""
        return self.attempts[self.finishers[0]].time if self.is_sudden and self.finishers else None

    @property
    def ruby_until(self) -> int | None:
        """Return the clock reading at which the ruby beside the timer has faded, or None.

        In a duel the fading ruby shows the time to beat, with no number to hurry anybody.
        """
        has_sides = bool(self.settings.contest.sides(len(self.settings.players)))
        return self.time_to_beat if has_sides and self.running else None

    @property
    def as_played(self) -> PlayedRound:
        return PlayedRound(
            self.attempts, self.finishers, self.second_chance, self.quitters, self.scores
        )

    def people(self, seats: Seats) -> Seats:
        return tuple(seat for seat in seats if self.settings.players[seat].bot is None)

    def hourglass(self, seat: int) -> int | None:
        """The milliseconds that a seat has for this puzzle, or None if it is untimed."""
        return None if self.tie_break else self.settings.players[seat].seconds * 1000 or None

    def deadline(self, seat: int) -> int | None:
        """The last moment at which a move counts. A sudden race ends with its winner."""
        is_raced_off = self.is_sudden and self.settings.mode.is_race
        return self.time_to_beat if is_raced_off else self.hourglass(seat)

    def is_from_guest(self, command: Command) -> bool:
        """Then its time is that guest's own, which runs for as long as they see their tiles."""
        return isinstance(command, SeatCommand | RunOut) and command.seat in self.settings.guests

    def is_late(self, seat: int, at: int) -> bool:
        deadline = self.deadline(seat)
        return deadline is not None and at > deadline

    @property
    def solving(self) -> Seats:
        """The seats of this turn that are still at work. Only a guest knows when theirs is over."""
        return tuple(
            seat
            for seat in self.turns[0]
            if not (self.attempts[seat].solved or self.attempts[seat].given_up)
            and seat not in self.away | self.run_out
            and (seat in self.settings.guests or not self.is_late(seat, self.clock))
        )
