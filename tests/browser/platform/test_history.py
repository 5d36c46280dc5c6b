"""Every page and game has an address, and Back goes up one step."""

from playwright.sync_api import expect


def test_pages_have_addresses_and_back_goes_up_and_then_out(player, server, page):
    page.goto(f"{server.url}icon.svg")
    player.open(f"{server.url}?lang=en#rules")
    page.get_by_role("button", name="Show me").tap()
    page.locator(".hand").wait_for()
    expect(page).to_have_url(f"{server.url}?lang=en#lesson")
    page.go_back()
    expect(page.locator(".rules").first).to_be_visible()
    page.get_by_role("button", name="Back").tap()
    expect(page).to_have_url(f"{server.url}?lang=en")
    page.go_forward()
    expect(page.locator(".rules").first).to_be_visible()
    page.go_back()
    player.press("More")
    page.reload()
    expect(page.get_by_role("heading", name="More")).to_be_visible()
    for address in (f"{server.url}?lang=en", f"{server.url}icon.svg"):
        page.go_back()
        expect(page).to_have_url(address)


def test_back_pauses_a_linked_game_and_then_leads_to_the_menu(player, server, page):
    link = f"{server.url}?mode=hotseat&level=kids"
    player.open(link)
    for _ in range(2):
        player.advance()
        page.go_back()
        expect(page.get_by_role("heading", name="Paused")).to_be_visible()
        expect(page).to_have_url(link)
    for key, phase in [("p", "solving"), ("Escape", "waiting"), ("Escape", "solving")]:
        page.keyboard.press(key)
        player.wait_for(phase)
    for phase in ("waiting", "menu"):
        page.go_back()
        player.wait_for(phase)
    expect(page).to_have_url(server.url)
    page.get_by_role("button", name="Continue").tap()
    player.wait_for("waiting")

    address = page.url
    page.goto(f"{server.url}icon.svg")
    player.open(address)
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()


def test_an_embed_leaves_its_hosts_history_alone_and_leads_back_to_its_game(server, page):
    page.goto(f"{server.url}embed.html")
    frame, before = page.frame_locator("ubongo-game iframe"), page.evaluate("history.length")
    frame.get_by_role("button", name="Roll").tap(timeout=60_000)
    for name in ("Pause", "Menu", "More", "Back", "Back to this page’s game"):
        frame.get_by_role("button", name=name, exact=True).first.tap()
    expect(frame.get_by_role("heading", name="Paused")).to_be_visible()
    assert (page.evaluate("history.length"), page.url) == (before, f"{server.url}embed.html")
