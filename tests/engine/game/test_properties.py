"""What holds after any commands at all, sensible or not."""

from collections import Counter
from random import Random

import pytest

from playing import host_for, solving_moves
from ubongo import count_solutions
from ubongo.dealing.boards import SYMBOLS
from ubongo.game.commands import AskHint, Clear, Deal, GiveUp, Lay, Next, Pause, Stow, Tick
from ubongo.game.host import Host
from ubongo.game.refusal import Refusal
from ubongo.game.state import Match

GAMES = [
    {"mode": "hotseat", "players": "A,B,C", "level": "kids,easy,kids"},
    {"mode": "hotseat", "players": "A", "seconds": 0, "scoring": "no-luck"},
    {"mode": "table", "players": "A,B,C,D", "level": "kids", "seconds": "5,60,0,20"},
    {"mode": "table", "players": "A,B", "scoring": "no-luck"},
    {"mode": "table", "players": "A,bot:hard,bot:easy", "seconds": "20,0,20"},
    {"mode": "hotseat", "players": "bot:medium,A,B", "level": "kids", "seconds": 10},
    {"mode": "solo", "minutes": 5},
    {"mode": "solo", "daily": "2031-04-05"},
    {"mode": "solo", "puzzles": 10, "level": "kids"},
]


def some_commands(state, random):
    at = max(0, state.clock + random.choice([-50, 0, 300, 2000, 9000]))
    seat = random.randrange(len(state.levels))
    if state.phase == "solving" and random.random() < 0.25:
        return solving_moves(state, seat, at)
    tile = (at, random.choice([seat, seat, 7]), random.randrange(5), random.randrange(9))
    spot = (random.randrange(-1, 3), random.randrange(-1, 3))
    moves = [Lay(*tile, *spot), Lay(*tile, *spot), Stow(*tile), Clear(*tile[:2])]
    return [
        random.choice(
            [*moves, *moves, Next(), Next(), Next(), Tick(at), Pause(at), GiveUp(at), AskHint(at)]
        )
    ]


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("address", GAMES)
def test_random_commands(address, seed):
    random, host, log, refusals = Random(seed), host_for(**address, seed=seed), [], 0
    for _ in range(5000):
        for command in some_commands(before := host.state, random):
            try:
                log += host.submit(command)[0]
            except Refusal:
                refusals += 1
                assert host.state == before
            before = host.state
        if isinstance(host.state, Match):
            gems = host.state.gems
            everywhere = Counter(gems.track + gems.bag + sum(gems.hands, ()))
            assert everywhere == {"sapphire": 19, "amber": 19, "ruby": 10, "emerald": 10}
        if host.state.phase == "over":
            break

    assert host.state.phase == "over"
    assert refusals
    assert Host(host.state.settings, log).state == host.state
    boards = [board for entry in log if isinstance(entry, Deal) for board in entry.round.boards]
    assert all(count_solutions(board.puzzle(symbol)) for board in boards for symbol in SYMBOLS)
