"""Starts WebKit or Firefox: Debian's build through WebDriver, or else Playwright's."""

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
from typing import NamedTuple

from marionette_driver.marionette import Marionette
from playwright.sync_api import BrowserType, Error
from playwright.sync_api import Page as PlaywrightPage
from selenium import webdriver
from selenium.webdriver.remote.command import Command

from harness.fingers import Fingers, Point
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
    "media.webspeech.synth.dont_notify_on_error": True,  # its bar would change the window's size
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


class Unavailable(Exception):
    """Its message says why this computer cannot run the engine."""


class Session(NamedTuple):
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
    """The site with one more script, which runs before the others."""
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
def playwrights_build(engine: BrowserType) -> Iterator[Session]:
    try:
        browser = engine.launch()
    except Error as error:
        raise Unavailable(
            f"Debian's {engine.name} is not installed, and Playwright's does not start. "
            f"See docs/internals/contributing.md.\n{error.message}"
        ) from error
    try:
        page = browser.new_page(viewport={"width": WIDTH, "height": HEIGHT}, locale="en-GB")
        errors: list[str] = []
        page.on("pageerror", lambda error: errors.append(str(error)))
        yield Session(Player(page, Mouse(page)), "mouse", errors.copy)
    finally:
        browser.close()


class Mouse(Fingers):
    """Outside Chromium, Playwright's finger can tap but not drag."""

    def __init__(self, page: PlaywrightPage) -> None:
        self._mouse = page.mouse
        self.touching = {}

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
