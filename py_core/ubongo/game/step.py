"""The one step that every game takes: `apply(state, command) -> (state, events)`."""

from dataclasses import replace

from .commands import (
    Command,
    Deal,
    Draw,
    Next,
    Pause,
    Presence,
    Recap,
    Searched,
    SecondChance,
    Timed,
)
from .events import Event, Events
from .gems import set_up
from .match import flow as match_flow
from .match import guests, turns
from .match.state import Match, MatchSettings
from .refusal import Refusal
from .solo import flow as solo_flow
from .solo.recap import after_recap
from .solo.run import Run, SoloSettings
from .solo.searching import with_finding

State = Match | Run


def new_game(settings: MatchSettings | SoloSettings) -> State:
    """Return a match or a solo run before its first roll. No guest has joined a match yet."""
    if isinstance(settings, MatchSettings):
        gems = set_up(len(settings.players), settings.rounds)
        return Match(settings=settings, gems=gems, away=frozenset(settings.guests))
    return Run(settings=settings)


def apply(state: State, command: Command) -> tuple[State, Events]:
    """Return the state after a command, and its events. Raise Refusal if the rules forbid it."""
    if isinstance(command, Deal):
        return _deal(state, command)
    if isinstance(command, Draw | Presence | SecondChance):
        return _apply_to_match(state, command)
    if isinstance(command, Searched | Recap):
        return _apply_to_run(state, command), ()
    if isinstance(command, Next):
        return _move_on(state)
    return _apply_timed(state, command)


def _apply_timed(state: State, command: Timed) -> tuple[State, Events]:
    """Apply a command that needs a running clock. Only a pause is accepted at any time."""
    events: Events = ()
    if state.running or _is_guests_move_in_flight(state, command):
        if isinstance(state, Match):
            state, events = turns.play(state, command)
        else:
            state, events = solo_flow.play(state, command)
    elif not isinstance(command, Pause):
        raise Refusal("not-now")
    if isinstance(command, Pause) and state.moves_by_itself:
        state = replace(state, paused=True)
    return state, events


def _apply_to_match(state: State, command: Draw | Presence | SecondChance) -> tuple[State, Events]:
    """Apply a command that only a match accepts."""
    if not isinstance(state, Match):
        raise Refusal("not-now")
    if isinstance(command, Presence):
        return guests.change_presence(state, command)
    return match_flow.draw(state) if isinstance(command, Draw) else match_flow.rescue(state)


def _apply_to_run(state: State, command: Searched | Recap) -> Run:
    """Apply a command that only a solo run accepts."""
    if not isinstance(state, Run):
        raise Refusal("not-now")
    if isinstance(command, Recap):
        return after_recap(state, command)
    return with_finding(state, command)


def _is_guests_move_in_flight(state: State, command: Command) -> bool:
    """Return whether a command is a move from another device, in a turn that has not ended.

    Such a move counts even in a pause, because the guest made it before hearing of the pause.
    """
    return isinstance(state, Match) and state.phase == "solving" and state.is_from_guest(command)


def _move_on(state: State) -> tuple[State, Events]:
    """End a pause or, if the game is not paused, go on to the next phase."""
    if not state.paused:
        if isinstance(state, Match):
            return match_flow.move_on(state)
        return solo_flow.move_on(state)
    state = replace(state, paused=False)
    if isinstance(state, Match):
        state = turns.stop_if_all_done(
            state
        )  # A guest's move may have ended the turn during the pause.
    return state, ()


def _deal(state: State, command: Deal) -> tuple[State, Events]:
    """Put a dealt round into play, and note its outlines and its twist."""
    dealt = command.round
    if state.phase != "dealing" or len(dealt.boards) != len(state.levels):
        raise Refusal("not-now")
    seen = (*state.seen, *(board.outline for board in dealt.boards))
    twists = (*state.twists, dealt.boards[0].twist)
    state = replace(state, symbol=dealt.symbol, seen=seen, twists=twists)
    if isinstance(state, Match):
        state = match_flow.deal(state, dealt)
    else:
        state = solo_flow.deal(state, dealt)
    return state, (Event("rolled"),)
