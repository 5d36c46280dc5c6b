"""Twists, Grow and the steps of a hint, by touch."""

from playwright.sync_api import expect


def test_a_twist_is_chosen_explains_itself_once_and_leaves_its_tile_over(player, server, page):
    player.open(f"{server.url}#timed")
    player.pick("Timed", **{"Level": "Kids", "Extra rule": "Spare tile"})
    player.start("Play")
    expect(page.get_by_role("main").get_by_text("One tile is left over.")).to_be_visible()
    assert player.wait_for("waiting", "solving") == "waiting"
    player.advance()
    expect(page.get_by_role("img", name="Spare tile")).to_be_visible()
    assert len(player.tiles()) == 3
    player.solve()
    player.open(f"{server.url}?mode=solo&practice=0&twist=spare")
    expect(page.get_by_role("main").get_by_text("Spare tile")).to_be_visible()
    expect(page.locator(".example")).to_have_count(0)


def test_a_race_without_flipping(player, server, page):
    player.open(f"{server.url}?mode=table&players=A,B&level=kids&seconds=0&twist=one-side&seed=1")
    player.advance()
    expect(page.locator("[data-flip]")).to_have_count(0)
    for seat in player.seats():
        player.solve(seat)
    player.wait_for("waiting")
    assert min(player.scores().values()) > 0


def test_grow_keeps_the_tiles_where_they_lie_also_over_a_reload(player, server, page):
    player.open(f"{server.url}?mode=solo&grow=kids&seed=1")
    player.advance()
    player.solve()
    for _ in range(2):
        player.advance()
        assert [player.state(name) for name in player.tiles()] == ["placed", "placed", "waiting"]
        page.reload()
    player.advance()
    for name in ("Pause", "Finish now"):
        player.press(name)
    expect(page.get_by_role("heading", name="2 tiles")).to_be_visible()
    player.wait_for_a_recorded_run()


def test_a_hint_says_why_then_which_then_where(player, server, page):
    seat, bulb = page.locator("[data-seat]"), page.locator("[data-action=hint]")
    player.open(f"{server.url}?mode=solo&puzzle=O4-I2_xxxx.xxoo")
    player.advance()
    cells = sorted(player.cells(), key=lambda at: (round(at.y), at.x))
    player.place("I2", cells[1:3])
    bulb.tap()
    expect(seat).to_have_attribute("data-reason", "bare")
    expect(page.locator("[data-cell][data-marked]")).to_have_count(3)
    expect(page.get_by_role("log")).to_contain_text("row 1: 1; row 2: 1, 2")
    expect(page.locator(".hinted, .hint")).to_have_count(0)
    bulb.tap()
    expect(page.locator(".hinted")).to_have_attribute("data-tile", "I2")
    expect(page.locator(".hint")).to_have_count(0)
    bulb.tap()
    expect(page.locator(".hint")).to_have_count(1)
    player.lay("I2", player.plan()["I2"])
    expect(seat).not_to_have_attribute("data-reason", "bare")
    bulb.tap()
    expect(page.locator("[data-marked]")).to_have_attribute("data-tile", "O4")


def test_the_maker_pages_through_the_solutions_of_a_twisted_puzzle(player, server, page):
    player.open(f"{server.url}#maker")
    page.get_by_role("textbox").fill("twist: spare\ntiles: O T4 I2\n###\n###")
    player.press("Put it on the grid")
    expect(page.get_by_role("radio", name="Spare tile")).to_be_checked()
    first = page.locator(".findings .solution").inner_html()
    player.press("Next solution")
    expect(page.get_by_text("Solution 2 of 2")).to_be_visible()
    assert page.locator(".findings .solution").inner_html() != first
    page.get_by_role("radio", name="Normal rules").tap()
    expect(page.locator(".findings")).to_contain_text("Its tiles cover 10 cells")
