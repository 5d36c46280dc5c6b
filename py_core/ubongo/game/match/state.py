"""The settings and the state of a match. Times are in milliseconds."""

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

ROUNDS = (9, 3, 5)  # the allowed numbers of rounds; the first is the default, as in the box


@dataclass(frozen=True, kw_only=True)
class MatchSettings(Settings):
    """Everything that is chosen before a match begins."""

    mode: type[Mode]
    contest: type[Contest]
    players: tuple[Player, ...]
    scoring: type[Scoring]
    rounds: int = ROUNDS[0]
    balanced: bool = False  # whether the puzzles adapt to even the players out
    helps_children: bool = False  # whether children can be sent hints, even by their rivals
    strength: int = 0  # how strong a team's rival is
    watching: bool = False  # the host of a match on several devices only keeps score

    @property
    def host(self) -> int | None:
        """Return the seat that is played on the hosting device, or None if no seat is."""
        return None if self.watching or self.players[0].bot else 0

    @property
    def guests(self) -> Seats:
        """Return the seats that are played on other devices."""
        people = (seat for seat, player in enumerate(self.players) if not player.bot)
        return tuple(seat for seat in people if seat != self.host and self.mode.has_guests)


@dataclass(frozen=True)
class PlayedRound:
    """A finished round, as the match's history keeps it."""

    attempts: tuple[Attempt, ...]  # by seat, as they were at the round's end
    finishers: Seats
    second_chance: bool  # if so, the times count from its start
    quitters: frozenset[int]
    scores: tuple[int, ...]  # by seat, after this round


@dataclass(frozen=True, kw_only=True)
class Match(Game):
    """The whole state of a match at one moment."""

    settings: MatchSettings
    gems: Gems
    round: int = 1  # one past the last is the tie-break
    attempts: tuple[Attempt, ...] = ()
    turns: tuple[Seats, ...] = ()  # the round's remaining turns, each the seats that solve at once
    second_chance: bool = False
    quitters: frozenset[int] = frozenset()  # who has given up in this round, at either chance
    away: frozenset[int] = frozenset()  # guests who are not there
    run_out: frozenset[int] = frozenset()  # guests who have said that their time is up
    hints_sent: tuple[SendHint, ...] = ()  # in this round, or since its second chance began
    fresh_hints: frozenset[int] = frozenset()  # who has moved no tile since they were sent a hint
    prizes: tuple[Prize, ...] = ()
    drawn: int = 0  # how many of the prizes people have drawn from the bag
    history: tuple[PlayedRound, ...] = ()  # includes this round once it has been scored

    @property
    def actions(self) -> tuple[Action, ...]:
        """Return what the players can ask for now, other than to move tiles."""
        if self.undrawn:
            return (*super().actions, "draw")
        can_give_up = self.paused and self.phase == "solving" and self.people(self.solving)
        return (*super().actions, "give-up") if can_give_up else super().actions

    @property
    def undrawn(self) -> tuple[int, ...]:
        """Return the indexes of the prizes that people have yet to draw from the bag.

        The gems are already decided and counted. Drawing only reveals them.
        """
        if self.phase != "results":
            return ()
        drawn_by_hand = tuple(
            index
            for index, prize in enumerate(self.prizes)
            if prize.blind and self.settings.players[prize.seat].bot is None
        )
        return drawn_by_hand[self.drawn :]

    @property
    def drawer(self) -> int | None:
        """Return the seat that draws from the bag next, or None if no gem is left to draw."""
        return self.prizes[self.undrawn[0]].seat if self.undrawn else None

    @property
    def tie_break(self) -> bool:
        """Return whether this is the extra round that the joint leaders play after the last."""
        return self.settings.contest.has_gems and self.round > self.settings.rounds

    @property
    def is_sudden(self) -> bool:
        """Return whether this round has no hourglass, and only its fastest solve counts."""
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
        """Return how strong a team's rival would be in a rematch."""
        return self.settings.contest.next_strength(self.settings.strength, self.standing)

    @property
    def order(self) -> Seats:
        """Return the seats that play this round, in order. The start player changes each round."""
        count = len(self.settings.players)
        seats = ((self.round - 1 + offset) % count for offset in range(count))
        if self.settings.contest.has_hints:  # stronger players go first, so that they can help
            return tuple(sorted(seats, key=lambda seat: -LEVELS.index(self.levels[seat])))
        playing = (seat for seat in seats if not self.tie_break or seat in self.leaders)
        return tuple(sorted(playing, key=self.takes_hints))  # a child who can be helped goes last

    def takes_hints(self, seat: int) -> bool:
        """Return whether those who have finished may send hints to this seat."""
        settings = self.settings
        is_helped_child = settings.helps_children and settings.players[seat].is_child
        return settings.contest.has_hints or is_helped_child

    @property
    def finishers(self) -> Seats:
        """Return the seats that have solved, fastest first. Equal times keep the playing order."""
        if not self.attempts:
            return ()
        solved = (seat for seat in self.order if self.attempts[seat].solved)
        return tuple(sorted(solved, key=lambda seat: self.attempts[seat].last_move))

    @property
    def time_to_beat(self) -> int | None:
        """Return the best time so far in a round where only the fastest solve counts, or None."""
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
        """Return the current round as an entry for the history."""
        return PlayedRound(
            self.attempts, self.finishers, self.second_chance, self.quitters, self.scores
        )

    def people(self, seats: Seats) -> Seats:
        """Return the given seats without the bots."""
        return tuple(seat for seat in seats if self.settings.players[seat].bot is None)

    def hourglass(self, seat: int) -> int | None:
        """Return the milliseconds that a seat has for this puzzle, or None if it is untimed."""
        seconds = self.settings.players[seat].seconds
        return seconds * 1000 if seconds and not self.tie_break else None

    def deadline(self, seat: int) -> int | None:
        """Return the last clock reading at which a seat's move counts, or None if there is none.

        A race in which only the fastest solve counts ends at the winner's time.
        """
        ends_with_winner = self.is_sudden and self.settings.mode.is_race
        return self.time_to_beat if ends_with_winner else self.hourglass(seat)

    def is_from_guest(self, command: Command) -> bool:
        """Return whether a command comes from another device, and so has that device's time.

        A guest's clock runs for as long as the guest sees their tiles.
        """
        return isinstance(command, SeatCommand | RunOut) and command.seat in self.settings.guests

    def is_late(self, seat: int, at: int) -> bool:
        """Return whether the clock reading `at` is past a seat's deadline."""
        deadline = self.deadline(seat)
        return deadline is not None and at > deadline

    @property
    def solving(self) -> Seats:
        """Return the seats of this turn that are still working on their puzzle.

        The host's clock does not end a guest's turn. Guests report that themselves.
        """
        return tuple(
            seat
            for seat in self.turns[0]
            if not (self.attempts[seat].solved or self.attempts[seat].given_up)
            and seat not in self.away | self.run_out
            and (seat in self.settings.guests or not self.is_late(seat, self.clock))
        )
