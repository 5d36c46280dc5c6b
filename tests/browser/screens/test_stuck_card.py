"""An owner of the real game gets help on a phone. web/tests/app/box-card.test.ts has the flows."""

import pytest
from playwright.sync_api import expect

from harness.card_tours import BLOCK_OUTLINE, BLOCKS
from harness.maker import stroke

SMALL_PHONE = {"width": 375, "height": 553}
SCROLLS = "(page) => page.scrollHeight > page.clientHeight"


@pytest.mark.browser_context_args(viewport=SMALL_PHONE)
def test_a_card_takes_one_stroke_and_five_taps_and_leads_to_its_answer(player, server, page):
    player.open(server.url)
    for name in ("My box", "Ubongo 3D", "Stuck on a card?"):
        player.press(name)
    easel = page.locator(".grid")
    empty = easel.bounding_box()
    stroke(player, *BLOCK_OUTLINE)
    for name in BLOCKS:
        player.press(f"block {name}")
    expect(page.locator(".area-tally")).to_have_text("18 cubes = 18 picked")
    assert easel.bounding_box() == empty, "The easel must not move from under the finger."
    assert not page.eval_on_selector(".page", SCROLLS)

    assert player.button("block BA4").bounding_box()["width"] > SMALL_PHONE["width"] / 5

    for name in ("Help us", "Hint"):
        player.press(name)
    answer_button = player.button("Answer").bounding_box()
    while page.get_by_role("button", name="Another hint").count():
        player.press("Another hint")
        assert player.button("Answer").bounding_box() == answer_button

    for name in ("Answer", *["Next block"] * 3):
        player.press(name)
    expect(page.get_by_role("heading")).to_have_text("Block 4 of 4")
    assert page.locator(".card-picture").bounding_box()["height"] > SMALL_PHONE["height"] * 0.6
    assert not page.eval_on_selector(".page", SCROLLS)

    player.press("New sets")
    page.locator(".set-list button").last.tap()
    expect(page.get_by_role("heading")).to_have_text("A new set")
    player.back()
    expect(page.locator(".set-list [aria-current=true]")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Back").last).to_be_in_viewport()
