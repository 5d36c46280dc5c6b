"""What a player sees when the game cannot load."""

import pytest
from playwright.sync_api import expect


@pytest.mark.loads
@pytest.mark.parametrize(("fault", "words"), [("drop", "not be loaded"), ("damage", "damaged")])
def test_a_bad_runtime_file_gets_a_message_and_a_retry(player, server, page, fault, words):
    getattr(server, fault)("runtime/*")
    page.goto(f"{server.url}?mode=solo")
    expect(page.get_by_role("alert")).to_contain_text(words, timeout=30_000)
    server.mend()
    page.get_by_role("button", name="Try again").tap()
    assert player.advance() == "solving"


def test_a_missing_script_leaves_a_message(server, page):
    server.drop("assets/*.js")
    page.goto(server.url)
    expect(page.locator("#fallback")).to_have_css("opacity", "1", timeout=15_000)
    expect(page.get_by_role("link", name="try again")).to_be_visible()


def test_the_policy_bars_other_origins(server, page, complaints):
    page.goto(server.url)
    elsewhere = server.url.replace("127.0.0.1", "localhost")
    attempt = """(address) => new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
      fetch(address, { mode: "no-cors" }).then(() => resolve("fetched"), () => {});
    })"""
    assert page.evaluate(attempt, elsewhere) == "connect-src"
    page.close()
    complaints.clear()
