"""The browser's own quota and files. web/tests/app has the flows of saving and importing."""

from playwright.sync_api import expect

from imports import BACKUPS


def test_full_storage_is_in_sight_for_as_long_as_nothing_is_saved(player, server, page):
    page.goto(f"{server.url}icon.svg")
    page.evaluate("""() => {
      for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
      }
    }""")
    neighbours = page.evaluate("localStorage.length")
    player.open(f"{server.url}?mode=solo&level=kids")
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    player.advance()
    player.solve()
    player.wait_for("solving")  # a new deal, which once cleared the warning
    assert player.scores() == {1: 1}
    expect(page.get_by_role("alert")).to_contain_text("not being saved")
    assert page.evaluate("localStorage.length") == neighbours

    page.evaluate("localStorage.removeItem(0)")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.reload()
    player.wait_for("waiting")
    assert player.scores() == {1: 1}


def test_a_backup_that_an_editor_has_saved_as_utf_16_is_read(player, server, page):
    player.open(f"{server.url}#settings")
    data = BACKUPS[9].encode("utf-16")
    page.get_by_label("Import a file").set_input_files(
        {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    )
    player.press("Import now")
    expect(page.get_by_role("alert")).to_contain_text("Imported: Mia, Өлзий, Rabbit")
