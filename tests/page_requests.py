"""Answers what the Vitest tests ask of Python. web/tests/real-engine.ts is the other side.

A call is one line of JSON: the name of a function in `FUNCTIONS`, and then its arguments.
"""

import gc
import json
import sys
import traceback
from datetime import date
from functools import cache
from itertools import count

from classes import class_run
from families import stored_family
from playing import solving_moves
from ubongo.bridge.entry import Bridge
from ubongo.game.players.person import DEFAULT_PLAYERS, Person
from ubongo.game.solo.forms.classroom import Classroom
from ubongo.storage.codec import write_command
from ubongo.storage.people import write_person
from ubongo.teaching.results import write_result

_bridges: dict[int, Bridge] = {}
_numbers = count()


def open_bridge():
    """Start an engine with a game of its own, and return the engine's number."""
    number = next(_numbers)
    _bridges[number] = Bridge()
    return number


def close_bridge(number):
    del _bridges[number]


def handle(number, request):
    return _bridges[number].handle(request)


def moves_that_solve(number, seat):
    """Return the commands that solve a seat's puzzle in an engine's game."""
    state = _bridges[number]._requests._game().state
    return [json.loads(write_command(move)) for move in solving_moves(state, seat)]


def default_players():
    """Return what is stored for the two default players, by key."""
    return {
        f"person:{key}": write_person(Person(animal, "", f"t-{key}", order))
        for order, (key, animal) in enumerate(DEFAULT_PLAYERS.items())
    }


# The names that a test may use in an expression.
NAMES = {
    "Classroom": Classroom,
    "class_run": cache(class_run),
    "date": date,
    "default_players": default_players,
    "stored_family": stored_family,
    "write_result": write_result,
}


def evaluate(expression):
    return eval(expression, NAMES)


FUNCTIONS = {
    function.__name__: function
    for function in (open_bridge, close_bridge, handle, moves_that_solve, evaluate)
}


def answer(call):
    """Make a call, and return a line of JSON with its `value`, or its `traceback` if it raised."""
    name, *arguments = json.loads(call)
    try:
        return json.dumps({"value": FUNCTIONS[name](*arguments)})
    except Exception:  # noqa: BLE001 (the test throws it again)
        return json.dumps({"traceback": traceback.format_exc()})


# At its usual threshold, the garbage collector takes a fifth of the engine's time.
gc.set_threshold(200_000)

if __name__ == "__main__":
    for line in sys.stdin.buffer:
        print(answer(line), flush=True)
