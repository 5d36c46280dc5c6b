"""A button opens the game that its card shows."""

import json
from datetime import date

import pytest

from playing import solving_moves, start_request
from ubongo.game.commands import AskHint, GiveUp, Next
from ubongo.game.host import Host
from ubongo.game.players.days import Day
from ubongo.game.players.records import Records, merged
from ubongo.storage.codec import write_command
from ubongo.storage.parameters import read_settings
from ubongo.storage.records import read_records, write_records

TODAY = "2031-04-05"
SLOW = 10**6  # milliseconds for a puzzle: too many for a ruby
JOURNEY = {"mode": "solo", "menu_form": "journey"}
PRACTICE = {"mode": "solo", "menu_form": "practice"}
MATCH = {"players": "Cat,Mia", "people": "first,second", "rounds": "3", "level": "kids,kids"}


class Device:
    """Plays through the bridge, and keeps records and labels as the page does."""

    def __init__(self, ask):
        self.ask, self.records, self.labels = ask, "", []
        self.person, self.level, self.tier, self.today = "first", "easy", "small", TODAY

    def reply(self, way="choice", link="", **asked):
        known = {name: getattr(self, name) for name in ("person", "level", "tier", "today")}
        request = {"op": "card", "way": way, "asked": asked, "link": link, **known}
        stored = {"records": self.records, "labels": list(map(json.dumps, self.labels))}
        return self.ask({**request, **stored, "names": {"first": "Cat", "second": "Mia"}})

    def card(self, way="choice", link="", **asked):
        return self.reply(way, link, **asked)["card"]

    def play(self, asked, moves="", pace=1000, link=""):
        """Start a game and return its id. A move is s for solve, h for with a hint, x for skip."""
        game = f"game{len(self.labels)}"
        reply = self.ask(start_request(asked, self.records) | {"nonce": game})
        parameters = reply["parameters"]
        self.host, self.view, self.recorded = Host(read_settings(parameters)), reply["view"], ""
        self.advance()
        for move in moves:
            run = self.host.state
            if move == "h":
                self.do(AskHint(run.clock))
            self.do(
                *[GiveUp(run.clock)] if move == "x" else solving_moves(run, 0, run.clock + pace)
            )
            self.advance()
        is_over = self.view["phase"] == "over"
        label = {
            "id": game,
            "parameters": parameters,
            "link": link,
            "rung": (self.view.get("rung") or {}).get("height"),
            "owners": parameters["people"].split(","),
            "stage": self.view["stage"],
            "solved": len(moves.replace("x", "")),
            "final_time": self.view["clock"] * is_over,
            "day": self.today,
            "is_over": is_over,
            "is_unfinished": not is_over,
            "is_replay": False,
        }
        self.labels.insert(0, label)
        return game

    def advance(self):
        while self.view["phase"] not in ("solving", "over"):
            self.do(Next())

    def do(self, *commands):
        for command in commands:
            self.host.submit(command)
            request = {"op": "command", "command": json.loads(write_command(command))}
            self.view = self.ask(request)["view"]
            if self.view["milestone"] not in (None, self.recorded):
                request = {"op": "record", "seat": 0, "records": self.records, "today": self.today}
                self.records = self.ask(request)["texts"]["first"]
                self.recorded = self.view["milestone"]

    def walk(self, *stops, pace=1000):
        """Solve these stops, and return the stop on the journey's card."""
        for stop in stops:
            self.play({"mode": "solo", "journey": str(stop)}, "s", pace)
        return self.card(**JOURNEY)["stop"]


@pytest.fixture
def device(ask):
    return Device(ask)


def day(tier="small", **more):
    return {"mode": "solo", "daily": TODAY, "tier": tier, **more}


def test_the_journey_opens_the_stop_on_its_card_after_a_change_of_level(device):
    begun = device.play(device.card(**JOURNEY)["parameters"])
    card = device.card(**JOURNEY)
    assert (card["stop"], card["game"]) == (61, begun)
    device.level = "kids"
    card = device.card(**JOURNEY)
    assert (card["stop"], card["game"], card["parameters"]["journey"]) == (1, None, "1")
    assert device.card(mode="solo", journey="61")["game"] == begun


@pytest.mark.parametrize("place", [{"journey": "7"}, {"detour": "2"}])
def test_a_go_from_before_a_place_was_solved_is_not_reopened(device, place):
    asked = {"mode": "solo", **place}
    device.play(asked)
    device.play(asked, "s")
    assert device.card(**asked)["game"] is None
    again = device.play(asked)
    assert device.card(**asked)["game"] == again


@pytest.mark.parametrize("pace", [1000, SLOW])
def test_going_back_for_a_skipped_stop_leaves_the_player_where_they_stand(device, pace):
    assert device.walk(1, 4, 7, 10, 13) == 16
    assert device.walk(2, 3, 12, pace=pace) == 16
    assert device.walk(19, 22, 25, 28, 31) == 34
    assert device.walk(29, pace=pace) == 34


def test_a_ruby_at_a_skipped_stop_can_still_lead_further(device):
    assert device.walk(1, 3) == 6


def test_a_player_can_take_up_the_path_in_an_earlier_land_and_come_back(device):
    assert device.walk(61, 64) == 67
    assert device.walk(1) == 4
    assert device.walk(4, pace=SLOW) == 5
    assert device.walk(67) == 70


@pytest.mark.parametrize(
    ("shared", "here", "there", "stop"),
    [((1,), (), (4, 7), 10), ((61,), (), (1,), 4), ((1,), (4,), (31,), 34), ((), (), (1,), 4)],
)
def test_an_import_moves_the_player_to_the_newer_place(ask, shared, here, there, stop):
    ours, theirs = Device(ask), Device(ask)
    ours.walk(*shared, *here)
    theirs.walk(*shared, *there)
    both = [read_records(each.records) for each in (ours, theirs)]
    for one, other in (both, both[::-1]):
        ours.records = write_records(merged(merged(one, other), other))
        assert ours.walk() == stop


def test_a_day_that_a_wrong_clock_made_late_is_played_again_while_it_can_join_the_streak(device):
    device.records = write_records(Records(daily={date.fromisoformat(TODAY): Day(1, None, True)}))
    assert device.card("today")["status"] == "new"
    device.play(device.card("today")["parameters"], "sssss")
    assert device.card("today")["status"] == "done"


def test_practice_goes_on_only_where_it_stands_on_the_players_rung(device):
    plain = device.play(device.card(**PRACTICE)["parameters"], "shxss")
    card = device.card(**PRACTICE)
    assert (card["game"], card["rung"]) == (plain, device.view["rung"])
    islands = device.play(device.card(**PRACTICE, twist="islands")["parameters"], "sss")
    card = device.card(**PRACTICE)
    assert (card["game"], card["rung"]) == (
        None,
        {"level": "hard", "number": 1, "of": 5, "height": 10},
    )
    assert device.card(**PRACTICE, twist="islands")["game"] == islands
    device.labels = device.labels[1:]
    assert device.card("other", **MATCH)["game"] is None
    device.play(card["parameters"], "s")
    assert device.card(**PRACTICE)["rung"] == {"level": "hard", "number": 2, "of": 5, "height": 11}


def test_a_practice_whose_label_names_no_rung_is_offered_by_continue_alone(device):
    game = device.play(device.card(**PRACTICE)["parameters"], "s")
    device.labels[0]["rung"] = None
    assert (device.card(**PRACTICE)["game"], device.card("other", **MATCH)["game"]) == (None, game)


@pytest.mark.parametrize(
    ("run", "other"),
    [
        ({"grow": "kids"}, {"grow": "easy"}),
        ({"rush": "kids"}, {"grid": "hexagons"}),
        ({"puzzles": "5"}, {"level": "easy"}),
        ({"minutes": "5"}, {"minutes": "10"}),
    ],
)
def test_an_unfinished_run_with_the_same_choices_goes_on(device, run, other):
    asked = {"mode": "solo", "level": "kids", **run}
    game = device.play(asked, "s")
    device.play({**asked, "beat": "3"})  # a friend's challenge is another game
    card = device.card(**asked)
    assert (card["status"], card["game"], card["stage"]) == ("begun", game, 2)
    assert device.card(**asked | other)["status"] == "new"
    device.person = "second"
    assert device.card(**asked)["status"] == "new"


def test_today_goes_on_in_its_own_size_and_ends_at_midnight(device):
    game = device.play(device.card("today")["parameters"], "s")
    card = device.card("today")
    assert (card["status"], card["game"], card["solved"]) == ("begun", game, 1)
    assert device.card("other", **MATCH)["game"] is None
    device.tier = "big"
    assert (device.card("today")["game"], device.card("today")["tier"]) == (None, "big")
    device.tier, device.today = "small", "2031-04-06"
    assert device.card("today")["parameters"]["daily"] == "2031-04-06"
    assert device.card("other", **MATCH)["game"] == game


@pytest.mark.parametrize(("earlier", "moves"), [([], "sss"), ([], "hss"), (["sxs"], "sss")])
def test_done_opens_the_game_that_counted_whatever_size_is_chosen_now(device, earlier, moves):
    for skipped in earlier:
        device.play(day(), skipped)
    counted = device.play(day(), moves)
    device.play(day(), "sss")
    device.tier = "big"
    for card in (device.card("today"), device.card(mode="solo", daily=TODAY)):
        assert (card["status"], card["game"], card["tier"]) == ("done", counted, "small")
    assert device.card("result", **day())["game"] == counted
    assert device.card("result", **day("big"))["game"] is None


def test_a_day_that_was_done_on_another_device_leads_to_the_calendar(device):
    device.play(day(), "s")
    device.play(day(), "sss")
    del device.labels[0]
    card = device.card("today")
    assert (card["status"], card["game"], card["page"]) == ("done", None, "calendar")
    assert device.card("other", **MATCH)["game"] is None


@pytest.mark.parametrize("mode", ["hotseat", "table"])
def test_a_match_goes_on_whichever_mode_suits_the_screen_now(device, mode):
    game = device.play({**MATCH, "mode": mode})
    card = device.card(**MATCH)
    assert (card["status"], card["game"], card["mode"], card["stage"]) == ("begun", game, mode, 1)
    assert device.card("other", **MATCH)["game"] is None
    assert device.card(**MATCH | {"players": "Renamed,Mia"})["game"] == game
    for change in ({"mode": "devices"}, {"rounds": "9"}, {"level": "kids,hard"}):
        assert device.card(**MATCH | change)["game"] is None
        assert device.card("other", **MATCH | change)["game"] == game
        assert device.card("any-match", **MATCH | change)["game"] == game


@pytest.mark.parametrize(("today", "is_offered"), [("2031-04-11", True), ("2031-04-12", False)])
def test_home_offers_to_continue_a_game_for_a_week(device, today, is_offered):
    match = device.play({**MATCH, "mode": "table"})
    run = device.play({"mode": "solo", "puzzles": "5"}, "s")
    device.today = today
    offered = [device.card(way, **MATCH)["game"] for way in ("choice", "other")]
    assert offered == ([match, run] if is_offered else [None, None])
    assert device.card("any-match", **MATCH)["game"] == match
    assert device.card(mode="solo", puzzles="5")["game"] == run


def test_a_teams_rematch_goes_on_against_a_stronger_hyena(device):
    team = {**MATCH, "contest": "team"}
    game = device.play({**team, "mode": "table", "strength": "1"})
    assert device.card(**team)["game"] == game


def test_a_duel_of_three_leads_to_the_set_up(device):
    card = device.card(contest="duel", players="Cat,Mia,bot:easy", people="first,second,")
    assert (card["status"], card["page"], card["parameters"]) == ("misfit", "together", None)


def test_a_link_goes_on_with_its_own_game_for_whoever_began_it(device):
    asked, link = {"mode": "solo", "puzzles": "5"}, "mode=solo&puzzles=5"
    game = device.play(asked, link=link)
    assert device.card("link", link, **asked)["game"] == game
    assert device.card("link", f"{link}&seed=x", **asked, seed="x")["game"] is None
    assert device.card("other", link, **MATCH)["game"] is None  # an embed has a button for it
    device.person = "second"
    assert device.card("link", link, **asked)["game"] is None


def test_a_link_to_a_day_goes_on_with_the_go_of_whoever_it_names(device):
    game = device.play(day())
    assert device.card("link", "a friend's", **day(beat="1"))["game"] == game
    assert device.card("link", "a friend's", **day("big"))["game"] is None
    device.person = "second"
    assert device.card("link", "a friend's", **day())["game"] is None
    assert device.card("link", "a friend's", **day(players="cat"))["game"] == game


def test_what_cannot_be_read_spoils_no_card(device):
    game = device.play(day())
    unknown = {**device.labels[0], "id": "newer", "parameters": day("huge")}
    device.labels[:0], device.records = [{"id": 3}, unknown], "{oops"
    assert device.card("today")["game"] == game
    assert device.card("link", "wrong", **day("huge"))["status"] == "new"
