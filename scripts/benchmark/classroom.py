"""Measures whether a class's table of results slows down as it fills."""

from statistics import median

from classes import class_run
from harness.player import Player
from harness.server import PagesServer
from ubongo.teaching.results import write_result

from .support import chromium, site

RESULTS, TURNS, BATCH = 40, 5, 10
# Enters a result code, and returns the milliseconds until its row has been drawn.
HAND_IN = """async (code) => {
  const rows = () => document.querySelectorAll("tbody tr").length;
  const [field, before] = [document.querySelector("[data-reply]"), rows()];
  const began = performance.now();
  field.value = code;
  field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  do await new Promise(requestAnimationFrame); while (rows() === before);
  await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


def run() -> None:
    first: list[float] = []
    last: list[float] = []
    with PagesServer(site()) as server, chromium() as browser:
        for _ in range(TURNS):
            with browser.new_context() as context:
                page = context.new_page()
                Player(page).open(f"{server.url}#class")
                played = class_run(page.inner_text(".typed"), "sshxs")
                codes = (write_result(played, f"Pupil {number}") for number in range(RESULTS))
                times = [page.evaluate(HAND_IN, code) for code in codes]
                first += times[:BATCH]
                last += times[-BATCH:]
    print(f"from Enter until the row is drawn, results 1 to {BATCH}: {median(first):.0f} ms")
    print(
        f"the last {BATCH} of {RESULTS}: {median(last):.0f} ms, {median(last) / median(first):.2f}"
    )
