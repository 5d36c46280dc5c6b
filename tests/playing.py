"""Plays games in the engine, for the tests and the benchmarks."""

import json
from collections.abc import Container, Iterator
from random import Random

from ubongo.game.commands import Command, GiveUp, Lay, Next, Stow, Tick
from ubongo.game.events import Event
from ubongo.game.host import Host, alarm
from ubongo.game.match.state import Match
from ubongo.game.solo.run import Run
from ubongo.game.step import State
from ubongo.storage.codec import write_command
from ubongo.storage.parameters import read_settings
from ubongo.tiling.checker import Laid, Stack, empty_position
from ubongo.tiling.laying import how_to_lay, in_order_of_laying, landings
from ubongo.tiling.shapes import shifted
from ubongo.tiling.solver import complete


def parameters_of(**parameters: object) -> dict[str, str]:
    """Return a link's parameters as strings, with a fixed seed unless one is given."""
    return {"seed": "test", **{name: str(value) for name, value in parameters.items()}}


def start_request(parameters: dict[str, str], records: str = "") -> dict[str, object]:
    """Return the request that starts a game for the first of two players, Cat and Mia."""
    known = {"nonce": "chance", "records": {"first": records}, "today": "2031-04-05"}
    family = {"names": {"first": "Cat", "second": "Mia"}, "current": "first"}
    return {"op": "start", "parameters": parameters, **known, **family}


def host_for(**parameters: object) -> Host:
    """Return the host of a new game with these parameters."""
    return Host(read_settings(parameters_of(**parameters)))


def solving_moves(state: State, seat: int = 0, at: int = 1000) -> list[Command]:
    """Return the commands that take back a seat's tiles and lay a solution, all at time `at`."""
    attempt = state.attempts[seat] if isinstance(state, Match) else state.attempt
    assert attempt
    puzzle = attempt.puzzle
    solution = enumerate(complete(puzzle, empty_position(puzzle)) or ())
    places = in_order_of_laying(
        puzzle, (), (Laid(tile, cells) for tile, cells in solution if cells)
    )
    return [
        *(Stow(at, seat, tile, attempt.poses[tile]) for tile, _ in attempt.stack),
        *(Lay(at, seat, tile, *how_to_lay(puzzle, tile, cells)) for tile, cells in places),
    ]


def solve(host: Host, seat: int = 0, at: int = 1000) -> list[Event]:
    """Solve a seat's puzzle at time `at`, and return the events that follow."""
    return [event for move in solving_moves(host.state, seat, at) for event in host.submit(move)[1]]


def advance(host: Host, until: Container[str] = ("solving", "results", "over")) -> State:
    """Press Next at least once and until the phase is among `until`, and return the state."""
    host.submit(Next())
    while host.state.phase not in until:
        host.submit(Next())
    return host.state


def play_round(host: Host, times: dict[int, int]) -> State:
    """Play a round in which each seat in `times` solves at its time, and other people fail."""
    while (state := advance(host)).phase == "solving":
        assert isinstance(state, Match)
        for seat in state.people(state.turns[0]):
            if seat in times:
                solve(host, seat, times[seat])
        while host.state.phase == "solving":
            due = alarm(host.state)
            host.submit(GiveUp(0) if due is None else Tick(due))
    return state


def next_commands(state: State) -> list[Command]:
    """Return what happens next if the people solve one by one, each in about a second."""
    if state.phase != "solving":
        return [Next()]
    if isinstance(state, Match) and not state.people(state.solving):  # a team waits for its bots
        return [Tick(alarm(state) or 0)]
    seat = state.people(state.solving)[0] if isinstance(state, Match) else 0
    solved_at, due = state.clock + 1000 + 100 * seat, alarm(state)
    if due and due <= solved_at:
        return [Tick(due)]
    return solving_moves(state, seat, solved_at)


def whole_game(**parameters: object) -> Iterator[object]:
    """Yield the requests with which the page plays a game in which every puzzle is solved."""
    host = host_for(**parameters)
    yield start_request(parameters_of(**parameters))
    while (state := host.state).phase != "over":
        for command in next_commands(state):
            if host.state.phase == state.phase:
                host.submit(command)
                yield {"op": "command", "command": json.loads(write_command(command))}


def scattered(run: State, random: Random) -> Iterator[Command]:
    """Yield moves that lay some of a solo puzzle's tiles, never all, wherever they fit."""
    assert isinstance(run, Run)
    assert run.attempt
    puzzle = run.attempt.puzzle
    stack: Stack = ()
    for tile in random.sample(range(len(puzzle.tiles)), random.randrange(len(puzzle.tiles))):
        pose = puzzle.grid.resting(puzzle.tiles[tile].shape, random.choice(puzzle.poses))
        if fitting := landings(puzzle, stack, tile)[pose].fitting:
            spot = random.choice(fitting)
            stack += (Laid(tile, shifted(puzzle.tiles[tile].posed(pose), spot)),)
            yield Lay(0, 0, tile, pose, spot[0], spot[1])
