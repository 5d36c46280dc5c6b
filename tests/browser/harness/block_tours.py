"""Tours through the screens around a block puzzle, for the layout sweep."""

from .tours import NAMES, give_up


def choosing_blocks(player, url):
    page, press = player.page, player.press
    player.open(f"{url}#together")
    press("Tile shape:")
    page.locator(".showpiece").wait_for()
    yield "the grids"
    press("3D blocks")
    page.locator(".kind .showpiece").first.wait_for()
    yield "the set-up"
    press("Play")
    page.locator(".hand").wait_for()
    yield "the lesson"
    player.open(url)
    page.locator(".home .showpiece").wait_for()
    yield "home"


def playing_blocks(player, url):
    page, press = player.page, player.press
    player.open(f"{url}?mode=solo&puzzles=5&grid=blocks&level=hard&twist=spare&seed=1")
    player.wait_for("waiting")
    yield "a new twist"
    player.advance()
    press("Hint")
    page.locator(".bubble").wait_for()
    yield "a hint"
    players = NAMES.rsplit(",", 1)[0]
    player.open(f"{url}?mode=hotseat&grid=blocks&players={players}&seconds=600&seed=1")
    player.advance()
    player.solve()
    player.advance()
    give_up(player)
    page.locator("[data-solution]").wait_for()
    yield "a round's end"
    player.open(f"{url}?mode=table&grid=blocks&players=A,B&seconds=600&seed=1")
    player.advance()
    yield "a race"


BLOCK_TOURS = [choosing_blocks, playing_blocks]
