import json
from pathlib import Path
from random import Random

import pytest

from playing import whole_game
from ubongo.storage import saves
from ubongo.storage.saves import MAX_SAVE

FIXTURES = Path(__file__).parents[2] / "fixtures"
MATCH = (FIXTURES / "save-1-match.jsonl").read_text(encoding="utf-8")


def restore(save, clock=0, unanswered=(), **link):
    return {
        "op": "restore",
        "save": save,
        "clock": clock,
        "unanswered": list(unanswered),
        "link": link,
    }


@pytest.mark.parametrize("parameters", [{"level": "kids"}, {"mode": "solo", "puzzles": 5}])
def test_a_save_from_any_moment_opens_at_that_moment(ask, parameters):
    lines, moments = [], []
    for request in whole_game(**parameters):
        reply = ask(request)
        lines += [reply["save"]] if "save" in reply else reply["log"]
        moments.append(("\n".join(lines), reply["view"]))
    for save, view in moments[::3]:
        restored = ask(restore(save, view["clock"]))["view"]
        assert restored["paused"] == (view["phase"] in ("rolling", "solving", "showing"))
        if restored["paused"]:
            restored = ask({"op": "command", "command": {"do": "next"}})["view"]
        assert restored == view


def test_format_1_opens_without_the_generator(ask, monkeypatch):
    monkeypatch.setattr("ubongo.game.host.deal_to_order", None)
    view = ask(restore(MATCH, 7000))["view"]
    assert (view["round"], view["phase"], view["paused"], view["clock"]) == (
        3,
        "solving",
        True,
        7000,
    )
    assert [(player["name"], player["gems"]) for player in view["players"]] == [
        ("Anna", ["sapphire", "emerald", "sapphire", "ruby"]),
        ("Өлзий", ["amber", "emerald", "amber", "sapphire"]),
    ]
    tiles = ask({"op": "command", "command": {"do": "next"}})["view"]["seats"][0]["tiles"]
    assert [(tile["name"], tile["lie"] and tile["lie"]["spot"]) for tile in tiles] == [
        ("P5", [0, 0]),
        ("O4", None),
        ("I3", None),
    ]


def test_format_1_opens_with_every_kind_of_solo_command(ask):
    view = ask(restore((FIXTURES / "save-1-solo.jsonl").read_text(encoding="utf-8")))["view"]
    assert (view["phase"], view["again"]["practice"]) == ("over", "4")
    assert [(each["result"], each["milliseconds"], each["hinted"]) for each in view["review"]] == [
        ("solved", 4000, True),
        ("skipped", 3000, False),
        ("unfinished", 500, False),
    ]


def test_format_1_is_played_on_in_todays_format(ask):
    opened = ask(restore(MATCH, 7000))
    assert json.loads(opened["save"].splitlines()[0])["format"] == 9
    assert ask(restore(opened["save"], 7000))["view"] == opened["view"]


def test_a_released_daily_opens_though_it_has_lost_its_die(ask):
    save = (FIXTURES / "save-1-daily.jsonl").read_text(encoding="utf-8")
    view = ask(restore(save, 9000))["view"]
    assert (view["stage"], view["clock"], view["players"][0]["score"]) == (2, 9000, 1)
    assert view["players"][0]["person"] == "first"
    for lines in range(1, 7):  # before the roll, during it, paused in it, and after it
        opened = ask(restore("\n".join(save.splitlines()[:lines])))
        assert ask(restore(opened["save"]))["view"]["stage"] == opened["view"]["stage"]


def test_format_3_opens_as_its_player(ask):
    view = ask(restore((FIXTURES / "save-3-journey.jsonl").read_text(encoding="utf-8")))["view"]
    assert (view["phase"], view["players"][0]["person"]) == ("over", "second")
    assert [each["bright"] for each in view["merits"]] == [True] * 3


def test_a_match_on_several_devices_opens_with_its_guests_and_their_gems(ask):
    view = ask(restore((FIXTURES / "save-3-devices.jsonl").read_text(encoding="utf-8")))["view"]
    seated = [
        (each["name"], each["animal"], each["bot"], each["score"]) for each in view["players"]
    ]
    assert seated == [("Ada", "cat", None, 3), ("Zoë", "fox", None, 4), ("", None, "medium", 0)]
    assert (view["round"], view["paused"]) == (2, True)


def test_guests_whom_the_hosts_clock_had_timed_out_stay_out(ask):
    opened = ask(restore((FIXTURES / "save-3-guests-out.jsonl").read_text(encoding="utf-8")))
    players = opened["view"]["players"]
    assert [(each["gems"], each["place"]) for each in players] == [(["ruby"], 1), ([], 2), ([], 2)]
    assert ask(restore(opened["save"]))["view"] == opened["view"]


def test_a_save_opens_with_a_guests_move_in_a_pause_and_a_days_past(ask):
    view = ask(restore((FIXTURES / "save-9-devices.jsonl").read_text(encoding="utf-8")))["view"]
    assert ([each["time"] for each in view["players"]], view["clock"]) == ([None, 12_500], 3000)
    view = ask(restore((FIXTURES / "save-9-daily.jsonl").read_text(encoding="utf-8")))["view"]
    assert (view["caution"]["words"], view["beat"]) == ("daily.seen", 99_000)


def test_a_save_opens_with_its_loose_tiles(ask):
    ask(restore((FIXTURES / "save-9-loose.jsonl").read_text(encoding="utf-8")))
    tiles = ask({"op": "command", "command": {"do": "next"}})["view"]["seats"][0]["tiles"]
    assert [
        lie and (lie["spot"], lie["sticks_out"], lie["covers"])
        for lie in (tile["lie"] for tile in tiles)
    ] == [([-1, 0], True, [1]), ([0, 0], False, []), None]


def test_commands_that_a_dead_worker_never_answered_are_not_lost(ask):
    *lines, last = MATCH.splitlines()
    last = last.replace("place", "lay")
    refused = {**json.loads(last), "seat": 3}
    reply = ask(restore("\n".join(lines), 7000, [refused, json.loads(last)]))
    assert reply["log"] == [last, '{"do":"pause","at":7000}']


@pytest.mark.parametrize(
    ("save", "code"),
    [
        pytest.param("", "damaged-save", id="empty"),
        pytest.param(MATCH[:-9], "damaged-save", id="cut off"),
        pytest.param(MATCH + '{"do":"next"}', "damaged-save", id="against the rules"),
        pytest.param(MATCH.replace('"format":1', '"format":10'), "newer-save", id="newer"),
        pytest.param(" " * (MAX_SAVE + 1), "too-long", id="huge"),
    ],
)
def test_a_bad_save_replaces_nothing(ask, save, code):
    before = ask(restore(MATCH))["view"]
    assert ask(restore(save))["problem"]["code"] == code
    assert ask({"op": "command", "command": {"do": "pause", "at": 0}})["view"] == before


def test_any_damage_gives_a_game_or_a_message(ask):
    random, outcomes = Random(1), set()
    for _ in range(300):
        at = random.randrange(len(MATCH))
        junk = random.choice(["", "9", "-", '"', "x", "null", "[]", "\n", "\0"])
        reply = ask(restore(MATCH[:at] + junk + MATCH[at + random.randrange(3) :]))
        outcomes.add(reply["problem"]["code"] if "problem" in reply else "opened")
    assert {"opened", "damaged-save"} <= outcomes <= {"opened", "damaged-save", "newer-save"}


def test_format_8_opens_with_a_teams_hints_and_a_duels_head_start():
    team, duel = (
        saves.restore((FIXTURES / f"save-8-{name}.jsonl").read_text())[0].state
        for name in ("team", "duel")
    )
    assert (team.scores, team.hourglass(0), team.attempts[1].hints_here) == ((1, 1), 66_000, 1)
    assert (duel.scores, [len(each.stack) for each in duel.attempts]) == ((0, 1), [0, 1])


def test_format_9_opens_with_its_own_tuning_a_teams_second_chance_and_a_recap():
    team, practice = (
        saves.restore((FIXTURES / f"save-9-{name}.jsonl").read_text())[0].state
        for name in ("team", "practice")
    )
    assert (team.second_chance, team.hourglass(0), team.turns) == (True, 54_000, ((0,),))
    assert (practice.solved, practice.recapped, practice.form.rung(practice).height) == (3, 2, 3)
