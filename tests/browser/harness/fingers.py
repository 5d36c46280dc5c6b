"""Sends real touch input, with any number of fingers at once."""

from abc import ABC, abstractmethod
from cmath import rect
from math import ceil, radians
from typing import NamedTuple

from playwright.sync_api import Locator, Page


class Point(NamedTuple):
    x: float
    y: float


def centre(target: Locator | Point) -> Point:
    """Return the centre of an element on the screen. A point is returned as it is."""
    if isinstance(target, tuple):
        return Point(*target)
    box = target.bounding_box()
    assert box, f"{target} is not on the screen"
    return Point(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


class Pointers(ABC):
    """A set of numbered fingers. Each target is a point, or a locator whose centre is meant."""

    def __init__(self) -> None:
        self.touching: dict[int, Point] = {}
        self.widths: dict[int, float] = {}

    def down(
        self,
        target: Locator | Point,
        finger: int = 0,
        width: float = 2,
        seconds: float | None = None,
    ) -> None:
        """Put a finger down. `width` is in pixels, and `seconds` is as for `up`."""
        assert finger not in self.touching, f"finger {finger} is already down"
        self.widths[finger] = width
        self.touching[finger] = centre(target)
        self._send("touchStart", self.touching, seconds)

    def move(self, target: Locator | Point, finger: int = 0, steps: int = 1) -> None:
        """Slide a finger to the target in a straight line, sending `steps` events."""
        start, end = self.touching[finger], centre(target)
        for step in range(1, steps + 1):
            self.touching[finger] = Point(
                start.x + (end.x - start.x) * step / steps,
                start.y + (end.y - start.y) * step / steps,
            )
            self._send("touchMove", self.touching)

    def move_all(self, places: dict[int, Point]) -> None:
        """Move several fingers to new places in one event."""
        self.touching |= places
        self._send("touchMove", self.touching)

    def up(self, finger: int = 0, seconds: float | None = None) -> None:
        """Lift a finger. `seconds` sets the event's time since 1970, which is otherwise now."""
        # Unlike the other events, this one lists the fingers that leave.
        self._send("touchEnd", {finger: self.touching.pop(finger)}, seconds)

    def cancel(self) -> None:
        """Take every touch away, as the system does for a call or an edge swipe."""
        self.touching.clear()
        self._send("touchCancel", {})

    def twist(self, degrees: float, pivot: int = 0, finger: int = 1) -> None:
        """Move one finger clockwise round the finger `pivot`."""
        (x, y), start = self.touching[pivot], self.touching[finger]
        arm = complex(start.x - x, start.y - y)
        steps = ceil(abs(degrees) / 45)
        for step in range(1, steps + 1):
            end = arm * rect(1, radians(degrees * step / steps))
            self.move(Point(x + end.real, y + end.imag), finger)

    def tap(self, target: Locator | Point, finger: int = 0, width: float = 2) -> None:
        self.down(target, finger, width)
        self.up(finger)

    @abstractmethod
    def _send(self, kind: str, fingers: dict[int, Point], seconds: float | None = None) -> None:
        """Give the browser a touchStart, touchMove, touchEnd or touchCancel."""


class Fingers(Pointers):
    """Fingers that touch a page in Chromium, through the DevTools protocol."""

    def __init__(self, page: Page, origin: Point | None = None) -> None:
        """Measure points from `origin`, such as the corner of a frame, or else from the page's."""
        super().__init__()
        self._origin = origin or Point(0, 0)
        self._devtools = page.context.new_cdp_session(page)

    def _send(self, kind: str, fingers: dict[int, Point], seconds: float | None = None) -> None:
        left, top = self._origin
        points = [
            {"id": each, "x": left + x, "y": top + y}
            | dict.fromkeys(("radiusX", "radiusY"), self.widths[each] / 2)
            for each, (x, y) in fingers.items()
        ]
        stamp = {} if seconds is None else {"timestamp": seconds}
        self._devtools.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, **stamp}
        )
