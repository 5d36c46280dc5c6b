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
from ubongo.tiling.checker import empty_position, spots
from ubongo.tiling.solver import complete


def parameters_of(**parameters: object) -> dict[str, str]:
    return {"seed": "test", **{name: str(value) for name, value in parameters.items()}}


def start_request(parameters: dict[str, str], records: str = "") -> dict[str, object]:
    known = {"nonce": "chance", "records": {"first": records}, "today": "2031-04-05"}
    family = {"names": {"first": "Cat", "second": "Mia"}, "current": "first"}
    return {"op": "start", "parameters": parameters, **known, **family}


def host_for(**parameters: object) -> Host:
    return Host(read_settings(parameters_of(**parameters)))


def solving_moves(state: State, seat: int = 0, at: int = 1000) -> list[Command]:
    attempt = state.attempts[seat] if isinstance(state, Match) else state.attempt
    assert attempt
    puzzle = attempt.puzzle
    moves: list[Command] = [Stow(at, seat, tile, 0) for tile, _ in attempt.stack]
    for tile, cells in enumerate(complete(puzzle, empty_position(puzzle)) or ()):
        if cells:
            pose = puzzle.grid.pose_of(puzzle.tiles[tile].shape, cells)
            moves.append(Lay(at, seat, tile, pose, *puzzle.grid.spot(cells)))
    return moves


def solve(host: Host, seat: int = 0, at: int = 1000) -> list[Event]:
    return [event for move in solving_moves(host.state, seat, at) for event in host.submit(move)[1]]


def advance(host: Host, until: Container[str] = ("solving", "results", "over")) -> State:
    host.submit(Next())
    while host.state.phase not in until:
        host.submit(Next())
    return host.state


def play_round(host: Host, times: dict[int, int]) -> State:
    """Each person solves at their time in `times`, or not at all."""
    while (state := advance(host)).phase == "solving":
        assert isinstance(state, Match)
        for seat in state.people(state.turns[0]):
            if seat in times:
                solve(host, seat, times[seat])
        while host.state.phase == "solving":
            due = alarm(host.state)
            host.submit(GiveUp(0) if due is None else Tick(due))
    return state


def whole_game(**parameters: object) -> Iterator[object]:
    """The requests with which the page would play a game, everybody solving every puzzle."""
    host = host_for(**parameters)
    yield start_request(parameters_of(**parameters))
    while (state := host.state).phase != "over":
        commands: list[Command] = [Next()]
        if state.phase == "solving":
            seat = state.people(state.solving)[0] if isinstance(state, Match) else 0
            at, due = state.clock + 1000 + 100 * seat, alarm(state)
            commands = [Tick(due)] if due and due <= at else solving_moves(state, seat, at)
        for command in commands:
            if host.state.phase == state.phase:
                host.submit(command)
                yield {"op": "command", "command": json.loads(write_command(command))}


def scattered(run: State, random: Random) -> Iterator[Command]:
    """Lays all but one of a solo puzzle's tiles, or fewer, wherever they happen to fit."""
    assert isinstance(run, Run)
    assert run.attempt
    puzzle = run.attempt.puzzle
    free = puzzle.outline
    for tile in random.sample(range(len(puzzle.tiles)), random.randrange(len(puzzle.tiles))):
        pose = random.choice(puzzle.poses)
        fitting = spots(puzzle.grid, puzzle.outline, puzzle.tiles[tile].posed(pose))
        if options := [(spot, cells) for spot, cells in fitting if cells <= free]:
            spot, cells = random.choice(options)
            free -= cells
            yield Lay(0, 0, tile, pose, *spot)
