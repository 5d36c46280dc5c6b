"""Times hints in Pyodide on expert boards, from random positions."""

import json
from random import Random
from statistics import median

from playing import advance, host_for, parameters_of, scattered, start_request
from ubongo.game.commands import AskHint, Command, Next, Stow
from ubongo.storage.codec import write_command

from .support import percentile, pyodide

BOARDS = 40
POSITIONS = 15
TARGET_MS = 50


def run() -> None:
    times: list[float] = []
    with pyodide() as engine:
        for seed in range(BOARDS):
            parameters = parameters_of(mode="solo", level="expert", seed=seed)
            state, random = advance(host_for(**parameters)), Random(seed)
            commands: list[Command] = [Next(), Next()]
            for _ in range(POSITIONS):
                commands += [*scattered(state, random), AskHint(0)]
                commands += [Stow(0, 0, tile, 0) for tile in range(5)]
            engine.ask(start_request(parameters))
            answers = engine.timed(
                [{"op": "command", "command": json.loads(write_command(each))} for each in commands]
            )
            for command, (reply, milliseconds) in zip(commands, answers, strict=True):
                if isinstance(command, AskHint):
                    assert reply["view"]["hint"]["advice"] != "unknown"
                    times.append(milliseconds)
    worst = percentile(times, 99)
    print(
        f"{len(times)} hints: median {median(times):.1f} ms, 99th percentile {worst:.1f} ms"
        f" = {worst / TARGET_MS:.2f} of the {TARGET_MS} ms allowed"
    )
