"""Later visits restore the engine from a snapshot, which is never more than a short cut.

web/tests/platform/snapshots.test.ts has the rules for when to make and to trust a snapshot, and
web/tests/engine/snapshot.test.ts has the reasons for which the worker refuses one.
"""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from harness.player import shape_of
from harness.snapshots import NOTE_PURPOSES, STANDING, wait_for_snapshot

pytestmark = pytest.mark.browser_context_args(service_workers="allow")

# Returns a function that puts a damaged copy of the present snapshot into the cache.
PREPARE_DAMAGE = f"""async () => {{
  const {{ cacheName, address }} = ({STANDING})().made;
  const cache = await caches.open(cacheName);
  const sound = await cache.match(address);
  const bytes = await sound.bytes();
  bytes[9_000_000] ^= 1;
  return () => cache.put(address, new Response(bytes, {{ headers: sound.headers }}));
}}"""
MAKE_NO_MORE = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.type !== "make-snapshot") post.call(this, message);
  };
}"""
LOSE_A_FILE = f"""async () =>
  (await caches.open(({STANDING})().made.cacheName)).delete("./licences.txt")"""
SNAPSHOTS = "async () => Boolean(await caches.match('./spare'))"


@pytest.fixture(autouse=True)
def _purposes(context):
    context.add_init_script(NOTE_PURPOSES)


def purposes(page):
    return page.evaluate("purposes")


def idle_for_a_while(page):
    """On a false clock."""
    page.wait_for_selector("html[data-offline=ready]", state="attached")
    page.clock.run_for(3000)


@contextmanager
def room_for_the_copy_alone(page, server):
    devtools = page.context.new_cdp_session(page)
    site = {"origin": server.origin}
    devtools.send("Storage.overrideQuotaForOrigin", site | {"quotaSize": 25_000_000})
    yield
    devtools.send("Storage.overrideQuotaForOrigin", site)


def test_a_snapshot_is_made_restored_dropped_for_room_and_refused_if_damaged(player, page, server):
    """One test does all this, because making a snapshot takes several seconds."""
    player.set_the_date(0)
    server.stall("sw.js")  # until the clock runs
    player.open(f"{server.url}?mode=solo&practice=3")
    player.advance()
    server.mend()
    idle_for_a_while(page)
    assert purposes(page) == ["boot"]
    player.press("Pause")
    wait_for_snapshot(page)
    server.stop()

    deals = set()
    for minutes in (5, 10):
        player.open(f"{server.url}?mode=solo&minutes={minutes}&level=expert")
        player.advance()
        deals.add((shape_of(player.cells()), *player.tiles()))
        assert purposes(page) == ["restore"]
    assert len(deals) == 2

    name, target = next(iter(player.plan().items()))
    player.place(name, target)
    page.evaluate("workers[0].onerror(new Event('error'))")
    player.wait_for("waiting")
    player.advance()
    assert player.state(name) == "placed"
    assert purposes(page)[:2] == ["restore", "restore"]

    player.open(f"{server.url}#print")  # whose code a usual start imports late
    page.locator(".previews svg").first.wait_for()
    assert page.evaluate(STANDING)["faults"] == 0

    server.start()
    store_damaged_snapshot = page.evaluate_handle(PREPARE_DAMAGE)
    with room_for_the_copy_alone(page, server):
        page.evaluate(LOSE_A_FILE)
        page.evaluate("dispatchEvent(new Event('online'))")
        page.evaluate("async () => { while (!(await caches.match('./licences.txt'))); }")
    assert not page.evaluate(SNAPSHOTS)

    store_damaged_snapshot.evaluate("(store) => store()")
    page.add_init_script(MAKE_NO_MORE)  # or a new snapshot may replace the damaged one at any time
    player.open(f"{server.url}?mode=solo&practice=0")
    assert player.advance() == "solving"
    assert purposes(page) == ["restore", "boot"]
    expect(page.get_by_role("alert")).to_have_count(0)
    assert "made" not in page.evaluate(STANDING)
    assert not page.evaluate(SNAPSHOTS)
