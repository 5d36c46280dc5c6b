import pytest

from classes import class_run
from playing import advance, host_for, solve
from ubongo.bridge.parameters import read_settings
from ubongo.game.refusal import Refusal
from ubongo.game.solo.forms.classroom import Classroom
from ubongo.teaching.results import read_result
from ubongo.tiling.notation import to_code

SET = ["I2-L3_xxx.xxo", "L5-I3-P5_xxoo.xxxx.xxxo.xxxx", "I2-L3_xxx.xxo"]


@pytest.mark.parametrize("game", [Classroom.chosen("easy", 3, "a"), Classroom.read(",".join(SET))])
def test_everybody_gets_the_same_puzzles_whatever_they_skip(game):
    for moves, others in [("sss", {}), ("xsx", {"level": "expert", "seed": "own"}), ("xxx", {})]:
        run = class_run(game.text, moves, **others)
        assert tuple(outcome.puzzle for outcome in run.outcomes) == game.puzzles


def test_a_printed_code_keeps_its_puzzles_and_its_results():
    game = Classroom.read(" 765-d8u")
    assert (game.text, game.dealt_level, game.goal) == ("765D8U", "easy", 5)
    assert to_code(game.puzzles[1]) == "P5-O4-I2_oxxoo.xxxxo.xxxxx"
    result = read_result(game, "Anna Lena J2SJ-J225-GMDT-EV47")
    assert (result.name, result.solved, result.seconds, result.hints) == ("Anna Lena", 4, 3, 1)


def test_a_set_plays_in_order():
    host = host_for(mode="solo", set=" , ".join(SET))
    while advance(host).phase == "solving":
        solve(host)
    assert [to_code(outcome.puzzle) for outcome in host.state.outcomes] == SET


@pytest.mark.parametrize("name", ["set", "classroom"])
@pytest.mark.parametrize(
    ("codes", "refusal"),
    [
        (SET[:1] * 11, "too-many-puzzles"),
        ([SET[0], "I2_xxx"], "bad-puzzle .* areas"),
        ([SET[0], ""], "bad-puzzle .* unreadable"),
        (["I2_" + "x" * 4000], "too-long"),
    ],
)
def test_a_bad_set_is_refused(name, codes, refusal):
    with pytest.raises(Refusal, match=refusal):
        read_settings({"mode": "solo", name: ",".join(codes)})
