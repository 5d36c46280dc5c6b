import pytest
from playwright.sync_api import expect

from harness.fingers import Fingers, Point
from harness.player import Player
from harness.server import PagesServer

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

        def visit(body, name="localhost"):
            head = f'<!doctype html><script src="{server.url}embed.js"></script>{LISTEN}'
            (tmp_path / "index.html").write_text(f"{head}<body>{body}")
            visited.append(other.url.replace("127.0.0.1", name))
            page.goto(visited[-1])

        yield visit
    complaints[:] = [each for each in complaints if each.removeprefix("request to ") not in visited]


def player_in(page, selector):
    element = page.wait_for_selector(selector)
    box = element.bounding_box()
    player = Player(element.content_frame(), Fingers(page, Point(box["x"], box["y"])))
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
    expect(player.page.get_by_role("alert")).to_contain_text("not saving")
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
    game = '<ubongo-game mode="solo" level="kids" style="width: 50%; float: left"></ubongo-game>'
    host(game * 2, "127.0.0.1")  # a private window denies storage to frames of another site

    def players():
        return [player_in(page, f"ubongo-game:nth-of-type({n}) iframe") for n in (1, 2)]

    second = players()[1]
    second.advance()
    second.solve()
    page.wait_for_function("() => heard.length === 1")
    page.goto(f"{page.url}#again")
    page.reload()
    for each, score in zip(players(), (0, 1), strict=True):
        each.wait_for("waiting")
        assert each.scores() == {1: score}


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
