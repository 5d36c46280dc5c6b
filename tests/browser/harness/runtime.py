"""Talks to the built site's own worker, with no page in between."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from playwright.sync_api import Page

from .server import PagesServer

START = """async (address) => {
  const worker = new Worker(address, { type: "module" });
  window.exchange = (message) => new Promise((resolve, reject) => {
    worker.onerror = () => reject(new Error("The worker failed."));
    worker.onmessage = ({ data }) => {
      if (data.type === "ready" || data.type === "reply") resolve(data.text);
      if (data.type === "failed" || data.type === "raised") {
        reject(new Error(data.reason ?? data.traceback));
      }
    };
    worker.postMessage(message);
  });
  await exchange({ type: "start", isIpad: false });
}"""

ASK = """async (texts) => {
  const answers = [];
  for (const text of texts) {
    const began = performance.now();
    answers.push([await exchange({ type: "ask", text }), performance.now() - began]);
  }
  return answers;
}"""


class Answer(NamedTuple):
    """The engine's parsed reply, and how long it took."""

    reply: Any
    milliseconds: float  # from the page to Python and back


class Runtime:
    """A freshly started worker. Each request is an object to send as JSON, or a finished string."""

    def __init__(self, page: Page, server: PagesServer) -> None:
        self._page = page
        worker = next(server.folder.glob("assets/worker-*.js"))
        page.goto(f"{server.url}assets/{worker.name}")  # any document of the site's origin will do
        page.evaluate(START, page.url)

    def ask(self, request: object) -> Any:
        return self.replies([request])[0]

    def replies(self, requests: Sequence[object]) -> list[Any]:
        return [answer.reply for answer in self.timed(requests)]

    def timed(self, requests: Sequence[object]) -> list[Answer]:
        """Send the requests in order, and return each reply with its time."""
        texts = [each if isinstance(each, str) else json.dumps(each) for each in requests]
        return [Answer(json.loads(text), took) for text, took in self._page.evaluate(ASK, texts)]
