import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.blocks import BlockPlayer
from harness.fingers import Fingers, Point
from harness.player import Player
from harness.server import PagesServer

FIXTURES = Path(__file__).parents[2] / "fixtures"
BLOCK_STORAGE = """if (parent !== window) Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied.", "SecurityError"); },
});"""
LISTEN = """<script>
  heard = [];
  for (const type of ["ubongo:solved", "ubongo:finished"])
    addEventListener(type, ({ target, detail }) => heard.push([type, target.id, detail]));
</script>"""


@pytest.fixture
def host(page, server, complaints, tmp_path):
    """Opens a page with this body: on another site, or on another port of the game's own."""
    with PagesServer(tmp_path) as other:
        visited = []

        def visit(body, name="localhost", query=""):
            head = f'<!doctype html><script src="{server.url}embed.js"></script>{LISTEN}'
            (tmp_path / "index.html").write_text(f"{head}<body>{body}")
            visited.append(other.url.replace("127.0.0.1", name) + query)
            page.goto(visited[-1])

        yield visit
    complaints[:] = [each for each in complaints if each.removeprefix("request to ") not in visited]


def player_in(page, selector, kind=Player):
    element = page.wait_for_selector(selector)
    box = element.bounding_box()
    player = kind(element.content_frame(), Fingers(page, Point(box["x"], box["y"])))
    player.page.wait_for_selector("html[data-engine=ready]", state="attached", timeout=60_000)
    return player


def test_a_small_game_on_another_site_without_storage(host, page):
    page.add_init_script(BLOCK_STORAGE)
    host("""<input autofocus><div style="height: 200vh">
      <ubongo-game id="a" mode="solo" puzzles="5" level="kids" players="Ann"
        style="width: 320px; height: 480px"></ubongo-game></div>""")
    player = player_in(page, "#a iframe")
    player.wait_for("waiting")
    expect(page.locator("input")).to_be_focused()
    expect(player.page.get_by_role("alert")).to_contain_text("not being saved")
    page.evaluate("postMessage({ type: 'ubongo:solved', detail: 'forged' }, '*')")

    assert player.play_to_the_end() == 5
    page.wait_for_function("() => heard.length >= 6")
    *solves, (kind, target, results) = page.evaluate("heard")
    assert [(each[0], each[2]["player"]) for each in solves] == [("ubongo:solved", 1)] * 5
    assert (kind, target) == ("ubongo:finished", "a")
    assert results == {
        "mode": "solo",
        "milliseconds": sum(each[2]["milliseconds"] for each in solves),
        "results": [{"player": 1, "name": "Ann", "score": 5, "place": 1}],
    }
    assert page.evaluate("scrollY") == 0


def test_two_games_on_one_page_keep_their_own_saves_and_events(host, page):
    game = """<ubongo-game mode="solo" level="kids" grid="blocks"
      style="width: 50%; float: left"></ubongo-game>"""
    host(game * 2, "127.0.0.1")  # a private window denies storage to frames of another site

    def players():
        frames = [f"ubongo-game:nth-of-type({n}) iframe" for n in (1, 2)]
        return [player_in(page, frame, BlockPlayer) for frame in frames]

    second = players()[1]
    second.advance()
    second.solve()
    page.wait_for_function("() => heard.length === 1")
    host(game * 2, "127.0.0.1", "?fbclid=abc")
    for redraw in (False, True):
        if redraw:
            page.evaluate("(html) => { document.body.innerHTML = html; }", game * 2)
        for each, score in zip(players(), (0, 1), strict=True):
            each.wait_for("waiting")
            assert each.scores() == {1: score}


def test_two_games_share_a_flex_row_or_a_grid(host, page, server):
    server.stall("*.wasm")  # Only the host's layout matters here.
    host(f"<div>{'<ubongo-game></ubongo-game>' * 2}</div>")
    measure = """(row, style) => {
      row.style.cssText = `width: 820px; gap: 20px; ${style}`;
      return [...row.children].map((game) => game.offsetWidth);
    }"""
    for style in ("display: flex", "display: grid; grid-template-columns: 1fr 1fr"):
        assert page.eval_on_selector("div", measure, style) == [400, 400], style


def test_plain_iframes_keep_their_games_apart_and_find_released_ones(player, server, page):
    def visit(name):
        body = f'<iframe src="{server.url}" width="900" height="700"></iframe>'
        page.route(
            f"**/{name}.html", lambda route: route.fulfill(body=body, content_type="text/html")
        )
        page.goto(f"{server.url}{name}.html")
        return player_in(page, "iframe")

    label = {**json.loads((FIXTURES / "label-1.json").read_bytes()), "frame": "0"}
    save = (FIXTURES / "save-1-match.jsonl").read_text(encoding="utf-8")
    player.store(server.url, {"game:old": json.dumps(label), "save:old": save})
    first = visit("monday")
    first.press("Continue")
    first.advance()
    first.page.evaluate("location.reload()")
    expect(first.page.get_by_role("heading", name="Paused")).to_be_visible(timeout=60_000)
    expect(visit("tuesday").page.locator(".resume")).to_have_count(0)
    expect(visit("monday").button("Continue")).to_contain_text("Round 3")


def test_a_swipe_scrolls_the_host_unless_it_moves_a_tile(host, page):
    def scrolls_from(start):
        player.fingers.down(start)
        player.fingers.move(Point(start.x, start.y - 90), steps=6)
        scrolled = page.evaluate("new Promise(realFrame).then(() => scrollY > 0)")
        player.fingers.cancel()
        page.evaluate("new Promise(realFrame).then(() => scrollTo(0, 0))")
        return scrolled

    host('<ubongo-game mode="solo" lang="fr"></ubongo-game><div style="height: 200vh"></div>')
    player = player_in(page, "ubongo-game iframe")
    player.wait_for("waiting")
    assert scrolls_from(Point(200, 400))
    player.advance()
    assert not scrolls_from(player.squares(player.tiles()[0])[0])
    assert scrolls_from(player.cells()[0])
    player.solve()


def test_mute_holds_for_every_embed_even_without_storage(host, page):
    page.add_init_script(BLOCK_STORAGE)
    host('<ubongo-game style="width: 50%; float: left"></ubongo-game>' * 2)
    first, second = (page.frame_locator(f"ubongo-game:nth-of-type({n}) iframe") for n in (1, 2))
    second.get_by_role("button", name="Turn the sound off").wait_for()
    first.get_by_role("button", name="Turn the sound off").tap()
    expect(second.get_by_role("button", name="Turn the sound on")).to_be_visible()


def test_a_sandbox_that_bars_printing_and_files_gets_a_way_round(host, page, server):
    flags = "allow-scripts allow-same-origin"
    host(f'<iframe sandbox="{flags}" src="{server.url}#print" width="900" height="700"></iframe>')
    player = player_in(page, "iframe")
    player.press("Print")
    expect(player.page.get_by_role("note")).to_contain_text(f"You can print at {server.url}#print")
    for name in ("Back", "More", "Export to a file"):
        player.press(name)
    assert "settings" in json.loads(player.page.get_by_role("textbox").input_value())


@pytest.mark.parametrize("sandbox", ["", "allow-scripts"])
def test_a_sandboxed_frame_says_what_it_needs(host, page, server, complaints, sandbox):
    host(f'<iframe sandbox="{sandbox}" src="{server.url}" width="600" height="500"></iframe>')
    message = page.frame_locator("iframe").locator("#fallback")
    expect(message).to_contain_text("allow-scripts allow-same-origin")
    expect(message).to_have_css("opacity", "1", timeout=15_000)
    complaints[:] = [each for each in complaints if "sandboxed" not in each]


def test_the_example_page_plays(page, server):
    page.goto(f"{server.url}embed.html")
    expect(page.locator("code")).to_contain_text(f'src="{server.url}embed.js"')
    assert player_in(page, "ubongo-game iframe").advance() == "solving"
