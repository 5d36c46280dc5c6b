"""Imitates the parts of Playwright that `Player` uses, on top of WebDriver."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple, Self

from selenium.webdriver.support.wait import WebDriverWait

from harness.fingers import Point, Pointers

TIMEOUT = 30_000  # milliseconds, as in Playwright
POLL_SECONDS = 0.02
CALL = """const [args, done] = arguments;
(async () => (%s)(...args))().then(
  (value) => done({ value: value ?? null }), (error) => done({ error: String(error) }));"""


class Driver(NamedTuple):
    """WebDriver's commands, which each client library names in its own way."""

    navigate: Callable[[str], object]
    refresh: Callable[[], object]
    execute_async: Callable[[str, list[Any]], Any]
    perform_actions: Callable[[dict[str, Any]], object]
    screenshot: Callable[[], bytes]


class Page:
    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.goto = driver.navigate
        self.reload = driver.refresh

    def screenshot(self, path: Path) -> None:
        path.write_bytes(self._driver.screenshot())

    def evaluate(self, function: str, *args: object) -> Any:
        outcome = self._driver.execute_async(CALL % function, [list(args)])
        assert "error" not in outcome, f"{function} threw {outcome['error']}"
        return outcome["value"]

    def eval_on_selector_all(self, selector: str, function: str, arg: object) -> Any:
        script = f"(selector, arg) => ({function})([...document.querySelectorAll(selector)], arg)"
        return self.evaluate(script, selector, arg)

    def get_attribute(self, selector: str, name: str) -> Any:
        script = "(selector, name) => document.querySelector(selector).getAttribute(name)"
        return self.evaluate(script, selector, name)

    def locator(self, selector: str) -> "Locator":
        return Locator(self, selector)

    def wait_for_function(self, function: str, arg: object, timeout: int = TIMEOUT) -> "Result":
        wait = WebDriverWait(self, timeout / 1000, POLL_SECONDS)
        return Result(wait.until(lambda _: self.evaluate(function, arg), f"{function} of {arg}"))

    def wait_for_selector(
        self, selector: str, state: str = "visible", timeout: int = TIMEOUT
    ) -> None:
        test = {"attached": "isConnected", "visible": "getBoundingClientRect().width"}[state]
        script = f"(selector) => document.querySelector(selector)?.{test}"
        self.wait_for_function(script, selector, timeout)


class Result(NamedTuple):
    value: object

    def json_value(self) -> object:
        return self.value


class Locator(NamedTuple):
    page: Page
    selector: str

    @property
    def first(self) -> Self:
        return self

    def wait_for(self) -> None:
        self.page.wait_for_selector(self.selector)


class Pointer(Pointers):
    """One finger or a mouse, whose input the browser itself turns into events."""

    def __init__(self, driver: Driver, kind: str) -> None:
        super().__init__()
        self._perform = driver.perform_actions
        self._source = {"type": "pointer", "id": kind, "parameters": {"pointerType": kind}}

    def _send(self, kind: str, fingers: dict[int, Point], _seconds: float | None = None) -> None:
        ((x, y),) = fingers.values()
        move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
        actions = {
            "touchStart": [move, {"type": "pointerDown", "button": 0}],
            "touchMove": [move],
            "touchEnd": [{"type": "pointerUp", "button": 0}],
        }
        self._perform({**self._source, "actions": actions[kind]})
