"""A saved game opens unchanged, however the numbers have been tuned since it was stored."""

import ast
import json
import shutil
import subprocess
import sys
from itertools import islice
from pathlib import Path

import pytest

import ubongo
from imports import FIXTURES, released_storage
from playing import whole_game
from ubongo.game.refusal import Refusal
from ubongo.game.tuning import TUNING
from ubongo.storage import saves

# These constants are not tuning. Every other number in `game/` is changed below.
FIXED = {
    *("POINTS", "ROUNDS", "EACH_GEM_IN_BAG"),  # the printed rules
    *("LEAP", "FORKS", "MAX_PUZZLES", "COUNTS"),  # what stops, detours, links and codes mean
    *("RUNGS", "STRENGTHS", "STARTS", "MAX_NAME", "UNDO_STEPS"),  # limits of the stored formats
    *("TEAM", "HYENA", "WHY", "WHICH", "WHERE", "LEFT_OVER"),  # names for numbers
}
FIXED_FILES = ("typed_codes.py", "classroom.py", "settings.py")
# These parts of a view are about the next deal or game, or are only praise.
NOT_THE_GAME_SO_FAR = ("again", "is_rematch_harder", "awards")
OPEN_EACH = """
import json, sys
from ubongo.bridge.entry import handle
for save, clock in json.load(sys.stdin):
    request = {"op": "restore", "save": save, "clock": clock, "unanswered": [], "link": {}}
    reply = json.loads(handle(json.dumps(request)))
    if reply.get("view", {}).get("paused"):
        reply = json.loads(handle('{"op": "command", "command": {"do": "next"}}'))
    print(json.dumps(reply.get("view", reply)))
"""


def every_released_save():
    """Yield each save with its clock."""
    for path in sorted(FIXTURES.glob("save-*.jsonl")):
        yield path.read_text(encoding="utf-8"), 0
    for commit in ("34c6c53", "90cc490", "918beff"):
        stored = released_storage(commit)
        for key in (key for key in stored if key.startswith("save:")):
            yield stored[key], json.loads(stored[key.replace("save:", "game:")])["clock"]


def scale_numbers(path, factor):
    """Multiply the numbers in a file's constants, and in the defaults of `Tuning`."""
    tree = ast.parse(path.read_text(encoding="utf-8"))
    statements = list(ast.walk(tree)) if path.name == "tuning.py" else tree.body
    for statement in statements:
        if not isinstance(statement, ast.Assign | ast.AnnAssign):
            continue
        nodes = list(ast.walk(statement))
        if FIXED.isdisjoint(node.id for node in nodes if isinstance(node, ast.Name)):
            for node in _values_in(statement):
                if isinstance(node, ast.Constant) and type(node.value) in (int, float):
                    node.value = type(node.value)(node.value * factor) or node.value
    path.write_text(ast.unparse(tree), encoding="utf-8")


def _values_in(node):
    """Yield the nodes below this one, but no index and no key of a dictionary."""
    yield node
    if not isinstance(node, ast.Subscript):
        for child in node.values if isinstance(node, ast.Dict) else ast.iter_child_nodes(node):
            yield from _values_in(child)


def views_under(engine, games):
    command = [sys.executable, "-c", OPEN_EACH]
    printed = subprocess.check_output(command, cwd=engine, input=json.dumps(games), text=True)
    views = map(json.loads, printed.splitlines())
    return [{key: view[key] for key in view if key not in NOT_THE_GAME_SO_FAR} for view in views]


@pytest.mark.checkout
@pytest.mark.parametrize("factor", [0.6, 1.7])
def test_every_released_save_opens_unchanged_after_every_number_is_tuned(tmp_path, factor):
    package, games = Path(ubongo.__file__).parent, list(every_released_save())
    tuned = shutil.copytree(package, tmp_path / "ubongo", ignore=shutil.ignore_patterns("*.pyc"))
    for path in (tuned / "game").rglob("*.py"):
        if path.name not in FIXED_FILES:
            scale_numbers(path, factor)
    assert (
        f"rush_solve_reward: int = {int(23_000 * factor)}" in (tuned / "game/tuning.py").read_text()
    )
    before = views_under(package.parent, games)
    assert all("phase" in view for view in before)
    assert views_under(tmp_path, games) == before


def test_a_game_keeps_the_numbers_that_it_began_with(ask):
    replies = list(map(ask, islice(whole_game(mode="solo", rush="kids"), 4)))
    first_puzzle = [line for reply in replies for line in reply["log"]]
    limits = []
    for tuning in (TUNING, TUNING._replace(rush_solve_reward=TUNING.rush_solve_reward - 2000)):
        save = "\n".join([saves.header(replies[0]["parameters"], tuning), *first_puzzle])
        host, _, stored_again, _ = saves.restore(save)
        assert (host.state.settings.tuning, stored_again) == (tuning, save)
        limits.append(host.state.form.time_limit(host.state))
    assert limits[0] - limits[1] == 2000


@pytest.mark.parametrize(
    "tuning", [{"luck": 1}, {"duel_goal": "5"}, {"bot_paces": [1]}, {"rush_efforts": [[]] * 4}, 7]
)
def test_a_damaged_tuning_is_a_damaged_save(tuning):
    with pytest.raises(Refusal, match="damaged-save"):
        saves.restore(json.dumps({"format": 9, "address": {}, "tuning": tuning}))
