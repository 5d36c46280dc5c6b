"""The offline copy under a bare page, built twice: every way that it can go wrong."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tooling.site import build_site

pytestmark = [
    pytest.mark.browser_context_args(service_workers="allow"),
    pytest.mark.xdist_group("copy"),
]

COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"
CACHED = """async () => {
  const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  return (await Promise.all(all.map((cache) => cache.keys()))).flat().map(({ url }) => url);
}"""
SPOIL = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const request of await cache.keys()) {
    if (request.url.endsWith(".wasm")) await cache.delete(request);
    if (request.url.includes("/late-")) await cache.put(request, new Response("damaged"));
  }
}"""
COUNT_FAILED_INSTALLS = """
window.failedInstalls = 0;
const { register } = ServiceWorkerContainer.prototype;
ServiceWorkerContainer.prototype.register = async function (address) {
  const registration = await register.call(this, address);
  const watch = () => registration.installing?.addEventListener("statechange", count);
  registration.addEventListener("updatefound", watch);
  watch();
  return registration;
};
const count = ({ target }) => target.state === "redundant" && failedInstalls++;"""


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    def build(edition):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("VITE_EDITION", edition)
            return build_site(tmp_path_factory.mktemp(edition), Path(__file__).with_name("page"))

    return {edition: build(edition) for edition in ("old", "new")}


@pytest.fixture
def site(editions):
    return editions["old"]


def shows(page, name, value):
    expect(page.locator("html")).to_have_attribute(f"data-{name}", value)


def visit(page, address):
    page.goto(address)
    page.evaluate("offline.start(), offline.start()")
    shows(page, "offline", "ready")


def update(page):
    shows(page, "update", "true")
    with page.expect_event("load"):
        page.evaluate("setTimeout(() => offline.update())")
    page.evaluate("offline.start()")
    shows(page, "offline", "ready")


def devtools(page, *commands):
    session = page.context.new_cdp_session(page)
    for command in commands:
        session.send(command)


def cut_off(page, server):
    server.stop()
    devtools(page, "Network.clearBrowserCache")


def test_any_query_and_any_late_file_is_answered(page, server):
    visit(page, server.url)
    cut_off(page, server)
    for address in ("", "?", "?a=b&c=%2F/#d", "index.html?mode=solo"):
        visit(page, server.url + address)
        assert page.evaluate("lateEdition()") == "old"


@pytest.mark.parametrize("fault", ["drop", "damage"])
def test_a_first_load_that_fails_installs_nothing_and_the_next_recovers(page, server, fault):
    getattr(server, fault)("*.wasm")
    page.add_init_script(COUNT_FAILED_INSTALLS)
    page.goto(server.url)
    page.evaluate("offline.start()")
    page.wait_for_function("() => failedInstalls > 0")
    assert page.evaluate("[offline.ready, navigator.serviceWorker.controller]") == [False, None]
    assert [url for url in page.evaluate(CACHED) if url.endswith(".wasm")] == []

    server.mend()  # the HTTP cache still holds the bad answer
    visit(page, server.url)


def test_lost_and_damaged_files_are_noticed_and_repaired(page, server):
    visit(page, server.url)
    page.evaluate(SPOIL)
    cut_off(page, server)
    page.evaluate(COME_BACK)
    shows(page, "offline", "no")

    server.start()
    page.evaluate("dispatchEvent(new Event('online'))")
    shows(page, "offline", "ready")
    cut_off(page, server)
    assert page.evaluate("lateEdition()") == "old"


def test_a_damaged_copy_is_never_served(page, server):
    visit(page, server.url)
    page.evaluate(SPOIL)
    assert page.evaluate("lateEdition()") == "old"


def test_a_half_published_release_is_not_installed(page, server, editions, tmp_path):
    page.add_init_script(COUNT_FAILED_INSTALLS)
    visit(page, server.url)
    server.folder = shutil.copytree(editions["new"], tmp_path / "mixed")
    shutil.copy(editions["old"] / "index.html", server.folder)
    page.evaluate(COME_BACK)
    page.wait_for_function("() => failedInstalls > 0")
    assert page.evaluate("[offline.ready, offline.updateWaiting]") == [True, False]

    server.folder = editions["new"]
    page.evaluate(COME_BACK)
    update(page)
    shows(page, "edition", "new")


def test_another_tab_keeps_its_release_until_it_switches_too(context, page, server, editions):
    visit(page, server.url)
    other = context.new_page()
    visit(other, server.url)
    server.folder = editions["new"]
    page.evaluate(COME_BACK)
    update(page)
    shows(page, "edition", "new")

    cut_off(page, server)
    devtools(page, "ServiceWorker.enable", "ServiceWorker.stopAllWorkers")
    shows(other, "edition", "old")
    assert other.evaluate("lateEdition()") == "old"
    assert page.evaluate("lateEdition()") == "new"

    page.close()
    update(other)
    shows(other, "edition", "new")
    assert len(other.evaluate("caches.keys()")) == 1


def test_sites_on_one_origin_leave_each_others_caches_alone(page, server, editions, tmp_path):
    server.folder = shutil.copytree(editions["old"], tmp_path / "outer")
    shutil.copytree(editions["old"], server.folder / "inner")
    visit(page, f"{server.url}inner/")
    page.evaluate("caches.open('ubongo-by-someone-else')")
    others = set(page.evaluate("caches.keys()"))
    visit(page, server.url)
    (old,) = set(page.evaluate("caches.keys()")) - others

    server.folder = editions["new"]
    page.evaluate(COME_BACK)
    update(page)
    names = set(page.evaluate("caches.keys()"))
    assert others < names
    assert old not in names


@pytest.mark.parametrize(("agent", "asks"), [("Safari/605", 1), ("Firefox/140", 0)])
def test_lasting_storage_is_asked_for_where_no_prompt_shows(page, server, agent, asks):
    page.add_init_script(f"""
      Object.defineProperty(navigator, "userAgent", {{ value: "{agent}" }});
      window.asks = 0;
      navigator.storage.persist = async () => asks++;""")
    visit(page, server.url)
    assert page.evaluate("asks") == asks


@pytest.mark.parametrize(
    "lack",
    [
        "delete Navigator.prototype.serviceWorker",
        "Object.defineProperty(navigator, 'serviceWorker', { get() { throw new Error('no') } })",
        "navigator.serviceWorker.register = () => Promise.reject(new Error('no'))",
    ],
)
def test_without_service_workers_nothing_complains(page, server, complaints, lack):
    page.add_init_script(lack)
    page.goto(server.url)
    page.evaluate("offline.start()")
    page.evaluate(COME_BACK)
    assert page.evaluate("lateEdition()") == "old"
    assert (page.evaluate("offline.ready"), complaints) == (False, [])
