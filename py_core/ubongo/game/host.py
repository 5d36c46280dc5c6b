"""The host runs a game: it takes the players' commands, deals when due, and keeps the log."""

from collections.abc import Iterable

from ..dealing.boards import Round
from ..dealing.deal import deal_round
from .commands import Command, Deal, Tick
from .events import Event
from .rules import apply, new_game
from .settings import Settings
from .state import Match, State


class Host:
    def __init__(self, settings: Settings, log: Iterable[Command] = ()) -> None:
        self.state = new_game(settings)
        for command in log:
            self.state, _ = apply(self.state, command)

    def submit(self, command: Command) -> tuple[list[Command], list[Event]]:
        """Apply a command and all that follows from it; return the additions to the log."""
        state, log, events = self.state, list[Command](), list[Event]()

        def step(command: Command) -> None:
            nonlocal state
            after, happened = apply(state, command)
            if happened or not isinstance(command, Tick):  # mere time is not worth keeping
                state = after
                log.append(command)
                events.extend(happened)

        step(command)
        if state.phase == "dealing":
            step(Deal(next_deal(state)))
        self.state = state  # only now, so that a refusal leaves everything as it was
        return log, events


def next_deal(state: State) -> Round:
    """The coming round. Asking early is free later, since the dealer remembers."""
    number = len(state.seen) // len(state.levels) + 1
    return deal_round(state.settings.seed, number, state.levels, state.seen)


def alarm(state: State) -> int | None:
    """When the game next needs a Tick, if nobody moves before then."""
    if state.phase != "solving" or state.paused:
        return None
    if isinstance(state, Match):
        deadlines = [state.deadline(seat) for seat in state.solving]
    else:
        deadlines = [state.deadline]
    return min((deadline + 1 for deadline in deadlines if deadline is not None), default=None)
