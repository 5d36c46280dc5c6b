import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import ubongo
from ubongo.cli.stopwatch import Stopwatch
from ubongo.dealing.boards import SYMBOLS
from ubongo.dealing.rounds import deal_rounds
from ubongo.tiling.grids import SQUARES

EXAMPLE = "tiles: L5 I3 P5\n##..\n####\n###.\n####\n"
ENDLESS = "tiles:" + " L5 P5 Y5 Z5" * 20 + ("\n" + "#" * 20) * 20


def test_solve_draws_a_solution(run):
    drawing = "A A . .\nA B B B\nA C C .\nA C C C\n\nA = L5\nB = I3\nC = P5\n"
    assert run("solve", "-", text=EXAMPLE) == (0, drawing, "")


def test_count_prints_the_number_alone(run, tmp_path):
    (tmp_path / "puzzle.txt").write_text(EXAMPLE, encoding="utf-16")
    assert run("solve", "--count", str(tmp_path / "puzzle.txt")) == (0, "2\n", "")


def test_no_solution_is_explained(run):
    status, out, err = run("solve", text="tiles: I4\n##\n##")
    assert (status, out, err) == (1, "", "no solution: the tile I4 fits nowhere\n")
    assert run("solve", "--count", text="tiles: I4\n##\n##")[:2] == (0, "0\n")
    assert "was tried" in run("solve", text="tiles: I3 L3\n###\n###")[2]


def test_a_terminal_gets_colour_unless_it_is_refused(run, monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    assert "\x1b[" in run("solve", text=EXAMPLE)[1]
    monkeypatch.setenv("NO_COLOR", "1")
    assert "\x1b[" not in run("solve", text=EXAMPLE)[1]


def test_a_long_count_reports_progress_and_stops_at_the_limit(run):
    status, out, err = run("solve", "--count", "--time-limit", "3", text=ENDLESS, tick=1)
    assert (status, out) == (3, "")
    assert err.splitlines() == [
        "searching: 1,000 positions in 2 s",
        "ubongo: no answer within the time limit of 3 s",
    ]


def test_an_interrupt_ends_cleanly(run, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Stopwatch, "spend", interrupt)
    assert run("solve", "--count", text=EXAMPLE) == (130, "", "ubongo: interrupted\n")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("", "required"),
        ("solve", "standard input: the puzzle is empty"),
        ("solve no-such-file", "cannot read no-such-file"),
        ("solve .", "cannot read ."),
        ("solve --time-limit nan", "not a number of seconds"),
        ("deal --seed 1 --level tricky", "unknown level 'tricky'"),
        ("deal --seed 1 --players 5", "--players"),
        ("deal --seed 1 --players 3 --level kids,hard", "names 2 levels"),
        ("deal --seed 1 --level kids,kids,kids,kids,kids", "at most 4"),
    ],
)
def test_bad_input_exits_2_with_its_cause(run, arguments, message):
    status, out, err = run(*arguments.split())
    assert (status, out) == (2, "")
    assert message in err


def test_deal_prints_the_same_game_in_another_process():
    command = [sys.executable, "-m", "ubongo", "deal", "--seed", "s", "--level", "kids,easy"]
    path = str(Path(ubongo.__file__).parents[1])
    environment = os.environ | {"PYTHONPATH": path, "PYTHONHASHSEED": "7"}
    printed = json.loads(subprocess.check_output(command, env=environment, timeout=120))["rounds"]
    for shown, dealt in zip(printed, deal_rounds("s", ("kids", "easy"), 9), strict=True):
        assert shown["symbol"] == dealt.symbol
        for seat, board in zip(shown["seats"], dealt.boards, strict=True):
            assert seat["outline"] == SQUARES.rows(board.outline)
            assert seat["sets"] == [[tile.name for tile in tiles] for tiles in board.sets]
            assert seat["tiles"] == seat["sets"][SYMBOLS.index(dealt.symbol)]


@pytest.mark.parametrize("command", [["solve"], ["link"], ["print", "--output"]])
def test_an_empty_file_name_is_refused(run, command):
    assert run(*command, "") == (2, "", "ubongo: the file's name is empty\n")


def test_closed_output_is_reported(run, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        status, _, err = run("solve", text=EXAMPLE)
    assert (status, err) == (2, "ubongo: cannot write the output: standard output is closed\n")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_reported():
    environment = os.environ | {"PYTHONPATH": str(Path(ubongo.__file__).parents[1])}
    with Path("/dev/full").open("w") as full:
        ended = subprocess.run(
            [sys.executable, "-m", "ubongo", "solve"],
            input=EXAMPLE.encode(),
            stdout=full,
            stderr=subprocess.PIPE,
            env=environment,
            timeout=120,
            check=False,
        )
    assert ended.returncode == 2
    assert ended.stderr == b"ubongo: cannot write the output: No space left on device\n"


def test_solve_and_link_take_a_twist(run):
    text = "tiles: O T4 I2\n###\n###"
    assert run("solve", "--count", text=text)[1] == "0\n"
    assert run("solve", "--count", "--twist", "spare", text=text)[1] == "2\n"
    assert run("solve", text=f"twist: spare\n{text}")[1].endswith("B = I2\nleft over: T4\n")
    assert run("link", "--twist", "Spare", text=text)[1].endswith("=O4-T4-I2_xxx.xxx_spare\n")
    status, _, cause = run("solve", "--twist", "islands", text=text)
    assert (status, "two parts" in cause) == (2, True)


def test_deal_and_print_take_a_twist(run):
    out = run("deal", "--seed", "s", "--level", "kids", "--players", "1", "--twist", "mixed")[1]
    rounds = json.loads(out)["rounds"]
    assert {(each["twist"], len(each["seats"][0]["tiles"])) for each in rounds} == {
        ("none", 2),
        ("spare", 3),
        ("islands", 2),
        ("one-side", 2),
    }
    page = run("print", "--boards", "2", "--twist", "one-side", "--no-guess", "--output", "-")[1]
    assert page.count("do not flip") == 2
    status, _, cause = run("deal", "--seed", "s", "--twist", "wobbly")
    assert (status, "wobbly" in cause) == (2, True)
