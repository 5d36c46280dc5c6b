from playwright.sync_api import expect


def test_pasted_blocks_are_explained_and_can_be_played(player, page, server):
    player.open(f"{server.url}#maker")
    field, understood = page.get_by_label("Paste or type"), page.locator(".understood")
    field.fill("grid: blocks\nlayers: 1\ntiles: BI2\n##")
    expect(understood).to_contain_text("you can only draw flat puzzles here")
    expect(understood).to_contain_text("two layers high, and this puzzle has 1")
    expect(understood.get_by_role("button")).to_have_count(0)

    field.fill("grid: blocks\ntiles: BQ5 BV3\n##\n##")
    player.press("Play it")
    page.locator(".solo").wait_for()
    player.advance()
    assert sorted(player.tiles()) == ["BQ5", "BV3"]
