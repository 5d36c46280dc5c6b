"""Counting plain puzzles, against the release before there were twists. Processor time."""

import sys
from importlib.util import module_from_spec, spec_from_file_location
from statistics import median
from time import process_time
from types import ModuleType

import ubongo
from ubongo.dealing.boards import SYMBOLS, Level
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.notation import to_text

from .support import released_source

RELEASE = "90cc490"
TURNS = 21
LEVELS: tuple[Level, ...] = ("easy", "hard", "expert")


def run() -> None:
    engines = [ubongo, released_engine()]
    for level in LEVELS:
        boards = [dealt.boards[0] for dealt in deal_rounds("counting", (level,), 15)]
        texts = [to_text(board.puzzle(symbol)) for board in boards for symbol in SYMBOLS]
        puzzles = [[engine.Puzzle.parse(text) for text in texts] for engine in engines]
        ratios = []
        for _ in range(TURNS):
            times, counts = [], []
            for engine, own in zip(engines, puzzles, strict=True):
                start = process_time()
                counts.append(list(map(engine.count_solutions, own)))
                times.append(process_time() - start)
            assert counts[0] == counts[1]
            ratios.append(times[0] / times[1])
        print(f"{level}: {median(ratios):.2f} of release {RELEASE}")


def released_engine() -> ModuleType:
    spec = spec_from_file_location(
        "released", released_source(RELEASE) / "py_core/ubongo/__init__.py"
    )
    assert spec
    assert spec.loader
    sys.modules[spec.name] = engine = module_from_spec(spec)
    spec.loader.exec_module(engine)
    return engine
