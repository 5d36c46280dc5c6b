"""Export, and an import with its preview."""

import json

from playwright.sync_api import expect

from imports import BACKUPS

STORED = "() => Object.entries(localStorage).filter(([key]) => !key.endsWith(':snapshot')).sort()"
# Leaves 300 characters of the browser's real quota: room for a person, and not for a family.
FILL_STORAGE = """() => {
  for (let size = 1 << 23; size; size >>= 1) {
    try { localStorage.setItem("other", (localStorage.other ?? "") + "x".repeat(size)); } catch {}
  }
  localStorage.setItem("other", localStorage.other.slice(300));
}"""


def offer(page, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    page.get_by_label("Import a file").set_input_files(file)


def test_a_backup_goes_in_and_comes_out_whole_and_a_bad_one_changes_nothing(player, server, page):
    def exported():
        with page.expect_download() as download:
            player.press("Export to a file")
        return json.loads(download.value.path().read_bytes())

    text = BACKUPS[9]
    player.open(f"{server.url}#settings")
    before = exported()
    for bad, cause in [(text.replace("owl", "dragon"), "damaged"), ("photo", "not a backup")]:
        offer(page, bad.encode())
        expect(page.get_by_role("alert")).to_contain_text(cause)
    assert exported() == before
    for told in ("Imported: Mia, Өлзий, Rabbit, 2 puzzles for the maker,", "Nothing new"):
        offer(page, text.replace("\n", "\r\n").encode("utf-16"))
        player.press("Import now")
        expect(page.get_by_role("alert")).to_contain_text(told)
        player.press("Close")
    after, original = exported(), json.loads(text)
    assert list(after["people"].values()) == list(original["people"].values())
    assert (after["format"], after["teaching"]) == (9, original["teaching"])
    assert [game["label"]["stage"] for game in after["games"]] == [4]
    player.press("Back")
    expect(player.button("Өлзий")).to_have_attribute("aria-pressed", "true")
    expect(player.button("5 Rounds")).to_have_accessible_name(
        "5 Rounds · Race · Mia, Өлзий, Lightning · Triangles · Mixed rules"
    )


def test_an_import_asks_first_can_be_corrected_and_stores_all_or_nothing(player, server, page):
    player.open(f"{server.url}#profile")
    page.get_by_label("Name, if you like").fill("Mia")
    for name in ("Done", "More"):
        player.press(name)
    before, file = page.evaluate(STORED), BACKUPS[3].encode()
    for leave in (player.back, page.reload):
        offer(page, file)
        expect(page.get_by_role("listitem").first).to_contain_text("Is that the same person?")
        leave()
        expect(page.get_by_label("Import a file")).to_be_attached()
        assert page.evaluate(STORED) == before
    offer(page, file)
    for name in ("Yes", "Rabbit", "Not imported"):
        player.press(name)
    page.evaluate(FILL_STORAGE)
    player.press("Import now")
    expect(page.get_by_role("alert")).to_contain_text("Nothing was imported")
    page.evaluate("() => localStorage.removeItem('other')")
    assert page.evaluate(STORED) == before
    player.press("Import now")
    expect(page.get_by_role("alert")).to_contain_text("Imported: Mia, Өлзий.")
    player.press("Back")
    expect(page.locator(".member")).to_have_text(["Mia", "Өлзий"])


def test_an_import_replaces_no_name(player, server, page):
    player.open(f"{server.url}#profile")
    page.get_by_label("Name, if you like").fill("Papa")
    for name in ("Done", "More"):
        player.press(name)
    offer(page, BACKUPS[1].encode())
    expect(player.button("Өлзий")).to_contain_text("New, other animal")
    player.press("Import now")
    expect(page.get_by_role("alert")).to_contain_text("Imported: Өлзий.")
    player.press("Back")
    expect(page.locator(".member")).to_have_text(["Papa", "Өлзий"])
    for name in ("Өлзий", "Өлзий:"):
        player.press(name)
    expect(page.locator(".chart circle")).to_have_count(5)
