"""Gives each test a touch tablet, and the built site served from a sub-path.

The tablet starts with two stored players, Cat and Bear. Mark a test `empty_device` to start with
none, or pass other players to `Player.store`. Prefer the player's `press` and `wait_for` to
Playwright's `tap` and waits, which cost more.
"""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harness.codes import FAKE_CAMERA
from harness.fingers import Fingers
from harness.network import NO_WEBRTC, NOTE_CONNECTIONS
from harness.next_release import build_next_release
from harness.player import COUNT_QUESTIONS, KEEP_REAL_FRAMES, NOTE_PAUSES, Player
from harness.players import STORE_CAT_AND_BEAR
from harness.runtime import Runtime
from harness.server import PagesServer
from harness.shared_engine import WORKER_STAND_IN, SharedEngine
from harness.silence import SILENT
from harness.unpainted import UNPAINTED
from tooling.network import is_in_own_network
from tooling.programs import CHROMIUM_FLAGS, leanest_chromium
from tooling.site import build_site

TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True, "locale": "en-GB"}
# A test is over before early or optimised compiling repays itself, and there is no GPU to draw on.
# publishing/test_smoke.py plays in a whole Chromium without these.
# V8 silently ignores every flag after one that it does not know, so measure after any change.
CHEAP_V8_FLAGS = "--max-opt=1 --liftoff-only --no-concurrent-sparkplug --min-semi-space-size=16"
CHEAP_FLAGS = [
    f"--js-flags={CHEAP_V8_FLAGS}",
    "--disable-gpu",
    "--in-process-gpu",
    "--disable-audio-output",
    "--audio-buffer-size=8192",  # or the silence between sounds costs a tenth of the time
]
# The tests in these folders start their own Python, as do the tests that are marked `loads`.
LOADING = ("engine", "offline")

# Wait as long as for any action. The usual five seconds would be a race on a busy computer.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    chromium = {
        "executable_path": leanest_chromium(),
        "args": CHROMIUM_FLAGS + CHEAP_FLAGS,
    }
    return {**browser_type_launch_args, **chromium}


@pytest.fixture(scope="session")
def base_url():
    """Replace pytest-playwright's fixture, whose form pytest deprecates. Tests use `server.url`."""


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    """Return the usual device. A test changes it with `@pytest.mark.browser_context_args(...)`."""
    return {
        **browser_context_args,
        **TABLET,
        "reduced_motion": "reduce",
        "service_workers": "block",
    }


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Return the folder of the site that UBONGO_SITE names, or else of a new build."""
    prebuilt = os.environ.get("UBONGO_SITE")
    return Path(prebuilt).resolve() if prebuilt else build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def next_site(tmp_path_factory):
    """Return the folder of a later release. A test that needs it is marked USES_NEXT_RELEASE."""
    return build_next_release(tmp_path_factory.mktemp("next"))


@pytest.fixture
def server(site):
    with PagesServer(site) as running:
        yield running


@pytest.fixture
def complaints():
    """Collect page errors and requests to other origins. Any left at the end fail the test."""
    found = []
    yield found
    assert found == []


@pytest.fixture(scope="session")
def shared_engine(browser, site):
    with SharedEngine(browser, site) as engine:
        yield engine


@pytest.fixture
def engine_scripts(request, server):
    """Return the scripts that make a page use the shared engine, unless the test starts its own."""
    if request.node.get_closest_marker("loads") or request.path.parent.name in LOADING:
        return []
    server.on_socket = request.getfixturevalue("shared_engine").serve
    return [WORKER_STAND_IN]


@pytest.fixture
def watch(request, server, complaints, engine_scripts, is_wide):
    """Return a function that gives a browser context our scripts, and collects its complaints."""
    scripts = [*engine_scripts, KEEP_REAL_FRAMES, NOTE_PAUSES, COUNT_QUESTIONS, FAKE_CAMERA]
    may_connect = request.path.parent.name == "devices" and is_in_own_network()
    scripts.append(NOTE_CONNECTIONS if may_connect else NO_WEBRTC)
    if not request.node.get_closest_marker("empty_device"):
        scripts.append(STORE_CAT_AND_BEAR)
    if not is_wide:
        scripts.append(UNPAINTED)
    if not is_wide and not request.node.get_closest_marker("sounds"):
        scripts.append(SILENT)

    def check_origin(request):
        if not request.url.startswith(f"{server.origin}/"):
            complaints.append(f"request to {request.url}")

    def check_policy(message):
        if "Content Security Policy" in message.text:  # what it blocks never becomes a request
            complaints.append(message.text)

    def prepare(context):
        context.add_init_script(";\n".join(scripts))
        context.on("request", check_origin)
        context.on("console", check_policy)
        context.on("weberror", lambda failure: complaints.append(f"page error: {failure.error}"))

    return prepare


@pytest.fixture
def context(context, watch):
    watch(context)
    yield context
    context.close()


@pytest.fixture
def new_phone(new_context, watch):
    """Return a function that makes a player with a phone-sized device of their own."""

    def phone():
        context = new_context()
        watch(context)
        page = context.new_page()
        page.set_viewport_size({"width": 390, "height": 780})
        return Player(page)

    return phone


@pytest.fixture
def fingers(page):
    return Fingers(page)


@pytest.fixture
def player(page, fingers):
    return Player(page, fingers)


@pytest.fixture
def runtime(page, server):
    return Runtime(page, server)
