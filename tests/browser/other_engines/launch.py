"""Starts Debian's Firefox or WebKit through WebDriver, or any browser through Playwright."""

import os
import re
import shutil
import socket
import subprocess
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from marionette_driver.marionette import Marionette
from playwright.sync_api import BrowserType
from playwright.sync_api import Page as PlaywrightPage
from selenium import webdriver
from selenium.webdriver.remote.command import Command

from harness.fingers import Point, Pointers
from harness.player import Player

from .webdriver import Driver, Page, Pointer

WIDTH, HEIGHT = 1180, 820

# Marionette's own profile already turns off updates, telemetry and the like.
FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,  # whatever that profile has missed can reach no host
    "services.settings.server": "data:,",
    "toolkit.telemetry.enabled": False,
    "gfx.webrender.software": True,
    "intl.accept_languages": "en-GB",
    "dom.w3c_touch_events.enabled": 1,
}
# Under automation WebKit neither reports nor prints page errors, so the page has to note them.
NOTE_ERRORS = """for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
  addEventListener(type, (event) => {
    const text = `${type}: ${event.message ?? event.reason ?? event.violatedDirective}`;
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), text]);
  });
}"""
NOTED_ERRORS = '() => JSON.parse(sessionStorage.errors ?? "[]")'


class Session(NamedTuple):
    """A running browser: its player, the kind of pointer used, and a way to list page errors."""

    player: Player
    pointer_type: str
    errors: Callable[[], list[str]]


@contextmanager
def debians_firefox(program: str, folder: Path) -> Iterator[Session]:
    log = folder / "firefox.log"
    browser = Marionette(
        app="fxdesktop",
        bin=program,
        port=_free_port(),
        headless=True,
        prefs=FIREFOX_PREFERENCES,
        gecko_log=str(log),
        workspace=str(folder),
    )
    try:
        browser.start_session()
        browser.set_window_rect(width=WIDTH, height=HEIGHT)
        driver = Driver(
            browser.navigate,
            browser.refresh,
            lambda script, args: browser.execute_async_script(script, args, sandbox=None),
            lambda source: browser.actions.perform([source]),
            lambda: browser.screenshot(format="binary", full=False),
        )
        # The browser's own errors come from resource:// and the like.
        errors = re.compile(r"JavaScript error: (?!resource:|chrome:|moz-).*")
        player = Player(Page(driver), Pointer(driver, "touch"))
        yield Session(player, "touch", lambda: errors.findall(log.read_text(errors="replace")))
    finally:
        browser.cleanup()


@contextmanager
def debians_webkit(program: str, folder: Path) -> Iterator[Session]:
    log = folder / "webkit.log"
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    with _virtual_display() as display:
        own = {"DISPLAY": display, "GDK_BACKEND": "x11", "HOME": str(folder), "LANGUAGE": "en_GB"}
        # Given the driver's path, Selenium never starts Selenium Manager, which downloads things.
        service = webdriver.WebKitGTKService(program, log_output=str(log), env=os.environ | own)
        with webdriver.WebKitGTK(options, service) as browser:
            browser.set_window_size(WIDTH, HEIGHT)
            driver = Driver(
                browser.get,
                browser.refresh,
                lambda script, args: browser.execute_async_script(script, *args),
                lambda source: browser.execute(Command.W3C_ACTIONS, {"actions": [source]}),
                browser.get_screenshot_as_png,
            )
            player = Player(Page(driver), Pointer(driver, "mouse"))
            yield Session(player, "mouse", lambda: player.page.evaluate(NOTED_ERRORS))


def noting_errors(site: Path, copy: Path) -> Path:
    """Copy the site, and add a first script that notes the page's errors."""
    shutil.copytree(site, copy)
    (copy / "note-errors.js").write_text(NOTE_ERRORS)
    index = copy / "index.html"
    script = b'<script src="note-errors.js"></script>'
    before = index.read_bytes()
    index.write_bytes(before.replace(b"<script", script + b"<script", 1))
    # The offline copy would refuse a page that is not the one it knows.
    hashes = (b64encode(sha256(page).digest()) for page in (before, index.read_bytes()))
    (copy / "sw.js").write_bytes((site / "sw.js").read_bytes().replace(*hashes))
    return copy


@contextmanager
def through_playwright(engine: BrowserType, profile: Path, **options: Any) -> Iterator[Session]:
    """Start a browser with a profile on disk, without which WebKit may lose its caches."""
    viewport = {"width": WIDTH, "height": HEIGHT}
    with engine.launch_persistent_context(
        profile, viewport=viewport, locale="en-GB", **options
    ) as context:
        page = context.pages[0]
        errors: list[str] = []
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield Session(Player(page, Mouse(page)), "mouse", errors.copy)


class Mouse(Pointers):
    """Plays with the mouse, because Playwright's finger cannot drag outside Chromium."""

    def __init__(self, page: PlaywrightPage) -> None:
        super().__init__()
        self._mouse = page.mouse

    def _send(self, kind: str, fingers: dict[int, Point], _seconds: float | None = None) -> None:
        (point,) = fingers.values()
        self._mouse.move(*point)
        if kind == "touchStart":
            self._mouse.down()
        if kind == "touchEnd":
            self._mouse.up()


@contextmanager
def _virtual_display() -> Iterator[str]:
    """WebKitGTK has no headless mode. Xvfb prints its display's number once it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]
