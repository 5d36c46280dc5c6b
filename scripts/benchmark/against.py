"""Compares start-up, bytes sent and the solver with those of another commit.

The two versions take turns, and change places each turn, so that a busy machine slows both alike.
Each ratio is this checkout's figure over the commit's: below 1 is better.
"""

import shutil
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from statistics import median
from time import process_time
from types import ModuleType
from typing import TypeVar

import ubongo
from harness.server import PagesServer
from tooling import CACHE, steps
from ubongo.dealing.boards import SYMBOLS, Level
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.notation import to_text

from .solver import CLASSICS, PENTOMINOES
from .support import chromium, site
from .visits import Tablet, first_visit, sent_for_home

TURNS = 15  # how often each version is measured, unless the command line says otherwise
LEVELS: tuple[Level, ...] = ("easy", "hard", "expert")
BOARDS = 15  # for each level; a board has six puzzles
LARGE_PUZZLE = "8x8 without centre"

Result = TypeVar("Result")


def run(commit: str, turns: str = str(TURNS)) -> None:
    """Print this checkout's figures beside those of a commit, which is built on first use."""
    try:
        source = unpack(commit)
        sites = site(), build_site(source)
    except steps.StepFailed as failure:
        sys.exit(str(failure))
    print(f"{'':<38}{'now':>10}{commit[:10]:>11}   median ratio, and its range")
    _compare_solvers(ubongo, _import_engine(source), int(turns))
    _compare_visits(*sites, int(turns))


def unpack(commit: str) -> Path:
    """Return a folder with the files of a commit, which is kept for later runs."""
    full_hash = steps.run(f"find {commit}", "git", "rev-parse", "--verify", f"{commit}^{{commit}}")
    folder = CACHE / f"commit-{full_hash[:12]}"
    if not folder.is_dir():
        with steps.scratch_folder() as scratch:
            archive = scratch / "files.tar"
            steps.run(f"export {commit}", "git", "archive", "-o", archive, commit)
            shutil.unpack_archive(archive, scratch / "files")
            (scratch / "files").rename(folder)
    return folder


def build_site(source: Path) -> Path:
    """Return the site of an unpacked commit, built by the commit's own scripts and tools."""
    built = source / "dist" / "site"
    if not built.is_dir():
        script = source / "scripts" / "build.py"
        # Our PYTHONPATH would make the commit's build import this checkout's engine.
        steps.run("build the commit's site", sys.executable, script, env={"PYTHONPATH": ""})
    return built


def _import_engine(source: Path) -> ModuleType:
    """Import an unpacked commit's `ubongo` package under another name, beside our own."""
    spec = spec_from_file_location("other_ubongo", source / "py_core" / "ubongo" / "__init__.py")
    assert spec
    assert spec.loader
    engine = module_from_spec(spec)
    sys.modules[spec.name] = engine
    spec.loader.exec_module(engine)
    return engine


def _compare_solvers(our_engine: ModuleType, their_engine: ModuleType, turns: int) -> None:
    """Print both engines' times for counting the solutions of the same puzzles."""
    rows, _ = CLASSICS[LARGE_PUZZLE]
    batches = {f"{level} puzzles": _dealt_puzzles(level) for level in LEVELS}
    batches[LARGE_PUZZLE] = ["\n".join([PENTOMINOES, *rows])]
    for name, texts in batches.items():
        ours, theirs = take_turns(
            partial(_count_solutions, our_engine, texts),
            partial(_count_solutions, their_engine, texts),
            turns,
        )
        assert ours[0][0] == theirs[0][0], f"the two versions count {name} differently"
        report(f"solver, {name}, ms", [ms for _, ms in ours], [ms for _, ms in theirs])


def _dealt_puzzles(level: Level) -> list[str]:
    """Return dealt puzzles as text, which both versions of the engine can read."""
    boards = [dealt.boards[0] for dealt in deal_rounds("counting", (level,), BOARDS)]
    return [to_text(board.puzzle(symbol)) for board in boards for symbol in SYMBOLS]


def _count_solutions(engine: ModuleType, texts: list[str]) -> tuple[list[int], float]:
    """Return each puzzle's number of solutions, and the processor's milliseconds for counting."""
    puzzles = [engine.Puzzle.parse(text) for text in texts]
    began = process_time()
    counts = [engine.count_solutions(puzzle) for puzzle in puzzles]
    return counts, (process_time() - began) * 1000


def _compare_visits(our_site: Path, their_site: Path, turns: int) -> None:
    """Print both sites' times and bytes for a first visit, and their times for a later visit."""
    with (
        steps.scratch_folder() as profiles,
        PagesServer(our_site) as our_server,
        PagesServer(their_site) as their_server,
        chromium() as browser,
    ):
        firsts = take_turns(
            partial(first_visit, browser, our_site, "offline"),
            partial(first_visit, browser, their_site, "offline"),
            turns,
        )
        report("first visit, s", *([visit.seconds for visit in side] for side in firsts))
        report("sent on a first visit, MB", *([v.megabytes for v in side] for side in firsts))
        homes = (sent_for_home(browser, folder) for folder in (our_site, their_site))
        report("sent before home works, KB", *([home.kilobytes] for home in homes))

        our_tablet = Tablet(browser.browser_type, profiles / "ours", our_server.url)
        their_tablet = Tablet(browser.browser_type, profiles / "theirs", their_server.url)
        laters = take_turns(
            partial(our_tablet.visit, snapshot=True),
            partial(their_tablet.visit, snapshot=True),
            turns,
        )
        report("later visit, s", *([visit.seconds for visit in side] for side in laters))
        report("later, until a tile moves, s", *([v.until_tile for v in side] for side in laters))


def take_turns(
    ours: Callable[[], Result], theirs: Callable[[], Result], turns: int
) -> tuple[list[Result], list[Result]]:
    """Call two measurements alternately and return the results of each, without a warm-up turn."""
    our_results, their_results = [], []
    for turn in range(turns + 1):
        if turn % 2:
            our_results.append(ours())
            their_results.append(theirs())
        else:
            their_results.append(theirs())
            our_results.append(ours())
    return our_results[1:], their_results[1:]


def report(measure: str, ours: Sequence[float], theirs: Sequence[float]) -> None:
    """Print one line: both medians, and the median and range of the turn-by-turn ratios."""
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    print(
        f"{measure:<38}{median(ours):>10.3f}{median(theirs):>11.3f}"
        f"   {median(ratios):.3f}, from {min(ratios):.2f} to {max(ratios):.2f}",
        flush=True,
    )
