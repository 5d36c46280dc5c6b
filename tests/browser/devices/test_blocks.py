"""A guest's page fetches the code for blocks by itself. web/tests/devices has the rules."""

from harness.blocks import BlockPlayer
from harness.party import fill, start_round


def test_a_guest_is_offered_the_lesson_on_blocks_and_wins_a_round(party):
    host, phone = party("Ada,Ben", "&grid=blocks&contest=duel")
    guest = BlockPlayer(phone.page, phone.fingers)
    guest.press("Show me")
    guest.wait_for("solving")
    assert guest.tiles() == ["BL4", "BP5", "BV3", "BI2"]
    guest.press("Skip")
    start_round(host, guest)
    fill(guest)
    guest.page.locator(".showdown [data-solution]").wait_for()
    assert guest.scores() == {1: 0, 2: 1}
