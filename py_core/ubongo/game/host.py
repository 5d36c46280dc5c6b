"""The host runs a game: it takes the players' commands, deals, and lets the bots move."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..dealing.aimed import Aim
from ..dealing.boards import Level, Round
from ..dealing.head_start import for_a_child
from ..dealing.rounds import deal_to_order
from ..dealing.twisted import Order
from .commands import Command, Deal, GiveUp, Next, SecondChance, SendHint, Tick, Timed
from .events import Event
from .match import balance, bots
from .match.helping import automatic_hint, can_help_a_bot
from .match.state import Match, MatchSettings
from .match.teamwork import is_rescued
from .solo.run import SoloSettings
from .step import State, apply, new_game


@dataclass
class _Transaction:
    """Collects the new state, commands and events that follow from one submitted command."""

    state: State
    log: list[Command] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def apply(self, command: Command) -> None:
        """Apply a command and log it. A tick with no events is dropped, to keep saves small."""
        after, events = apply(self.state, command)
        if events or not isinstance(command, Tick):
            self.state = after
            self.log.append(command)
            self.events += events

    def catch_up(self, until: int) -> None:
        """Apply the automatic commands of a match, such as bots' moves, up to the time `until`."""
        while isinstance(self.state, Match) and self.state.running:
            due = _automatic_commands(self.state)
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
        """Let the bots move up to the time `until`, and then let any deadline expire."""
        self.catch_up(until)
        if self.state.running:
            self.apply(Tick(until))

    def fast_forward_bots(self) -> None:
        """Play the bots' turn to its end at once, if nobody would want to watch the bots."""
        while _is_nobody_watching(self.state) and (due := alarm(self.state)) is not None:
            self.pass_time(due)

    def deal_if_due(self) -> None:
        if self.state.phase == "dealing" and (dealt := next_deal(self.state)):
            self.apply(Deal(dealt))


class Host:
    """Holds the state of one game, which starts as the result of replaying `log`."""

    def __init__(self, settings: MatchSettings | SoloSettings, log: Iterable[Command] = ()) -> None:
        self.state = new_game(settings)
        for command in log:
            self.state, _ = apply(self.state, command)

    def submit(self, command: Command) -> tuple[list[Command], list[Event]]:
        """Apply a command and all that follows from it, such as bots' moves and the next deal.

        Return the commands to add to the log, and their events. A refusal changes nothing.
        """
        transaction = _Transaction(self.state)
        if isinstance(command, Tick):
            transaction.pass_time(command.at)
        elif isinstance(command, Next) and _is_second_chance_due(self.state):
            transaction.apply(SecondChance())
        else:
            # A guest's move is timed by the guest's clock, which says nothing about the bots here.
            is_from_guest = isinstance(self.state, Match) and self.state.is_from_guest(command)
            if isinstance(command, Timed) and not is_from_guest:
                transaction.catch_up(command.at)
            transaction.apply(command)
            if isinstance(command, SendHint):
                transaction.answer_hint(command)
        transaction.fast_forward_bots()
        transaction.deal_if_due()
        self.state = transaction.state
        return transaction.log, transaction.events


def next_deal(state: State) -> Round | None:
    """Return the next round's boards, or None if they depend on how the present round ends.

    The dealer caches its work, so calling this early makes the real deal instant.
    """
    if isinstance(state, Match):
        return _next_deal_of_match(state)
    return state.form.fixed_round(state) or _generate(state, state.levels, state.form.aims(state))


def _next_deal_of_match(match: Match) -> Round | None:
    """Return a board for each seat, or None while an evened-out match awaits a round's result."""
    settings, contest = match.settings, match.settings.contest
    aims = None
    if balance.is_aimed(settings, len(match.twists) + 1):
        aims = balance.coming_aims(match)
        if aims is None:
            return None
    levels = contest.dealt_levels(match.levels)
    dealt = _generate(match, levels, aims or contest.aims(levels, settings.strength, settings.grid))
    return contest.handed_out(dealt, match.levels)


def _generate(state: State, levels: tuple[Level, ...], aims: tuple[Aim, ...] | None) -> Round:
    """Generate the game's next round from its seed, with one board for each of `levels`.

    `aims`, if given, say exactly how hard each board should be.
    """
    settings, number, twist = state.settings, len(state.twists) + 1, state.coming_twist
    is_gentle = twist in settings.gentle and twist not in state.twists
    order = Order(twist, is_gentle, state.coming_grid)
    dealt = deal_to_order(settings.seed, number, levels, state.seen, order, aims=aims)
    dealt_levels = [aim.level for aim in aims] if aims else levels
    boards = (
        for_a_child(board, dealt.symbol) if level == "kids" else board
        for level, board in zip(dealt_levels, dealt.boards, strict=True)
    )
    return Round(dealt.symbol, tuple(boards))


def alarm(state: State) -> int | None:
    """Return the time on the clock at which the game needs a Tick, if nobody moves before then.

    That is just after the next deadline, or when a bot is due to move. Guests time themselves.
    """
    if not state.running:
        return None
    if not isinstance(state, Match):
        limit = state.form.time_limit(state)
        return None if limit is None else limit + 1
    timed_here = (seat for seat in state.solving if seat not in state.settings.guests)
    times = [deadline + 1 for deadline in map(state.deadline, timed_here) if deadline is not None]
    times += [command.at for command in _automatic_commands(state)]
    return min(times, default=None)


def _automatic_commands(match: Match) -> list[Timed]:
    """Return the next commands that no person gives: a hint, bots' moves or a forced end.

    Where players take turns at a duel or a tie-break, a turn is ended once the time to beat has
    passed.
    """
    moves = list[Timed](bots.next_moves(match))
    hint = automatic_hint(match)
    if hint and (not moves or hint.at < moves[0].at):
        return [hint]
    time_to_beat = match.time_to_beat
    if time_to_beat is None or match.settings.mode.is_race or not match.people(match.solving):
        return moves
    if moves and moves[0].at <= time_to_beat:
        return moves
    return [GiveUp(time_to_beat + 1)]


def _is_second_chance_due(state: State) -> bool:
    """Return whether moving on from this screen should give a team its second chance."""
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
