"""A teacher's second device, a pasted list, paper, and what a long school year leaves behind."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from classes import class_run
from harness.codes import paste_lines, type_code
from ubongo.game.solo.forms.classroom import Classroom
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


def results(codes, version=1):
    return json.dumps({"format": version, "day": "2031-04-05", "codes": codes})


def test_a_pasted_list_on_a_second_device(player, page, server):
    earlier = (Classroom.chosen("kids", 3, str(number)).text for number in range(70))
    player.store(server.url, {f"results:{game}": results(["Anna"]) for game in earlier})
    player.open(f"{server.url}#class")
    expect(page.locator(".recent li")).to_have_count(70)
    type_code(page, "765-d8u.")
    expect(page.locator(".typed")).to_have_text("765-D8U")

    run = class_run(GAME, "sxshs")
    *codes, zoe = (write_result(run, name) for name in sorted(NAMES, key="Zoe".__eq__))
    mistyped = zoe.replace("Zoe", "Zeo")
    paste_lines(page, ["Results of 4b", mistyped, *reversed(codes)])
    expect(page.locator(".refused bdi")).to_have_text(["Results of 4b", mistyped])
    player.press("Correct Zeo")
    expect(page.locator("[data-reply]")).to_have_value(mistyped)
    type_code(page, zoe)
    expect(page.locator(".refused bdi")).to_have_text(["Results of 4b"])
    expect(page.locator("tbody th")).to_have_text(NAMES)
    with page.expect_download() as download:
        player.press("Export as CSV")
    exported = Path(download.value.path()).read_text(encoding="utf-8")
    assert re.findall(r'\n"(.*?)"', exported) == NAMES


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


def test_the_teacher_is_told_of_work_from_a_newer_release(player, page, server):
    chosen = json.dumps({"format": 1, "chance": "x", "given": GAME})
    player.store(server.url, {"class": chosen, f"results:{GAME}": results([], version=2)})
    player.open(f"{server.url}#class")
    expect(page.get_by_role("note")).to_contain_text("These results were stored by a newer")
    page.evaluate("""for (const key of ["class", "draft"])
      localStorage.setItem(`ubongo:/ubongo/:${key}`, '{"format":4}')""")
    for name, words in [("maker", "Your puzzles were"), ("projector", "Your class game was")]:
        page.goto(f"{server.url}#{name}")
        expect(page.get_by_role("note")).to_contain_text(f"{words} stored by a newer")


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
