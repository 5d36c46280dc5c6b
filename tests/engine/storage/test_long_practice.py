"""A practice has no end, but its save stops growing."""

import json

import pytest

from playing import advance, host_for, parameters_of, solving_moves, start_request
from ubongo.bridge.solo_view import solo_view
from ubongo.game.commands import GiveUp, Next, Stop
from ubongo.game.solo import recap
from ubongo.storage import saves
from ubongo.storage.codec import write_command


@pytest.mark.parametrize("puzzles", [{"grid": "hexagons"}, {"grid": "blocks"}, {"twist": "mixed"}])
def test_a_shortened_practice_plays_as_a_whole_one_would(ask, monkeypatch, puzzles):
    monkeypatch.setattr(recap, "KEPT_PUZZLES", 3)
    asked = {"mode": "solo", "practice": 0, **puzzles}
    opened = ask(start_request(parameters_of(**asked)))
    whole, save, deals = host_for(**opened["parameters"]), opened["save"], []
    commands = [Next()]
    while whole.state.phase != "over":
        for command in commands:
            whole.submit(command)
            reply = ask({"op": "command", "command": json.loads(write_command(command))})
            save = "\n".join([reply.get("shortened", save), *reply["log"]])
        run = whole.state
        deals.append(save.count('"deal"'))
        assert without_review(reply["view"]) == without_review(
            json.loads(json.dumps(solo_view(run)))
        )
        if run.phase != "solving":
            commands = [Next()]
        elif len(run.outcomes) == 20:
            commands = [Stop(run.clock)]
        else:
            is_skipped = len(run.outcomes) % 3 == 1
            commands = [GiveUp(run.clock)] if is_skipped else solving_moves(run, 0, run.clock + 900)
    restored = saves.restore(save)[0].state
    assert (max(deals), restored.recapped) == (6, 15)
    assert (restored.outcomes, restored.seen) == (run.outcomes[15:], run.seen)


def without_review(view):
    return {name: value for name, value in view.items() if name not in ("review", "again")}


def test_only_the_latest_outlines_are_kept(monkeypatch):
    monkeypatch.setattr(recap, "KEPT_PUZZLES", 2)
    monkeypatch.setattr(recap, "KEPT_OUTLINES", 1)
    host = host_for(mode="solo", practice=0)
    for _ in range(4):
        host.submit(GiveUp(advance(host).clock))
    run = advance(host)
    assert recap.due_recap(run).outlines == [run.settings.grid.picture(run.seen[1])]
