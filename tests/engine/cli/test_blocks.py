"""The commands, with blocks."""

import json
import re

import pytest

SOMA = "grid: blocks\nlayers: 3\ntiles: BV3 BL4 BT4 BS4 BA4 BB4 ##/#.|#./..\n###\n###\n###\n"


def test_the_soma_cube_is_counted(run):
    assert run("solve", "--count", text=SOMA) == (0, "11520\n", "")


def test_each_layer_is_drawn_under_its_label(run):
    text = "twist: spare\ntiles: BQ5 BU5 BV3\n##\n##"
    status, out, _ = run("solve", "--grid", "blocks", text=text)
    bottom, top, legend = (part.splitlines() for part in out.split("\n\n"))
    assert (status, bottom[0], top[0]) == (0, "layer 1 (bottom)", "layer 2 (top)")
    assert all(re.fullmatch("[AB] [AB]", row) for row in bottom[1:] + top[1:])
    assert sorted("".join(bottom[1:] + top[1:]).replace(" ", "")) == list("AAAAABBB")
    assert legend == ["A = BQ5", "B = BV3", "left over: BU5"]


@pytest.mark.parametrize(
    ("layers", "labels"),
    [(1, ["layer 1"]), (3, ["layer 1 (bottom)", "layer 2", "layer 3 (top)"])],
)
def test_gaps_are_drawn_in_every_layer(run, layers, labels):
    column = "|".join("#" * layers)
    out = run("solve", text=f"grid: blocks\nlayers: {layers}\ntiles: {column} {column}\n.#\n#.")[1]
    assert out.split("\n\n")[:-1] == [f"{label}\n. A\nB ." for label in labels]


def test_a_forgotten_layers_line_is_explained(run):
    status, _, errors = run("solve", text=SOMA.replace("layers: 3\n", ""))
    assert status == 1
    assert "the blocks have 27 cubes and the outline has 18 (9 cells, layers: 2)" in errors


def test_a_long_count_keeps_its_time_limit(run):
    text = "grid: blocks\nlayers: 6\ntiles: 18xBL4 18xBA4 18xBT4\n" + "######\n" * 6
    assert run("solve", "--count", "--time-limit", "3", text=text, tick=1)[:2] == (3, "")


def test_a_deal_can_be_solved(run):
    deal = json.loads(run("deal", "--seed", "s", "--level", "kids", "--grid", "blocks")[1])
    assert deal["shapes"]["BA4"] == "##/#.|.#/.."
    for seat in (seat for dealt in deal["rounds"] for seat in dealt["seats"]):
        pictures = [deal["shapes"][name] for name in seat["tiles"]]
        for tiles in (seat["tiles"], pictures):
            text = json.dumps({**seat, "tiles": tiles})
            assert run("solve", "--grid", "blocks", text=text)[0] == 0


def test_a_link_names_the_grid(run):
    out = run("link", "--grid", "blocks", text="tiles: BA4 BA4\n##\n##")[1]
    assert out.endswith("?mode=solo&puzzle=BA4-BA4_xx.xx_blocks\n")


@pytest.mark.parametrize(
    ("arguments", "text", "cause"),
    [
        (["link"], SOMA, "the game builds 2 layers high, and this puzzle has 3"),
        (["link"], "BA4-BB4_xx.xx_blocks", "no solution"),
        (["solve", "--twist", "one-side"], SOMA, "one-side cannot apply"),
        (["solve", "--grid", "squares"], SOMA, "the puzzle's grid is blocks, and not squares"),
        (["deal", "--seed", "s", "--grid", "blocks", "--twist", "one-side"], "", "one-side"),
        (["print", "--grid", "blocks", "--twist", "one-side"], "", "one-side cannot apply"),
    ],
)
def test_a_refusal_names_its_cause(run, arguments, text, cause):
    status, out, errors = run(*arguments, text=text)
    assert (status, out) == (2, "")
    assert cause in errors


def test_the_twist_one_side_is_refused_with_its_cause(run):
    status, _, errors = run("deal", "--seed", "a", "--grid", "blocks", "--twist", "one-side")
    assert status == 2
    assert "a block has no front and back" in errors
