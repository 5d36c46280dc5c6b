"""Later visits restore the engine from a snapshot, which is never more than a short cut."""

import pytest
from playwright.sync_api import expect

from harness.player import ENGINE_HAS_ANSWERED, Player, shape_of
from harness.snapshots import NOTE_PURPOSES, SHORT_OF_MEMORY, STANDING, wait_for_snapshot

pytestmark = pytest.mark.browser_context_args(service_workers="allow")

WITH_STORED = f"""async (change) => {{
  const {{ cacheName, address }} = ({STANDING})().made;
  const cache = await caches.open(cacheName);
  const sound = await cache.match(address);
  await (await caches.open("the test's")).put("./sound", sound.clone());
  const [bytes, headers] = [await sound.bytes(), new Headers(sound.headers)];
  if (change === "damaged") bytes[9_000_000] ^= 1;
  if (change === "another browser's") headers.set("Made-By", "another");
  if (change === "missing") await cache.delete(address);
  else await cache.put(address, new Response(bytes, {{ headers }}));
}}"""
PUT_BACK = """async (standing) => {
  const { cacheName, address } = standing.made;
  await (await caches.open(cacheName)).put(address, await caches.match("./sound"));
  localStorage["ubongo:/ubongo/:snapshot"] = JSON.stringify(standing);
}"""
FAIL_FIRST_REQUEST = """window.intercept = (worker, { type }, purpose) => {
  if (type !== "ask" || purpose !== "restore") return false;
  queueMicrotask(() => worker.onmessage({ data: { type: "raised", traceback: "broken" } }));
  return true;
}"""
# The work never ends, and the tab goes without a farewell, as a killed one does.
DIE_AT = """{
  window.intercept = (_worker, _message, purpose) => purpose === "PURPOSE";
  addEventListener("pagehide", (event) => event.stopImmediatePropagation(), { capture: true });
}"""
LOSE_A_FILE = f"""async () =>
  (await caches.open(({STANDING})().made.cacheName)).delete("./licences.txt")"""
MAKING_HAS_ENDED = """() => new Promise((done) =>
  workers[1].addEventListener("message", ({ data }) => data.type !== "progress" && done()))"""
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


def leave_room_for_the_copy_alone(page, server):
    quota = {"origin": server.origin, "quotaSize": 25_000_000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)


def test_later_visits_and_a_recovery_restore_it(player, page, server):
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
    leave_room_for_the_copy_alone(page, server)
    page.evaluate(LOSE_A_FILE)
    page.evaluate("dispatchEvent(new Event('online'))")
    page.evaluate("async () => { while (!(await caches.match('./licences.txt'))); }")
    assert not page.evaluate(SNAPSHOTS)


def test_whatever_goes_wrong_ends_in_the_usual_start(player, page, server, context):
    def visit(script=""):
        tab = context.new_page()
        tab.add_init_script(script)
        tab.goto(f"{server.url}?mode=solo&practice=0")
        return tab

    def standing_after(tab):
        """Puts the sound snapshot back."""
        found = tab.evaluate(STANDING)
        tab.close()
        page.evaluate(PUT_BACK, sound)
        return found

    player.open(server.url)
    wait_for_snapshot(page)
    sound = page.evaluate(STANDING)
    page.goto(f"{server.url}icon.svg")
    for fault in ("damaged", "another browser's", "missing", "first request"):
        page.evaluate(WITH_STORED, fault)
        tab = visit(FAIL_FIRST_REQUEST if fault == "first request" else "")
        assert Player(tab).advance() == "solving"
        assert purposes(tab)[:2] == ["restore", "boot"], fault
        expect(tab.get_by_role("alert")).to_have_count(0)
        assert "made" not in standing_after(tab)

    for _ in range(2):
        tab = visit(DIE_AT.replace("PURPOSE", "restore"))
        tab.wait_for_function("() => purposes.length")
        assert purposes(tab) == ["restore"]
        tab.close()
    player.set_the_date(0)
    player.open(server.url)
    idle_for_a_while(page)
    assert purposes(page) == ["boot"]
    assert not page.evaluate(SNAPSHOTS)


def test_none_is_made_where_it_could_do_harm(player, page, server):
    player.set_the_date(0)
    page.add_init_script(f"if (location.search) {SHORT_OF_MEMORY}")
    player.open(f"{server.url}?small")
    idle_for_a_while(page)
    assert purposes(page) == ["boot"]

    leave_room_for_the_copy_alone(page, server)
    player.open(server.url)
    page.wait_for_function("() => purposes.includes('make')")
    page.evaluate(MAKING_HAS_ENDED)
    page.evaluate(ENGINE_HAS_ANSWERED)
    idle_for_a_while(page)
    assert (purposes(page), page.evaluate(SNAPSHOTS)) == (["boot", "make"], False)

    page.add_init_script(DIE_AT.replace("PURPOSE", "make"))
    for expected in (["boot", "make"], ["boot"]):
        player.open(server.url)
        idle_for_a_while(page)
        assert purposes(page) == expected
