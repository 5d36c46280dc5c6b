"""The host runs a game: it takes the players' commands, deals, and lets the bots move."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..dealing.boards import Round
from ..dealing.rounds import deal_to_order
from ..dealing.sides import right_side_up
from ..dealing.twisted import Order
from .commands import Command, Deal, GiveUp, Next, SecondChance, SendHint, Tick, Timed
from .events import Event
from .match import balance, bots
from .match.contests.contest import Contest
from .match.helping import bots_hint, can_help_a_bot
from .match.state import Match, MatchSettings
from .match.teamwork import is_rescued
from .solo.run import Run, SoloSettings
from .step import State, apply, new_game


@dataclass
class Progress:
    """A state, and the commands and events on the way to it."""

    state: State
    log: list[Command] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def apply(self, command: Command) -> None:
        after, events = apply(self.state, command)
        if events or not isinstance(command, Tick):  # mere time is not worth keeping
            self.state = after
            self.log.append(command)
            self.events += events

    def catch_up(self, until: int) -> None:
        """Does what comes before this time with no person's doing."""
        while isinstance(self.state, Match) and self.state.running:
            due = _own_moves(self.state)
            if not due or due[0].at > until:
                return
            for command in due:
                self.apply(command)

    def answer_hint(self, hint: SendHint) -> None:
        """Let a bot that has been sent a hint lay a right tile at once."""
        match = self.state
        if isinstance(match, Match) and match.settings.players[hint.to].bot:
            at = match.clock if match.is_from_guest(hint) else max(match.clock, hint.at)
            for move in bots.lay_a_right_tile(match.attempts[hint.to], hint.to, at):
                self.apply(move)

    def pass_time(self, until: int) -> None:
        self.catch_up(until)
        if self.state.running:
            self.apply(Tick(until))


class Host:
    def __init__(self, settings: MatchSettings | SoloSettings, log: Iterable[Command] = ()) -> None:
        self.state = new_game(settings)
        for command in log:
            self.state, _ = apply(self.state, command)

    def submit(self, command: Command) -> tuple[list[Command], list[Event]]:
        """Apply a command and all that follows from it; return the additions to the log."""
        progress = Progress(self.state)
        if isinstance(command, Tick):
            progress.pass_time(command.at)
        elif isinstance(command, Next) and _is_second_chance_due(self.state):
            progress.apply(SecondChance())
        else:
            is_from_guest = isinstance(self.state, Match) and self.state.is_from_guest(command)
            if isinstance(command, Timed) and not is_from_guest:
                progress.catch_up(command.at)
            progress.apply(command)
            if isinstance(command, SendHint):
                progress.answer_hint(command)
        while _is_nobody_watching(progress.state) and (due := alarm(progress.state)) is not None:
            progress.pass_time(due)
        if progress.state.phase == "dealing" and (dealt := next_deal(progress.state)):
            progress.apply(Deal(dealt))
        self.state = progress.state  # only now, so that a refusal leaves everything as it was
        return progress.log, progress.events


def next_deal(state: State) -> Round | None:
    """The coming round, or None while that hangs on the play.

    Asking early is free later, since the dealer remembers.
    """
    if isinstance(state, Run) and (own := state.form.fixed_round(state)):
        return own
    settings, number = state.settings, len(state.twists) + 1
    aims = state.form.aims(state) if isinstance(state, Run) else None
    if isinstance(state, Match) and balance.is_aimed(state.settings, number):
        aims = balance.coming_aims(state)
        if aims is None:
            return None
    contest, wanted = Contest, state.levels
    if isinstance(state, Match):
        contest = state.settings.contest
        wanted = contest.dealt_levels(wanted)
        aims = aims or contest.aims(wanted, state.settings.strength)
    twist = state.coming_twist
    order = Order(twist, twist in settings.gentle.difference(state.twists), state.coming_grid)
    dealt = deal_to_order(settings.seed, number, wanted, state.seen, order, aims=aims)
    levels = [aim.level for aim in aims] if aims else wanted
    boards = (
        right_side_up(board, dealt.symbol) if level == "kids" else board
        for level, board in zip(levels, dealt.boards, strict=True)
    )
    return contest.handed_out(Round(dealt.symbol, tuple(boards)), state.levels)


def alarm(state: State) -> int | None:
    """When the game next needs a Tick, if nobody moves before then."""
    if not state.running:
        return None
    if not isinstance(state, Match):
        limit = state.form.time_limit(state)
        return None if limit is None else limit + 1
    timed_here = (seat for seat in state.solving if seat not in state.settings.guests)
    times = [deadline + 1 for deadline in map(state.deadline, timed_here) if deadline is not None]
    return min(times + [move.at for move in _own_moves(state)], default=None)


def _own_moves(match: Match) -> list[Timed]:
    """What the bots do next, unless those who take turns in a sudden round have lost it by then."""
    moves = list[Timed](bots.next_moves(match))
    if (hint := bots_hint(match)) and not (moves and moves[0].at <= hint.at):
        return [hint]
    best = match.time_to_beat
    if best is None or match.settings.mode.is_race or not match.people(match.solving):
        return moves
    return moves if moves and moves[0].at <= best else [GiveUp(best + 1)]


def _is_second_chance_due(state: State) -> bool:
    return isinstance(state, Match) and not state.paused and is_rescued(state)


def _is_nobody_watching(state: State) -> bool:
    """Return whether only bots are at work, and their time is to pass at once.

    Bots keep their pace for a teammate who can send them hints, and at a table of only bots.
    """
    if not isinstance(state, Match) or not state.running or state.people(state.solving):
        return False
    if can_help_a_bot(state):
        return False
    has_people = any(player.bot is None for player in state.settings.players)
    return has_people or not state.settings.mode.is_race
