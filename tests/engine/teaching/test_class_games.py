import json
import re

import pytest

from classes import class_run
from playing import advance, host_for, solve
from ubongo.bridge.entry import Bridge
from ubongo.game.refusal import Refusal
from ubongo.game.solo.forms.classroom import KINDS, Classroom
from ubongo.storage.parameters import read_settings
from ubongo.teaching.results import read_result
from ubongo.tiling.notation import to_code

SET = ["I2-L3_xxx.xxo", "L5-I3-P5_xxoo.xxxx.xxxo.xxxx", "I2-L3_xxx.xxo"]
SITE = "https://example.org/ubongo/"


def ask(op, **members):
    return json.loads(Bridge().handle(json.dumps({"op": op, **members})))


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


@pytest.mark.parametrize(
    ("text", "form", "value"),
    [
        ("72КЕХР", "classroom", "72KEXP"),
        ("72к-ехр", "classroom", "72KEXP"),
        ("„765-D8U“.", "classroom", "765D8U"),
        (f"Play this ({SITE}?mode=solo&classroom=765D8U), please", "classroom", "765D8U"),
        (f"{SITE}?mode=solo&amp;classroom=765D8U.", "classroom", "765D8U"),
        (f"{SITE}?mode=solo&classroom={'%2C'.join(SET)},", "classroom", ",".join(SET)),
        (f'"{SITE}?mode=solo&set={"%2C".join(SET)}"', "set", ",".join(SET)),
        (f"{SITE}?url=x%3Fset%3D{'%252C'.join(SET)}&data=1", "set", ",".join(SET)),
        (f"({SITE}?mode=solo&puzzle={SET[0]}).", "puzzle", SET[0]),
    ],
)
def test_a_game_is_found_in_what_people_type_and_paste(text, form, value):
    assert ask("join", text=text) == {"joining": {"form": form, "value": value}}
    assert len(ask("read", text=text, is_file=False)["puzzles"]) == Classroom.read(value).goal
    taken_up = ask("hand_in", game=SET[1], codes=[], text=text).get("classroom", {})
    assert taken_up.get("game") == (value if form == "classroom" else None)


def test_what_cannot_be_joined_gets_its_own_reason():
    assert ask("join", text=f"{SITE}?mode=solo&journey=5") == {"joining": None}
    for text, code in [("765-D8V", "bad-class-code"), (f"{SITE}?set=I2_xxx", "bad-puzzle")]:
        assert ask("join", text=text)["problem"]["code"] == code


def test_no_rude_code_is_offered():
    rude = re.compile("KKK|NAZ|N4Z|FUCK|FCK|CUNT|FAG|F4G|SEX|S3X|ASS|A55|ARSCH|88")
    codes = [Classroom.chosen(*kind, str(n)).text for kind in KINDS for n in range(1000)]
    assert list(filter(rude.search, codes)) == []
    assert len(set(codes)) > 0.97 * len(codes)


def test_a_rude_code_that_a_class_was_given_keeps_working():
    choice = {"level": "easy", "count": 5, "nonce": "6781"}
    assert ask("new_class", **choice, shown=[])["classroom"]["code"] != "7SA-KKK"
    assert ask("new_class", **choice, shown=["7SAKKK"])["classroom"]["code"] == "7SA-KKK"
    assert ask("join", text="7SA-KKK")["joining"]["value"] == "7SAKKK"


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
