"""The table of results on a phone, on paper and by keyboard."""

import json
import re

from playwright.sync_api import expect

from classes import class_run
from ubongo.teaching.results import write_result

GAME = "765D8U"
NAMES = ["Ärmin", "ben", "Maximiliane-Friederike", "Zoe", "Мөнхбаатарын Өлзий", "علی نوری"]
CHOPPED_WORDS = """(box) => {
  const [walker, range, found] = [document.createTreeWalker(box, 4), new Range(), []];
  while (walker.nextNode())
    for (const { 0: word, index } of walker.currentNode.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ y }) => y)).size > 1) found.push(word);
    }
  return found;
}"""


def results(codes):
    return json.dumps({"format": 1, "day": "2031-04-05", "codes": codes})


def test_a_table_is_whole_on_a_phone_and_on_paper(player, page, server):
    run = class_run(GAME, "sxxhs")
    names = NAMES + [f"Pupil {number}" for number in range(54)]
    codes = [write_result(run, name) for name in names]
    chosen = json.dumps({"format": 1, "chance": "x", "given": GAME})
    player.store(server.url, {"class": chosen, f"results:{GAME}": results(codes)})
    for language in ("de", "mn"):
        player.open(f"{server.url}?lang={language}#class")
        expect(page.locator(".hardest svg")).to_have_count(3)
        for width in (320, 360):
            player.resize(width, 640)
            assert page.locator(".results").evaluate(CHOPPED_WORDS) == []
    assert len(re.findall(rb"/MediaBox", page.pdf(format="A4"))) in (2, 3)
    page.emulate_media(media="print")
    expect(page.locator(".qr")).to_be_hidden()
    bottom = page.locator(".hardest").evaluate("(list) => list.getBoundingClientRect().bottom")
    assert bottom <= page.evaluate("document.documentElement.scrollHeight")
    expect(page.get_by_text("765-D8U").filter(visible=True)).to_have_count(1)
    expect(page.get_by_role("button")).to_have_count(0)


def test_the_focus_stays_among_the_results_after_a_deletion(player, page, server):
    run = class_run(GAME, "sssss")
    codes = [write_result(run, name) for name in ("Anna", "Ben", "Cem")]
    chosen = json.dumps({"format": 1, "chance": "x", "given": GAME})
    player.store(server.url, {"class": chosen, f"results:{GAME}": results(codes)})
    player.open(f"{server.url}#class")

    def delete(button, *keys_to_confirm):
        player.button(button).press("Enter")
        for key in (*keys_to_confirm, "Enter"):
            page.keyboard.press(key)

    delete("Remove Cem", "Tab", "Tab")
    expect(player.button("Remove Ben")).to_be_focused()
    delete("Delete all results", "Tab")
    expect(page.locator("table")).to_have_count(0)
    expect(page.locator(".results :focus")).to_have_count(1)
