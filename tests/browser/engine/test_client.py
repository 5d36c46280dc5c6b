"""The engine's client on a bare page: loading, every way that can fail, and a worker's death."""

import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from harness.server import STALLED_PIECES
from tooling import ROOT
from tooling.site import build_site

pytestmark = pytest.mark.xdist_group("bare")

RUNTIME_FILES = ["*.mjs", "*.asm.js", "*.wasm", "stdlib-*", "*.whl", "bytecode-*"]
HELLO = "engine.ask({ op: 'hello' })"
OUTCOME = ".then(() => 'answered', (error) => error.name)"
KEEP_WORKERS = """
window.workers = [];
window.Worker = class extends Worker {
  constructor(...details) { super(...details); workers.push(this); }
};"""


@pytest.fixture(scope="session")
def bare_site(tmp_path_factory):
    return build_site(tmp_path_factory.mktemp("bare"), ROOT / "tests/browser/engine/page")


@pytest.fixture
def site(bare_site):
    return bare_site


def wait_for(page, status):
    expect(page.locator("html")).to_have_attribute("data-status", status, timeout=60_000)


def load(page, server):
    """The page's timers run only when a test runs them."""
    page.add_init_script(KEEP_WORKERS)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(server.url)


def test_loads_with_true_progress_and_each_file_once(page, server):
    load(page, server)
    requests = "[{ op: 'hello' }, { op: 'first' }, { op: 'second' }]"
    replies = page.evaluate(f"Promise.all({requests}.map((each) => engine.ask(each)))")

    assert [reply.get("problem", {}).get("value") for reply in replies] == [None, "first", "second"]
    *loading, last = page.evaluate("statuses")
    progress = [status["progress"] for status in loading]
    assert last == {"state": "ready"}
    assert progress == sorted(progress)
    assert (progress[0], progress[-1]) == (0, 1)
    assert len(set(progress)) > 5
    assert set(Counter(served.path for served in server.log).values()) == {1}


@pytest.mark.parametrize("fault", ["drop", "damage"])
def test_retry_gets_past_a_bad_cached_worker_script(page, server, fault):
    """screens/test_failure.py does the same for the runtime's files."""
    getattr(server, fault)("*/worker-*.js")
    load(page, server)
    page.evaluate(f"void (window.early = {HELLO})")
    wait_for(page, "download")

    server.mend()
    page.evaluate("engine.start()")
    wait_for(page, "ready")
    assert page.evaluate("early") == {}


def test_the_damage_test_covers_every_runtime_file(site):
    damaged = [file for pattern in RUNTIME_FILES for file in site.glob(f"runtime/*/{pattern}")]
    assert sorted(damaged) == sorted(site.glob("runtime/*/*"))


@pytest.mark.parametrize("pattern", RUNTIME_FILES)
def test_damage_to_any_file_is_noticed(page, server, pattern):
    server.damage(f"runtime/*/{pattern}")
    load(page, server)
    wait_for(page, "damaged")


@pytest.mark.parametrize("pattern", ["*/worker-*.js", "runtime/*"])
def test_a_stalled_download_fails(page, server, pattern):
    server.stall(pattern)
    load(page, server)
    page.clock.run_for(45_000)
    wait_for(page, "stalled")


def test_a_slow_download_does_not_fail(page, server):
    server.stall("*.wasm")
    load(page, server)
    for _ in range(STALLED_PIECES - 1):
        before = page.get_attribute("html", "data-progress")
        server.trickle()
        expect(page.locator("html")).not_to_have_attribute("data-progress", before)
        page.clock.run_for(5_000)
    server.mend()
    wait_for(page, "ready")


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebAssembly",
        "delete window.DecompressionStream",
        "WebAssembly.validate = () => false",
        "window.Worker = class { terminate() {} }",
    ],
)
def test_an_old_browser_is_told_before_any_download(page, server, lack):
    page.add_init_script(lack)
    page.goto(server.url)
    wait_for(page, "old-browser")
    assert not [served for served in server.log if served.path.startswith("runtime/")]


def test_a_killed_worker_is_replaced(page, server):
    """web/tests/engine has the rules for when to give up."""
    load(page, server)
    wait_for(page, "ready")
    page.evaluate(f"workers[0].terminate(); void (window.lost = {HELLO}{OUTCOME})")
    page.clock.run_for(7_000)
    assert page.evaluate("lost") == "EngineLost"
    assert page.evaluate(HELLO) == {}


def test_an_ipad_gets_pyodides_guard_and_no_stack_switching(page, server):
    page.add_init_script("""
      Object.defineProperty(navigator, "platform", { value: "MacIntel" });
      Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });""")
    load(page, server)
    wait_for(page, "ready")

    [worker] = page.workers
    assert worker.evaluate("['Suspending', 'promising'].some((n) => n in WebAssembly)") is False
    for script in ("pyodide.mjs", "pyodide.asm.js"):
        source = next(server.folder.glob(f"runtime/*/{script}")).read_text(encoding="utf-8")
        [guard] = re.findall(r"/([\w|]+)/\.test\(navigator\.userAgent\)", source)
        assert re.search(guard, worker.evaluate("navigator.userAgent"))
