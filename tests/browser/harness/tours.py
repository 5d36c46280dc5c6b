"""Ways through every screen. Each goes from one to the next, and names it when it is there."""

from pathlib import Path

BACKUP = Path(__file__).parents[2] / "fixtures" / "backup-1.json"
NAMES = "Maximiliane-Friederike,Өлзийбаяр Ганбаатарын,Bartholomew the Third"
FILL_STORAGE = "Storage.prototype.setItem = () => { throw new Error('full'); }"


def pages(player, url):
    page, press = player.page, player.press
    player.open(f"{url}?mode=solo&puzzle=L5-I3")
    page.get_by_role("alert").wait_for()
    yield "menu with a message"
    press("Close")
    page.get_by_role("radio", name="Solo").tap()
    yield "solo menu"
    press("Settings")
    yield "settings"
    page.get_by_label("Import a file").set_input_files(BACKUP)
    page.get_by_role("alert").wait_for()
    yield "settings with a message and a question"
    press("Take the file’s")
    press("Back")
    yield "menu with handicaps"
    for name, part in [
        ("Records", ".chart"),
        ("Print", ".previews svg"),
        ("How to play", ".rules"),
    ]:
        press(name)
        page.locator(part).first.wait_for()
        yield name
        press("Back")
    press("Show me")
    page.locator(".hand").wait_for()
    yield "lesson"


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
    press("Play")
    yield "the question before replacing"
    player.open(f"{url}?mode=solo&puzzle=L5-I3-P5_xxoo.xxxx.xxxo.xxxx&beat=90000")
    player.advance()
    player.place("I3", player.cells()[6:9])
    press("Hint")
    page.locator(".advice").wait_for()
    yield "the longest hint"
    page.keyboard.press("Tab")
    page.evaluate(f"() => {{ {FILL_STORAGE} }}")
    page.get_by_role("alert").wait_for()
    yield "a hint, the keys and a warning"
    home = player.squares("P5")
    player.lay("I3", home)
    player.play_to_the_end()
    press("Challenge a friend")
    yield "review"
    press("Menu")
    press("Recent games")
    yield "recent games"


def taking_turns(player, url):
    page, press = player.page, player.press
    player.open(f"{url}?mode=hotseat&players={NAMES},bot:easy&level=kids&seconds=600&seed=1")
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
            yield "hand-over" if seat == 1 else "results"

    player.open(url)
    for _ in range(2):
        press("Add a player")
    press("Play")
    press("New game")
    player.wait_for("waiting")
    yield "four players without names"
    for _ in range(4):
        player.advance()
        press("Pause")
        press("Give up this puzzle")
        player.wait_for("waiting")
    page.locator(".turning").wait_for()
    yield "second chance"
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
    press("Yes, really")
    player.page.locator(".takings").first.wait_for()
    yield "results"
    player.open(f"{url}?mode=table&players=Anna,Ben,Cem,Dana&seconds=600&seed=1")
    player.advance()
    yield "four people"
    player.open(f"{url}?mode=table&players=Anna,bot:easy,bot:easy,bot:easy&seconds=600&seed=1")
    player.advance()
    yield "one against bots"


TOURS = [pages, solo, taking_turns, racing]
