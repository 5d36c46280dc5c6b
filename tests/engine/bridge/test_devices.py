"""A match on several devices, through the requests that its host makes."""

import json

import pytest

from playing import parameters_of, solving_moves, start_request
from ubongo.bridge.entry import Bridge
from ubongo.storage import saves
from ubongo.storage.codec import write_command

ANIMALS = ["cat", "fox", "owl", "frog"]


class Table:
    """The host's engine, with everybody at their seat."""

    def __init__(self, **parameters):
        self.bridge, self.lines = Bridge(), []
        usual = {"mode": "devices", "players": "Ada,,", "rounds": 3, "level": "kids"}
        self.ask(start_request(parameters_of(**usual | parameters)))
        for seat, player in enumerate(self.view["players"]):
            if not player["bot"]:
                self.do("join", seat=seat, name="", animal=ANIMALS[seat])

    def ask(self, request):
        reply = json.loads(self.bridge.handle(json.dumps(request)))
        if "view" in reply:
            self.view, self.events = reply["view"], reply["events"]
            self.guests = {news["seat"]: news for news in reply["guests"]}
            self.lines += [reply["save"]] if "save" in reply else []
            self.lines += reply["log"]
        return reply.get("problem", {}).get("code")

    def do(self, do, **parts):
        return self.ask({"op": "command", "command": {"do": do, **parts}})

    def relay(self, seat, command, go=None):
        go = self.view["device"]["go"] if go is None else go
        sent = {"seat": seat, "go": go, "command": command}
        return self.ask({"op": "relay", **sent})

    def advance(self, until="solving"):
        while self.view["phase"] != until:
            assert self.do("next") is None
        return self

    def moves(self, seat, at):
        state = saves.restore("\n".join(self.lines))[0].state
        return [json.loads(write_command(move)) for move in solving_moves(state, seat, at)]

    def solve(self, seat, at):
        for move in self.moves(seat, at):
            if seat in self.guests:
                assert self.relay(seat, move) is None
            else:
                assert self.do(**move) is None

    def each(self, member):
        return [player[member] for player in self.view["players"]]


def test_each_device_sees_its_own_board_and_only_how_far_the_others_are():
    table = Table(seed="a secret").advance()
    table.relay(1, table.moves(1, 500)[0])
    views = {0: table.view, **{seat: news["view"] for seat, news in table.guests.items()}}
    for seat, view in views.items():
        assert [board["seat"] for board in view["seats"]] == [seat]
        assert [lane["placed"] for lane in view["device"]["lanes"]] == [0, 1, 0]
    assert [len(news["events"]) for news in table.guests.values()] == [1, 0]
    assert table.events == []


def test_a_guest_learns_neither_the_seed_nor_who_is_in_the_hosts_family():
    table = Table(seed="a secret", players="Mia,", rounds=3)
    assert table.each("person") == ["second", ""]
    sent = []
    for _ in range(3):
        table.advance().solve(0, 1000)
        table.solve(1, 2000)
        sent.append(json.dumps(table.advance("results").guests))
    sent.append(json.dumps(table.advance("over").guests))
    assert not any("a secret" in text or '"second"' in text for text in sent)


def test_places_follow_the_solve_times_and_not_the_order_of_arrival():
    table = Table().advance()
    table.solve(0, 5100)
    table.solve(2, 5200)
    table.solve(1, 5000)
    assert table.each("time") == [5100, 5000, 5200]
    assert table.advance("results").each("place") == [2, 1, 3]


def test_a_solve_just_in_time_counts_although_it_arrives_after_the_sand_has_run_out():
    table = Table(players="Ada,", seconds=5).advance()
    for at in (5001, 13_000):
        table.do("tick", at=at)
    assert (table.view["phase"], table.view["alarm"]) == ("solving", None)
    table.solve(1, 4990)
    assert table.each("place") == [None, 1]


def test_the_wait_gives_a_guest_no_more_time_and_ends_once_their_own_clock_has_run_out():
    table = Table(players="Ada,", seconds=5).advance()
    table.do("tick", at=5001)
    assert table.relay(1, table.moves(1, 5001)[0]) == "time-up"
    assert table.relay(1, {"do": "tick", "at": 5001}) is None
    assert table.view["phase"] == "showing"


def test_a_guest_wins_a_tie_break_with_a_faster_solve_that_arrives_second():
    table = Table(players="Ada,", scoring="no-luck")
    for times in [(1000, 2000), (2000, 1000)]:
        table.advance()
        for seat, at in enumerate(times):
            table.solve(seat, at)
        table.advance("results")
    while not table.advance().view["tie_break"]:  # nobody solves the third, at either chance
        table.do("give-up", at=0)
    table.solve(0, 3000)
    table.solve(1, 2900)
    assert table.advance("over").each("place") == [2, 1]


def test_a_guests_time_moves_neither_the_hosts_clock_nor_a_bot():
    table = Table(players="Ada,,bot:hard", seconds="10,60,60").advance()
    table.solve(1, 12_500)
    assert table.each("time") == [None, 12_500, None]
    assert (table.view["clock"], table.view["solving"]) == (0, [0])
    assert [lane["placed"] for lane in table.view["device"]["lanes"]] == [0, 2, 0]


def test_a_solve_that_arrives_during_a_pause_counts_though_the_host_then_gives_up():
    table = Table(players="Ada,").advance()
    table.do("pause", at=3000)
    table.solve(1, 12_500)
    assert table.view["paused"]
    table.do("next")
    table.do("give-up", at=3000)
    assert table.advance("results").each("time") == [None, 12_500]


def test_a_guest_is_told_what_would_solve_their_puzzle_only_while_they_work_on_it():
    table = Table(players="Ada,", level="hard").advance("rolling")
    assert table.guests[1]["view"]["device"]["solutions"] == []
    told = table.advance().guests[1]["view"]["device"]["solutions"]
    table.solve(1, 1000)
    (board,) = table.guests[1]["view"]["seats"]
    owners = {
        (tile["lie"]["spot"][0] + row, tile["lie"]["spot"][1] + column): str(index)
        for index, tile in enumerate(board["tiles"])
        for row, column in tile["poses"][tile["pose"]]["squares"]
    }
    assert "".join(owners[tuple(cell)] for cell in board["outline"]) in told


def test_a_guests_win_goes_into_their_own_records_once(ask):
    table = Table(players="Ada,,")
    for _ in range(3):
        table.advance()
        table.solve(2, 1000)
        table.do("give-up", at=2000)
        table.advance("results")
    for seat, wins in [(1, 0), (2, 1)]:
        device, records = table.advance("over").guests[seat]["view"]["device"], ""
        for _ in range(2):
            visit = {"match": device["match"], "is_won": device["has_won"], "records": records}
            records = ask({"op": "record_guest_match", "person": "mia", **visit})["texts"]["mia"]
        view = ask({"op": "records", "level": "kids", "records": records, "today": "2031-04-05"})[
            "records"
        ]
        assert (view["matches"], view["wins"]) == (1, wins)


@pytest.mark.parametrize(
    "command",
    [
        {"do": "next"},
        {"do": "draw"},
        {"do": "pause", "at": 5},
        {"do": "give-up", "at": 5},
        {"do": "tick", "at": 5},
        {"do": "run-out", "at": 999_999, "seat": 2},
        {"do": "clear", "at": 5, "seat": 0},
        {"do": "stow", "at": 5, "seat": 2, "tile": 0, "pose": 1},
        {"do": "lay", "at": 5, "seat": 1, "tile": 0, "pose": 0, "row": 10**6, "column": 0},
        {"do": "join", "seat": 0, "name": "Thief", "animal": "hippo"},
        {"do": "leave", "seat": 2},
        {"do": "seat-bot", "seat": 2},
        {"do": "deal"},
    ],
    ids=lambda command: command["do"],
)
def test_a_guest_commands_nothing_but_their_own_tiles(command):
    table = Table().advance()
    before = table.view
    assert table.relay(1, command)
    table.do("tick", at=0)
    assert table.view == before


def test_a_move_from_an_earlier_puzzle_does_not_land_on_this_one():
    table = Table().advance()
    earlier = table.view["device"]["go"]
    table.solve(0, 1000)
    table.do("give-up", at=2000)
    assert table.relay(1, table.advance().moves(1, 5)[0], earlier) == "not-now"


def test_a_guest_who_has_gone_holds_nobody_up_and_comes_back_to_their_gems():
    table = Table(players="Ada,", seconds=0).advance()
    table.solve(1, 1000)
    table.solve(0, 2000)
    gems = table.advance("results").each("gems")[1]
    table.advance().solve(0, 1000)
    table.do("leave", seat=1)
    assert table.view["phase"] == "showing"
    assert table.advance("results").each("place") == [1, None]
    table.do("join", seat=1, name="", animal="fox")
    assert table.each("gems")[1] == gems != []
    assert table.advance().view["solving"] == [0, 1]


def test_a_bot_takes_over_only_a_seat_that_is_free_and_only_from_the_next_puzzle():
    table = Table(players="Ada,").advance()
    assert table.do("seat-bot", seat=1) == "not-now"
    table.do("leave", seat=1)
    assert table.do("seat-bot", seat=1) is None
    assert table.guests == {}
    table.solve(0, 50_000)
    assert table.advance("results").each("place") == [1, None]
    table.advance().solve(0, 50_000)
    assert table.advance("results").each("place") == [2, 1]


def test_names_are_tidied_and_no_two_have_one_animal():
    table = Table()
    table.do("join", seat=2, name=" <b>Bo\n\u202e" + "o" * 100, animal="fox")
    assert table.each("name")[2] == ("<b>Bo " + "o" * 100)[:60]
    assert table.each("animal") == ["cat", "fox", "owl"]


@pytest.mark.parametrize("name", ["علی\u200cرضا", "👩\u200d🚀 Mia", "🫎"])
def test_a_name_keeps_the_marks_that_spell_it(name):
    table = Table()
    table.do("join", seat=1, name=name, animal="fox")
    assert table.each("name")[1] == name


def test_a_guest_with_no_name_takes_the_seats_and_can_rub_it_out():
    table = Table(players="Ada,Ben")
    assert table.each("name") == ["Ada", "Ben"]
    table.do("join", seat=1, name="", animal="fox")
    assert table.each("name") == ["Ada", ""]


def test_the_others_see_whose_time_is_up():
    table = Table(seconds="60,5,60").advance()
    table.relay(1, {"do": "tick", "at": 5001})
    lanes = table.guests[2]["view"]["device"]["lanes"]
    assert [lane["is_out"] for lane in lanes] == [False, True, False]


def test_a_host_who_keeps_score_has_no_board():
    table = Table(players=",,bot:easy", watching=1).advance()
    assert (table.view["seats"], list(table.guests)) == ([], [0, 1])
    assert table.view["limit"] == 60_000
