"""Tours through every screen. A tour is a generator that opens a screen, then yields its name."""

import json
from datetime import UTC, date, datetime
from pathlib import Path

import pytest

from families import stored_family, with_matches
from imports import released_storage

FIXTURES = Path(__file__).parents[2] / "fixtures"
NAMES = "Maximiliane-Friederike,Өлзийбаяр Ганбаатарын,Bartholomew the Third"
REFUSE_TO_STORE = "(name) => { Storage.prototype.setItem = () => { throw { name }; }; }"
BE_AN_IPAD = 'Object.defineProperty(navigator, "userAgent", { value: "iPad" })'
PENTOMINOES = (
    "oxx.xxo.oxo-xxxxx-xxxx.xooo-xxxo.ooxx-xxx.xxo-xxx.oxo.oxo-xox.xxx-xoo.xoo.xxx"
    "-xoo.xxo.oxx-oxo.xxx.oxo-xxxx.oxoo-xxo.oxo.oxx"
)
# Both long arms need the one straight tile, which only a long search finds out.
LARGE_AND_IMPOSSIBLE = f"{PENTOMINOES}_{'x' * 15}.{('x' * 10 + 'ooooo.') * 3}{'x' * 15}"


def give_up(player):
    """Give up the turn that is running, and wait for the screen that follows the pause."""
    player.press("Pause")
    button = player.button("Give up this puzzle")
    button.tap()
    button.wait_for(state="detached")
    player.wait_for("waiting")


def pages(player, url):
    page, press = player.page, player.press
    player.open(f"{url}?mode=solo&puzzle=L5-I3")
    page.get_by_role("alert").wait_for()
    yield "home with a message"
    press("More")
    page.get_by_label("Import a file").set_input_files(FIXTURES / "backup-8-older-parts.json")
    press("Mia")
    page.get_by_role("group", name="Mia").wait_for()
    yield "an import's preview"
    press("Import now")
    page.get_by_role("alert").wait_for()
    yield "more, with a message"
    for name, part in [("My box", ".box-choices"), ("How to play", ".rules")]:
        press(name)
        page.locator(part).first.wait_for()
        yield name
        press("Back")
    press("Back")
    page.locator(".together .line").tap()
    yield "the set-up"
    player.tap(".all-options")
    yield "its options"
    press("Back")
    press("Back")
    for name in ("More games", "Add a player"):
        press(name)
        yield name
        press("Back")
    for name in ("Add a player", "Fox"):
        press(name)
    yield "a new player's level"
    press("Kids")
    press("Rabbit")
    press("Journey")
    page.locator(".hand").wait_for()
    yield "lesson"


def first_visit(player, url):
    player.open(url)
    player.button("Add another")
    yield "who is playing"
    for name in ("Frog", "Add another"):
        player.press(name)
    yield "who else is playing"
    for name in ("Cat", "Add another", "More animals", "Hippo", "Expert"):
        player.press(name)
    yield "a third player"


def own_pages(player, url):
    page, press = player.page, player.press
    stored = stored_family(12, 42, 40, date(2031, 4, 25))
    stored["person:p1"] = stored["person:p1"].replace(
        '"name":""', '"name":"Maximiliane-Friederike"'
    )
    page.clock.set_fixed_time(datetime(2031, 4, 25, 12, tzinfo=UTC))
    player.store(url, stored)
    player.open(f"{url}?mode=hotseat&players=Cat,{NAMES}")
    player.advance()
    player.leave()
    yield "home with twelve players and a game to continue"
    press("Quick")
    page.get_by_role("radio", name="Duel").tap()
    yield "the set-up, with too many for a duel"
    press("Back")
    for name, part in [("Calendar", ".month"), ("Map", ".stop")]:
        press(name)
        page.locator(part).first.wait_for()
        yield name
        if name == "Calendar":
            press("Back")
    press("Puzzle 43")
    player.wait_for("solving")
    yield "a puzzle in its land"
    player.solve()
    player.wait_for("over")
    yield "a stop's end"
    player.leave()
    for name in ("Cat:", "Change", "Delete this player"):
        press(name)
        yield name


def earned_animals(player, url):
    for people, stops in ((4, 120), (5, 360)):
        player.store(url, stored_family(people, stops, 0, date.today()))
        player.open(url)
        player.page.locator(".grazing").first.wait_for()
        yield f"home with {people} players and earned animals"


def solo(player, url):
    page, press = player.page, player.press
    player.open(f"{url}?mode=solo&puzzles=5&beat=95000&seed=1")
    player.wait_for("waiting")
    yield "a challenge's roll"
    player.advance()
    yield "a challenge"
    press("Pause")
    player.wait_for("waiting")
    yield "paused"
    press("Menu")
    yield "home with a game to continue"
    player.open(f"{url}?mode=solo&puzzle=L5-I3-P5_xxoo.xxxx.xxxo.xxxx&beat=90000")
    player.advance()
    player.place("I3", player.cells()[6:9])
    press("Hint")
    page.locator(".bubble").wait_for()
    yield "a hint"
    page.keyboard.press("Tab")
    page.evaluate(REFUSE_TO_STORE, "SecurityError")
    page.get_by_role("alert").wait_for()
    yield "a hint, the keys and a warning"
    home = player.squares("P5")
    player.lay("I3", home)
    player.play_to_the_end()
    press("Challenge a friend")
    yield "review"
    for name in ("Menu", "Cat:", "Delete:"):
        press(name)
    yield "a player's games"


def twists(player, url):
    player.open(f"{url}?mode=solo&puzzles=5&level=hard&twist=one-side&seed=1")
    player.wait_for("waiting")
    yield "a new twist"
    player.advance()
    player.press("Hint")
    player.page.locator(".bubble").wait_for()
    yield "a first move's hint"
    player.press("Pause")
    player.wait_for("waiting")
    yield "paused with a twist"
    player.open(f"{url}?mode=table&players=A,B&twist=spare&seed=1")
    player.wait_for("waiting")
    yield "a new twist round a table"


def a_day(player, url):
    player.open(f"{url}?mode=solo&daily=2999-01-01&beat=95000")
    player.wait_for("waiting")
    yield "a day that cannot count"
    player.advance()
    player.press("Skip")
    player.wait_for("waiting")
    yield "the question before a skip"
    player.open(f"{url}?mode=solo&practice=17")
    player.advance()
    yield "a rung"
    player.open(f"{url}?mode=solo&detour=10")
    player.advance()
    yield "a land's picture"
    player.open(f"{url}?mode=solo&grow=kids&grid=hexagons")
    player.wait_for("waiting")
    yield "Grow's example"
    player.open(f"{url}?mode=solo&journey=30")
    player.play_to_the_end()
    player.button("Bonus puzzle").wait_for()
    yield "the end of a land"


def a_family(player, url):
    page, press, today = player.page, player.press, date(2031, 4, 25)
    page.clock.set_fixed_time(datetime(2031, 4, 25, 12, tzinfo=UTC))
    stored = with_matches(stored_family(4, 0, 12, today), "0101010", today)
    stored["records:p3"] = stored_family(1, 0, 2, date(2031, 4, 26))["records"]
    stored["person:p1"] = stored["person:p1"].replace('"name":""', '"name":"Maximiliane"')
    player.store(url, stored)
    player.open(f"{url}?mode=solo&daily=today&tier=small")
    player.play_to_the_end()
    player.button("Maximiliane’s turn")
    yield "a day's end"
    press("Puzzle 3")
    yield "a puzzle of the review"
    player.open(f"{url}?mode=table&players=Cat,Maximiliane&contest=duel&level=kids&seed=1")
    while player.advance() == "solving":
        player.solve(1)
        player.wait_for("waiting", "over")
    page.locator(".running-score").wait_for()
    yield "a running score"
    player.leave()
    press("Cat:")
    page.locator(".running-score").wait_for()
    yield "a player's scores and times"


def taking_turns(player, url):
    page, press = player.page, player.press
    player.open(
        f"{url}?mode=hotseat&players={NAMES},bot:easy&level=kids&seconds=600&seed=1&balance=auto"
    )
    player.wait_for("waiting")
    yield "roll"
    player.advance()
    yield "solving"
    press("Pause")
    player.wait_for("waiting")
    yield "paused"
    for seat in (1, 2, 3):
        player.advance()
        player.solve()
        player.wait_for("waiting")
        if seat != 2:
            yield "hand-over" if seat == 1 else "a round's end"

    player.open(f"{url}?mode=hotseat&players=Spieler 1,Spieler 2,Spieler 3,Spieler 4")
    player.wait_for("waiting")
    yield "four names that begin alike"
    for _ in range(4):
        player.advance()
        give_up(player)
    page.locator(".turning").wait_for()
    yield "second chance"
    player.open(f"{url}#options")
    player.button("Continue")
    yield "the options, with an unfinished match"
    player.open(
        f"{url}?mode=hotseat&players=bot:easy,bot:medium,bot:hard,bot:hard&level=kids&seed=1"
    )
    player.advance()
    yield "finale"


def racing(player, url):
    press = player.press
    player.open(f"{url}?mode=table&players={NAMES},bot:easy&level=kids&seconds=600,500,0,60&seed=1")
    player.wait_for("waiting")
    yield "roll"
    player.advance()
    player.lay(player.tiles(2)[0], player.cells(2)[:1], 2)
    player.solve(1)
    yield "own clocks, a tile on the board and a winner"
    press("Pause")
    player.wait_for("waiting")
    yield "paused"
    press("Give up this puzzle")
    yield "question"
    press("End puzzle")
    player.page.locator(".end").first.wait_for()
    yield "results"
    player.store(url, stored_family(4, 0, 0, date.today()))
    player.open(f"{url}?mode=table&players=Cat,Bear,Rabbit,Frog&seconds=600&seed=1")
    player.advance()
    yield "four people"
    press("Pause")
    player.wait_for("waiting")
    yield "four people, paused"
    player.open(f"{url}?mode=table&players=Anna,bot:easy,bot:easy,bot:easy&seconds=600&seed=1")
    player.advance()
    yield "one against bots"


def contests(player, url):
    page = player.page
    team = f"contest=team&players={NAMES},bot:hard&level=kids&seconds=600&rounds=3&seed=1"
    player.open(f"{url}?mode=hotseat&{team}")
    player.advance()
    player.solve()
    player.wait_for("waiting")  # or `advance` may still see the turn that has just been solved
    player.advance()
    player.tap("[data-action=hint]")
    yield "a teammate's hint"
    for screen in ("a team's last turn, which can win a second chance", "the hyena's round"):
        player.advance()
        give_up(player)
        yield screen
    player.open(f"{url}?mode=table&contest=team&level=kids&seconds=600&seed=1")
    player.advance()
    player.solve(1)
    yield "a team at the table"
    player.open(f"{url}?mode=table&contest=team&players=A,B,C,D&level=kids&seconds=600&seed=1")
    player.advance()
    player.solve(1)
    yield "a team of four, for nine rounds"
    player.open(f"{url}?mode=hotseat&contest=team&players=bot:easy,bot:hard&level=kids&seed=1")
    player.advance()
    yield "a team's end"
    player.open(f"{url}?mode=table&contest=duel&players={NAMES.rsplit(',', 1)[0]}&seed=1")
    player.advance()
    yield "a duel"
    player.solve(2)
    page.locator(".showdown").wait_for()
    yield "a duel's round"


def a_child_in_quick(player, url):
    page = player.page
    child = {"format": 5, "animal": "cat", "level": "kids", "taught": True}
    parent = {"format": 5, "animal": "bear", "order": 1, "seconds": 600, "taught": True}
    quick = {"format": 5, "together": {"mode": "hotseat", "rounds": 3, "balance": True}}
    stored = {"person:first": child, "person:p1": parent, "settings": quick}
    player.store(url, {key: json.dumps(value) for key, value in stored.items()})
    player.open(f"{url}#together")
    player.press("Play")
    player.advance()
    player.solve()
    player.advance()
    assert not page.locator(".sets, [role=timer]").count()
    yield "a child's turn, with a parent's bulb"
    player.tap("[data-action=hint]")
    page.locator(".hint .dashed").wait_for()
    yield "a child's hint"


def school(player, url):
    page, press = player.page, player.press
    player.store(url, json.loads((FIXTURES / "school-1.json").read_text(encoding="utf-8")))
    player.open(f"{url}#teachers")
    page.locator(".door").first.wait_for()
    yield "for teachers"
    press("Puzzle maker")
    press("Suggest tiles that fit")
    press("Share")
    page.get_by_label("Paste or type").fill("I2-L3_xxx.xxo")
    page.locator(".understood svg").first.wait_for()
    yield "the maker"
    for name in ("Back", "Play with a class", "5 puzzles", "5 puzzles", "Remove Anna Lena"):
        press(name)
    page.locator(".hardest svg").first.wait_for()
    yield "a class with results, its options and a question"
    press("Projector view")
    yield "the projector"
    page.goto(f"{url}#join")
    page.locator(".join").wait_for()
    yield "joining"
    player.open(f"{url}?mode=solo&classroom=I2-L3_xxx.xxo&players=Maximiliane-Friederike")
    player.wait_for("waiting")
    yield "the offer of a lesson"
    player.play_to_the_end()
    page.locator("[data-qr]").wait_for()
    yield "handing in"


def learning(player, url):
    page, press = player.page, player.press
    held_back = []
    page.route("**/beyond-home-*.js", lambda route: held_back.append(route), times=1)  # noqa: PLW0108
    page.goto(f"{url}?mode=hotseat&players=Cat,Bear")
    player.button("Show me")
    yield "waiting for a game"
    held_back[0].continue_()
    player.advance()
    player.solve()
    player.wait_for("waiting")
    yield "a hand-over to a newcomer"
    page.add_init_script(BE_AN_IPAD)
    player.open(f"{url}?mode=table&players=Cat,Bear")
    player.wait_for("waiting")
    yield "newcomers at a table, with a note"
    for name in ("Show me", "Skip"):
        press(name)
    yield "the lesson's next pupil"


def safekeeping(player, url):
    page, press = player.page, player.press
    played_on = json.dumps({"format": 7, "met": "spare"})  # which leaves no clue to the owner
    player.store(url, released_storage("918beff") | {"records:starter1": played_on})
    player.open(url)
    player.button("Whose are they?")
    yield "the notice of found results"
    press("Whose are they?")
    page.get_by_role("radio", name="Bear").wait_for()
    yield "found results"
    page.get_by_role("radio", name="Bear").tap()
    player.button("Give them to Bear")
    yield "found results, with an owner"
    press("Give them to Bear")
    press("Bear:")
    page.get_by_role("note").wait_for()
    yield "a player's page with a note"
    press("Back")
    page.evaluate(REFUSE_TO_STORE, "QuotaExceededError")
    press("Mia")
    page.get_by_role("alert").filter(has_text="storage is full").wait_for()
    yield "home with full storage"


def importing_games(player, url):
    page, press = player.page, player.press
    backup = json.loads((FIXTURES / "backup-9.json").read_text(encoding="utf-8"))
    only_mia = backup | {"people": {"first": backup["people"]["first"]}}
    player.open(url)
    press("More")
    for screen, contents, count_of_games in [
        ("a family's preview with a game", backup, page.get_by_role("img", name="1 saved game")),
        ("one player's preview with a game", only_mia, page.get_by_text("1 saved game")),
    ]:
        data = json.dumps(contents).encode()
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
        page.get_by_label("Import a file").set_input_files(file)
        count_of_games.wait_for()
        yield screen
        press("Back")


def a_streak_on_an_ipad(player, url):
    page, press = player.page, player.press
    page.add_init_script(BE_AN_IPAD)
    page.clock.set_fixed_time(datetime(2031, 4, 27, 12, tzinfo=UTC))
    player.store(url, stored_family(2, 0, 8, date(2031, 4, 26)))
    player.open(url)
    player.button("Keep my progress")
    yield "Safari's offer"
    press("Keep my progress")
    player.button("Export to a file")
    yield "the way to the home screen"
    press("Back")
    player.button("Calendar, Catch up 26 Apr")
    yield "home with a day to make up"
    press("Calendar, Catch up 26 Apr")
    player.button("Catch up 26 Apr")
    yield "the calendar with a day to make up"


def begun_games(player, url):
    press = player.press
    player.store(url, stored_family(2, 0, 0, date.today()))
    player.open(url)
    for way_in, screen in [("More games", "More games"), ("Quick", "the set-up")]:
        press(way_in)
        press("Play")
        player.advance()
        player.solve(1)
        player.leave()
        press(way_in)
        player.button("Continue")
        yield f"{screen}, with a game to continue"
        press("Back")


def setbacks(player, url):
    page = player.page
    two_names = NAMES.rsplit(",", 1)[0]
    player.open(f"{url}?mode=hotseat&contest=team&players={two_names}&level=kids&seed=1")
    player.advance()
    give_up(player)
    player.advance()
    player.solve()
    page.get_by_role("heading", name="Second chance!").wait_for()
    player.wait_for("waiting")
    yield "a team's second chance"
    player.open(f"{url}?mode=solo&puzzle=I2-I3_xxo.oxx.oxo")
    page.get_by_role("alert").wait_for()
    yield "home, refusing an impossible puzzle"
    player.open(f"{url}?mode=solo&puzzle={LARGE_AND_IMPOSSIBLE}")
    player.advance()
    page.get_by_role("status").filter(has_text="It has no solution").wait_for()
    yield "a large puzzle that proves impossible"


TOURS = [
    pytest.param(first_visit, marks=pytest.mark.empty_device),
    pages,
    own_pages,
    earned_animals,
    school,
    solo,
    twists,
    a_day,
    a_family,
    taking_turns,
    racing,
    contests,
    a_child_in_quick,
    learning,
    safekeeping,
    importing_games,
    a_streak_on_an_ipad,
    begun_games,
    setbacks,
]
