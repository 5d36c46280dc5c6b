import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.player import Player
from harness.saves import finish_from_a_save

FIXTURES = Path(__file__).parents[2] / "fixtures"
LABEL = (FIXTURES / "label-1.json").read_text(encoding="utf-8")
SAVE = (FIXTURES / "save-1-match.jsonl").read_text(encoding="utf-8")
GAME = "?mode=hotseat&players=Anna,Ben&level=hard&seconds=600"
HIDE = """() => {
  Object.defineProperty(document, "hidden", { value: true, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def position(player, seat=None):
    return {
        name: [(round(x), round(y)) for x, y in player.squares(name, seat)]
        for name in player.tiles(seat)
    }


def seconds_left(page):
    minutes, seconds = page.get_by_role("timer").inner_text().split(":")
    return int(minutes) * 60 + int(seconds)


def wait_until_stored(page, text, times=1):
    script = "([text, times]) => Object.values(localStorage).join().split(text).length > times"
    page.wait_for_function(script, arg=[text, times])


def make_a_start(player, seat=None):
    player.advance()
    first, second, *_ = player.plan(seat).items()
    player.orient(*second, seat)
    player.place(*first, seat)
    wait_until_stored(player.page, '"do":"lay"')
    return position(player, seat)


def test_a_reload_comes_back_paused_with_the_position_and_the_time(player, server, page):
    page.clock.install()
    player.open(server.url + GAME)
    before = make_a_start(player)
    page.clock.fast_forward(200_000)
    expect(page.get_by_role("timer")).to_contain_text("6:")
    left = seconds_left(page)
    page.reload()
    assert player.wait_for("waiting", "solving") == "waiting"
    assert player.seats() == []
    assert left - 10 < seconds_left(page) <= left
    player.advance()
    assert position(player) == before


def test_a_killed_tab_is_continued_from_the_menu(player, server, page, context):
    player.open(server.url)
    player.start("Play")
    page.locator(".supply").wait_for()  # which the lesson has not
    before = make_a_start(player, seat=1)
    stored = page.evaluate("({ ...localStorage })")  # a killed tab gets no last word
    page.close()

    later = Player(context.new_page())
    later.store(server.url, {key.split("/:")[1]: text for key, text in stored.items()})
    later.open(server.url)
    later.page.get_by_role("button", name="Continue").tap()
    later.advance()
    assert position(later, seat=1) == before
    later.page.reload()
    assert later.wait_for("waiting", "menu") == "waiting"


def test_a_dead_worker_costs_no_move(player, server, page):
    page.add_init_script("""window.Worker = class extends Worker {
      constructor(...details) { super(...details); window.worker = this; }
    }""")
    page.clock.install()
    player.open(server.url + GAME)
    player.advance()
    first = next(iter(player.plan().items()))
    player.stop_the_clock()
    page.evaluate("worker.terminate()")
    page.clock.resume()
    player.place(*first)
    page.clock.run_for(7000)
    assert player.wait_for("waiting") == "waiting"
    player.advance()
    expect(player.tile(first[0])).to_have_attribute("data-placed", "")


def test_a_hidden_page_pauses_and_hides_the_board(player, server, page):
    player.open(server.url + GAME)
    player.advance()
    page.evaluate(HIDE)
    player.wait_for("waiting")
    assert player.seats() == []


def test_format_1_is_offered_and_only_its_player_throws_it_away(player, server, page):
    player.store(server.url, {"game:old": LABEL, "save:old": SAVE})
    player.open(server.url)
    player.start("Play")
    page.locator(".supply").wait_for()  # which the lesson has not
    player.advance()
    player.leave()
    for name in ("Cat:", "Take turns · Round 3"):
        player.press(name)
    player.wait_for("waiting")
    assert (player.round, seconds_left(page)) == (3, 53)

    for name in ("Menu", "Cat:", "Delete: Take turns · Round 3"):
        player.press(name)
    assert page.evaluate("localStorage['ubongo:/ubongo/:save:old']")
    player.confirm("Delete")
    expect(page.locator(".recent li")).to_have_count(1)
    assert page.evaluate("localStorage['ubongo:/ubongo/:save:old']") is None


@pytest.mark.parametrize(
    ("label", "save", "message"),
    [
        pytest.param("{oops", SAVE, "damaged", id="damaged label"),
        pytest.param(
            LABEL.replace('"link": ""', '"link": "mode=solo"'),
            SAVE[:-9],
            "damaged",
            id="damaged save",
        ),
        pytest.param(LABEL.replace('"format": 1', '"format": 5'), SAVE, "newer", id="newer"),
    ],
)
def test_a_bad_save_is_kept_aside_and_the_link_still_plays(
    player, server, page, label, save, message
):
    player.store(server.url, {"game:bad": label, "save:bad": save})
    player.open(f"{server.url}?mode=solo")
    player.wait_for("waiting")
    expect(page.get_by_role("alert")).to_contain_text(message)
    assert {label, save} <= set(page.evaluate("Object.values(localStorage)"))
    page.goto(server.url)
    player.wait_for("menu")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_full_storage_is_in_sight_for_as_long_as_nothing_is_saved(player, server, page):
    page.goto(f"{server.url}icon.svg")
    page.evaluate("""() => {
      for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
      }
    }""")
    neighbours = page.evaluate("localStorage.length")
    player.open(f"{server.url}?mode=solo&level=kids")
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    player.advance()
    player.solve()
    player.wait_for("solving")  # a new deal, which once cleared the warning
    assert player.scores() == {1: 1}
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    assert page.evaluate("localStorage.length") == neighbours

    page.evaluate("localStorage.removeItem(0)")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    player.wait_for("waiting")
    assert player.scores() == {1: 1}


def test_room_that_is_freed_late_still_gets_the_game_and_its_record(player, server, page):
    player.open(f"{server.url}?mode=solo&journey=1")
    player.advance()
    page.evaluate("""() => {
      const { setItem } = Storage.prototype;
      Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };
      window.free = () => void (Storage.prototype.setItem = setItem);
    }""")
    player.play_to_the_end()
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    page.evaluate("free()")
    expect(page.get_by_role("alert")).to_have_count(0)
    wait_until_stored(page, '"journey":"1r')
    wait_until_stored(page, '"over":true')


def test_a_finished_game_outlasts_a_reload_and_can_be_reopened(player, server, page):
    player.open(f"{server.url}?mode=solo&puzzles=5&level=kids")
    finish_from_a_save(player)
    player.wait_for_a_recorded_run()
    review = page.locator(".panel").inner_text()
    page.reload()
    player.wait_for("over")
    assert page.locator(".panel").inner_text() == review
    page.go_back()
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    expect(page.get_by_role("button", name="Continue")).to_have_count(0)
    for name in ("Cat:", "Sprint, 5 puzzles · Finished"):
        page.get_by_role("button", name=name).tap()
    player.wait_for("over")
    assert page.locator(".panel").inner_text() == review
    assert len(json.loads(page.evaluate("localStorage['ubongo:/ubongo/:records']"))["runs"]) == 1


def test_a_link_that_is_opened_again_after_its_end_starts_anew(player, server):
    for _ in range(2):
        player.open(f"{server.url}?mode=solo&puzzle=I2-L3_xxx.xxo")
        assert player.play_to_the_end() == 1


def test_a_clock_set_back_before_1970_hides_nothing(player, server, page):
    player.store(server.url, {"game:old": LABEL, "save:old": SAVE})
    page.add_init_script("{ const now = Date.now; Date.now = () => now() - 2e12; }")
    player.open(f"{server.url}?mode=solo&puzzles=10")
    player.advance()
    page.goto(server.url)
    expect(page.get_by_role("button", name="Continue")).to_contain_text("10 puzzles")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_seeded_link_never_leads_to_its_rematch(player, server, page, context):
    link = f"{server.url}?mode=hotseat&players=bot:hard&level=kids&seed=abc"
    player.open(link)
    player.advance()
    page.get_by_role("button", name="Play again").tap()
    wait_until_stored(page, '"do":"deal"', 10)
    page.close()
    later = Player(context.new_page())
    later.open(link)
    expect(later.page.get_by_role("button", name="Roll")).to_be_visible()
    wait_until_stored(later.page, '"seed":"abc"')


def test_a_fault_in_the_engine_gets_a_message_and_the_game_goes_on(
    player, server, page, complaints
):
    page.add_init_script("""const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (message) {
        const isSpoilt = window.spoil && message.text?.includes('"next"');
        post.call(this, isSpoilt ? { ...message, text: 0 } : message);
      }""")
    player.open(server.url + GAME)
    player.wait_for("waiting")
    page.evaluate("window.spoil = true")
    player.tap("[data-action=next]")
    expect(page.get_by_role("alert")).to_contain_text("did not understand")
    page.evaluate("window.spoil = false")
    assert player.advance() == "solving"
    assert "TypeError" in complaints.pop()


def test_settings_of_format_1_open_whole(player, server, page):
    player.store(
        server.url, {"settings": (FIXTURES / "settings-1.json").read_text(encoding="utf-8")}
    )
    player.open(server.url)
    expect(page.locator(".member")).to_have_text(["Mia"])
    expect(player.button("Ton einschalten")).to_be_visible()
    player.press("Mehr Spiele")
    expect(page.get_by_role("radio", name="Auf Zeit")).to_be_checked()
    expect(page.locator("option:checked")).to_have_text(["Profi", "20 Puzzles", "Normal"])
    player.open(f"{server.url}#profile")
    for choice in ("Kinder", "Ohne"):
        expect(page.get_by_role("radio", name=choice)).to_be_checked()
    expect(page.get_by_role("switch", name="Puzzleteile links")).to_be_checked()
