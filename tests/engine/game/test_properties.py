"""What holds after any commands at all, sensible or not."""

from collections import Counter

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from breadth import tries
from playing import host_for, solving_moves
from ubongo import count_solutions
from ubongo.dealing.boards import SYMBOLS
from ubongo.game.commands import (
    AskHint,
    Clear,
    Deal,
    Draw,
    GiveUp,
    Join,
    Lay,
    Leave,
    Next,
    Pause,
    RunOut,
    SeatBot,
    SendHint,
    Stop,
    Stow,
    Tick,
)
from ubongo.game.host import Host, alarm
from ubongo.game.match.state import Match
from ubongo.game.refusal import Refusal

GAMES = [
    {"mode": "hotseat", "players": "A,B,C", "level": "kids,easy,kids"},
    {"mode": "hotseat", "players": "A", "seconds": 0, "scoring": "no-luck"},
    {"mode": "table", "players": "A,B,C,D", "level": "kids", "seconds": "5,60,0,20"},
    {"mode": "table", "players": "A,B", "scoring": "no-luck"},
    {"mode": "table", "players": "A,bot:hard,bot:easy", "seconds": "20,0,20"},
    {"mode": "hotseat", "players": "bot:medium,A,B", "level": "kids", "seconds": 10},
    {"mode": "hotseat", "players": "A,bot:hard", "rounds": 3, "balance": "auto"},
    {"mode": "hotseat", "contest": "team", "players": "A,bot:easy,B", "rounds": 3, "seconds": 20},
    {"mode": "devices", "players": "A,,", "rounds": 3, "level": "kids", "seconds": "20,5,0"},
    {"mode": "devices", "players": ",,bot:hard", "rounds": 3, "watching": 1, "balance": "auto"},
    {"mode": "solo", "journey": 70},
    {"mode": "solo", "minutes": 5},
    {"mode": "solo", "daily": "2031-04-05"},
    {"mode": "solo", "puzzles": 10, "level": "kids"},
    {"mode": "solo", "practice": 3},
    {"mode": "table", "players": "A,bot:hard", "rounds": 3, "grid": "blocks"},
]
LATER = st.sampled_from([300, 0, -50, 2000, 9000])
SEAT = st.sampled_from([0, 1, 2, 3, 7])
ALL_GEMS = {"sapphire": 19, "amber": 19, "ruby": 10, "emerald": 10}
ACTIONS = {"next": Next, "pause": Pause, "hint": AskHint, "skip": GiveUp, "stop": Stop}


class Play(RuleBasedStateMachine):
    def __init__(self, parameters, seen):
        super().__init__()
        self.parameters, self.seen, self.log, self.host = parameters, seen, [], None

    @initialize(seed=st.integers(0, 1))
    def begin(self, seed):
        self.host = host_for(**self.parameters, seed=seed)
        self.settings = self.host.state.settings  # before anybody has joined

    def submit(self, command):
        before = self.host.state
        try:
            self.log += self.host.submit(command)[0]
        except Refusal:
            self.seen["refusals"] += 1
            assert self.host.state == before

    def at(self, later):
        return max(0, self.host.state.clock + later)

    @rule(kind=st.sampled_from([Tick, Pause, GiveUp, AskHint, Stop]), later=LATER)
    def press(self, kind, later):
        self.submit(kind(self.at(later)))

    @rule(times=st.integers(1, 3))
    def move_on(self, times):
        for _ in range(times):
            self.submit(Next())

    @precondition(lambda self: self.parameters["mode"] == "devices")
    @rule(seat=SEAT, later=LATER, data=st.data())
    def come_or_go(self, seat, later, data):
        join, run_out = Join(seat, "", "fox"), RunOut(self.at(later), seat)
        self.submit(data.draw(st.sampled_from([join, join, run_out, Leave(seat), SeatBot(seat)])))

    @precondition(lambda self: self.parameters.get("contest") == "team")
    @rule(later=LATER, seat=SEAT, to=SEAT)
    def send_a_hint(self, later, seat, to):
        self.submit(SendHint(self.at(later), seat, to))

    @rule()
    def reach_into_the_bag(self):
        self.submit(Draw())

    @rule(later=LATER, seat=SEAT, tile=st.integers(0, 4), pose=st.integers(0, 8), data=st.data())
    def move_a_tile(self, later, seat, tile, pose, data):
        what, place = (self.at(later), seat, tile, pose), st.integers(-1, 3)
        lay = Lay(*what, data.draw(place), data.draw(place))
        self.submit(data.draw(st.sampled_from([lay, Stow(*what), Clear(*what[:2])])))

    @precondition(lambda self: self.host.state.running)
    @rule(later=LATER, seat=st.integers(0, 3))
    def solve(self, later, seat):
        state = self.host.state
        for move in solving_moves(state, seat % len(state.levels), self.at(later)):
            self.submit(move)

    @precondition(lambda self: alarm(self.host.state) is not None)
    @rule()
    def wait(self):
        self.submit(Tick(alarm(self.host.state)))

    @invariant()
    def no_gem_is_lost_or_made(self):
        if isinstance(self.host.state, Match):
            gems = self.host.state.gems
            boxed = ("sapphire", "amber") * (9 - self.host.state.settings.rounds)
            assert Counter(boxed + gems.track + gems.bag + sum(gems.hands, ())) == ALL_GEMS

    @invariant()
    def what_is_offered_is_allowed(self):
        state = self.host.state
        assert bool(state.actions) == (state.phase != "over")
        for kind in (ACTIONS[action] for action in state.actions if action in ACTIONS):
            if state.phase != "ready":  # which would deal, and that is slow
                copy = Host(state.settings)
                copy.state = state
                if state.paused and kind in (GiveUp, Stop):  # The page resumes the game first.
                    copy.submit(Next())
                copy.submit(Next() if kind is Next else kind(state.clock))

    def teardown(self):
        """From wherever it has got to, a game can be finished, and its log replays."""
        if self.host is None:
            return
        for _ in range(1000):
            if (state := self.host.state).phase == "over":
                break
            if not state.running:
                self.submit(Next())
            elif isinstance(state, Match):
                self.solve(300, (state.people(state.solving) or state.solving)[-1])
                self.submit(Tick(self.at(300)))
            elif state.form.endless:
                self.submit(Stop(state.clock))
            else:
                self.solve(60_000, 0)
                self.submit(Tick(self.at(60_000)))
        assert self.host.state.phase == "over"
        assert Host(self.settings, self.log).state == self.host.state
        self.seen.update(
            board for entry in self.log if isinstance(entry, Deal) for board in entry.round.boards
        )


@pytest.mark.parametrize("parameters", GAMES)
def test_any_commands(parameters):
    seen = Counter()
    how = settings(
        derandomize=True,
        max_examples=tries(6),
        stateful_step_count=150,
        deadline=None,
        database=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Play(parameters, seen), settings=how)
    assert seen.pop("refusals")
    assert seen
    assert all(count_solutions(board.puzzle(symbol)) for board in seen for symbol in SYMBOLS)
