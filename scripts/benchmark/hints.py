"""Times hints in Pyodide from random positions, on expert squares and on hard blocks."""

import json
from random import Random
from statistics import median

from harness.runtime import Runtime
from playing import advance, host_for, parameters_of, scattered, start_request
from ubongo.game.commands import AskHint, Clear, Command, Next
from ubongo.storage.codec import write_command

from .support import percentile, pyodide

BOARDS = 40
POSITIONS = 15
TARGET_MS = 50


def run() -> None:
    with pyodide() as engine:
        _report("expert squares", _hint_times(engine, grid="squares", level="expert"))
        _report("hard blocks", _hint_times(engine, grid="blocks", level="hard"))


def _hint_times(engine: Runtime, **puzzles: str) -> list[float]:
    """Return the milliseconds that each hint took, with its reason and its view."""
    times: list[float] = []
    for seed in range(BOARDS):
        parameters = parameters_of(mode="solo", seed=seed, **puzzles)
        state, random = advance(host_for(**parameters)), Random(seed)
        commands: list[Command] = [Next(), Next()]
        for _ in range(POSITIONS):
            commands += [*scattered(state, random), AskHint(0), Clear(0, 0)]
        engine.ask(start_request(parameters))
        answers = engine.timed(
            [{"op": "command", "command": json.loads(write_command(each))} for each in commands]
        )
        for command, (reply, milliseconds) in zip(commands, answers, strict=True):
            if isinstance(command, AskHint):
                assert reply["view"]["hint"]["advice"] != "unknown"
                times.append(milliseconds)
    return times


def _report(what: str, times: list[float]) -> None:
    worst = percentile(times, 99)
    print(
        f"{len(times)} hints on {what}: median {median(times):.1f} ms,"
        f" 99th percentile {worst:.1f} ms = {worst / TARGET_MS:.2f} of the {TARGET_MS} ms allowed"
    )
