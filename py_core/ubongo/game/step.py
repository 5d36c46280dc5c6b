"""The one step that every game takes: `apply(state, command) -> (state, events)`."""

from dataclasses import replace

from .commands import Command, Deal, Draw, Next, Pause, Presence, Recap, Searched, SecondChance
from .events import Event, Events
from .gems import set_up
from .match import flow as match
from .match import guests, turns
from .match.state import Match, MatchSettings
from .refusal import Refusal
from .solo import flow as solo
from .solo.recap import after_recap
from .solo.run import Run, SoloSettings
from .solo.searching import with_finding

State = Match | Run


def new_game(settings: MatchSettings | SoloSettings) -> State:
    if isinstance(settings, MatchSettings):
        gems = set_up(len(settings.players), settings.rounds)
        return Match(settings=settings, gems=gems, away=frozenset(settings.guests))
    return Run(settings=settings)


def apply(state: State, command: Command) -> tuple[State, Events]:
    """The state after a command. Raises Refusal if the rules do not allow it."""
    if isinstance(command, Deal):
        return _deal(state, command)
    if isinstance(command, Draw | Presence | SecondChance):
        return _apply_to_match(state, command)
    if isinstance(command, Searched | Recap):
        return _apply_to_run(state, command), ()
    if isinstance(command, Next):
        return _move_on(state)

    events: Events = ()
    if state.running or _comes_during_a_pause(state, command):
        state, events = (
            turns.play(state, command) if isinstance(state, Match) else solo.play(state, command)
        )
    elif not isinstance(command, Pause):
        raise Refusal("not-now")
    if isinstance(command, Pause) and state.moves_by_itself:
        state = replace(state, paused=True)
    return state, events


def _apply_to_match(state: State, command: Draw | Presence | SecondChance) -> tuple[State, Events]:
    if not isinstance(state, Match):
        raise Refusal("not-now")
    if isinstance(command, Presence):
        return guests.change_presence(state, command)
    return match.draw(state) if isinstance(command, Draw) else match.rescue(state)


def _apply_to_run(state: State, command: Searched | Recap) -> Run:
    if not isinstance(state, Run):
        raise Refusal("not-now")
    if isinstance(command, Recap):
        return after_recap(state, command)
    return with_finding(state, command)


def _comes_during_a_pause(state: State, command: Command) -> bool:
    """A guest's move that was made before they heard of it."""
    return isinstance(state, Match) and state.phase == "solving" and state.is_from_guest(command)


def _move_on(state: State) -> tuple[State, Events]:
    if not state.paused:
        return match.move_on(state) if isinstance(state, Match) else solo.move_on(state)
    state = replace(state, paused=False)
    return turns.settled(state) if isinstance(state, Match) else state, ()


def _deal(state: State, command: Deal) -> tuple[State, Events]:
    dealt = command.round
    if state.phase != "dealing" or len(dealt.boards) != len(state.levels):
        raise Refusal("not-now")
    seen = (*state.seen, *(board.outline for board in dealt.boards))
    twists = (*state.twists, dealt.boards[0].twist)
    state = replace(state, symbol=dealt.symbol, seen=seen, twists=twists)
    state = match.deal(state, dealt) if isinstance(state, Match) else solo.deal(state, dealt)
    return state, (Event("rolled"),)
