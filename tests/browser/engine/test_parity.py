import json

import pytest

from playing import whole_game
from ubongo.bridge.entry import Bridge


@pytest.mark.parametrize(
    "address",
    [
        {
            "mode": "table",
            "players": "A,Ө,bot:hard,bot:easy",
            "level": "kids,easy,hard,expert",
            "seed": "үг 🎲",
        },
        {"mode": "solo", "puzzles": 10, "level": "hard"},
    ],
)
def test_a_game_is_the_same_in_pyodide_and_in_cpython(runtime, address):
    requests = [*whole_game(**address), "{", {"op": "restore", "save": "?", "clock": 0}]
    bridge = Bridge()
    expected = [
        json.loads(bridge.handle(r if isinstance(r, str) else json.dumps(r))) for r in requests
    ]
    assert expected[-3]["events"][-1]["kind"] == "finished"
    assert runtime.replies(requests) == expected
