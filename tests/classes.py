"""Plays class games in the engine, to make pupils' results."""

from playing import advance, host_for, solve
from ubongo.game.commands import AskHint, GiveUp
from ubongo.game.solo.run import Run
from ubongo.teaching.results import write_result


def class_run(game: str, moves: str, /, seconds: int = 5, **others: object) -> Run:
    """Return a finished class game.

    `moves` has a letter for each puzzle: s solves it, h solves it with a hint, x skips it.
    """
    host = host_for(mode="solo", classroom=game, **others)
    for number, move in enumerate(moves, start=1):
        if host.state.phase != "solving":
            advance(host)
        at = 1000 * seconds * number
        if move == "h":
            host.submit(AskHint(at))
        if move == "x":
            host.submit(GiveUp(at))
        else:
            solve(host, at=at)
    if host.state.phase != "over":
        advance(host)
    assert isinstance(host.state, Run)
    return host.state


def result_code(game: str, name: str, moves: str, seconds: int = 5) -> str:
    return write_result(class_run(game, moves, seconds), name)
