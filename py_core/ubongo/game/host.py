"""The host runs a game: it takes the players' commands, deals, and lets the bots move."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..dealing.boards import Round
from ..dealing.deal import deal_puzzle, deal_round
from . import bots
from .commands import Command, Deal, Tick, Timed
from .events import Event
from .rules import apply, new_game
from .settings import Settings
from .state import Match, Run, State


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

    def let_bots_move(self, until: int) -> None:
        while isinstance(self.state, Match) and self.state.running:
            moves = bots.next_moves(self.state)
            if not moves or moves[0].at > until:
                return
            for move in moves:
                self.apply(move)

    def pass_time(self, until: int) -> None:
        self.let_bots_move(until)
        if self.state.running:
            self.apply(Tick(until))


class Host:
    def __init__(self, settings: Settings, log: Iterable[Command] = ()) -> None:
        self.state = new_game(settings)
        for command in log:
            self.state, _ = apply(self.state, command)

    def submit(self, command: Command) -> tuple[list[Command], list[Event]]:
        """Apply a command and all that follows from it; return the additions to the log."""
        progress = Progress(self.state)
        if isinstance(command, Tick):
            progress.pass_time(command.at)
        else:
            if isinstance(command, Timed):
                progress.let_bots_move(command.at)
            progress.apply(command)
        while _only_bots_are_left(progress.state) and (due := alarm(progress.state)) is not None:
            progress.pass_time(due)
        if progress.state.phase == "dealing":
            progress.apply(Deal(next_deal(progress.state)))
        self.state = progress.state  # only now, so that a refusal leaves everything as it was
        return progress.log, progress.events


def next_deal(state: State) -> Round:
    """The coming round. Asking early is free later, since the dealer remembers."""
    if isinstance(state, Run) and state.settings.puzzle:
        return deal_puzzle(state.settings.puzzle)
    number = len(state.seen) // len(state.levels) + 1
    return deal_round(state.settings.seed, number, state.levels, state.seen)


def alarm(state: State) -> int | None:
    """When the game next needs a Tick, if nobody moves before then."""
    if not state.running:
        return None
    if not isinstance(state, Match):
        return None if state.deadline is None else state.deadline + 1
    deadlines = (state.deadline(seat) for seat in state.solving)
    times = [deadline + 1 for deadline in deadlines if deadline is not None]
    return min(times + [move.at for move in bots.next_moves(state)], default=None)


def _only_bots_are_left(state: State) -> bool:
    """Nobody waits for a bot. Only a table of nothing but bots is there to be watched."""
    if not isinstance(state, Match) or not state.running or state.people(state.solving):
        return False
    has_people = any(player.bot is None for player in state.settings.players)
    return has_people or state.settings.mode == "hotseat"
