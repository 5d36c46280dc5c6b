"""Follows how a page starts its engine, and lends it a snapshot to start from."""

import json
from base64 import b64decode

from playwright.sync_api import Page

from .server import PagesServer

SHORT_OF_MEMORY = 'Object.defineProperty(Navigator.prototype, "deviceMemory", { value: 1 })'
STANDING = '() => JSON.parse(localStorage["ubongo:/ubongo/:snapshot"] ?? "{}")'
# `purposes` has a word for each worker of the page, and `workers` the workers themselves.
NOTE_PURPOSES = """{
  Object.assign(window, { purposes: [], workers: [] });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const { type, snapshot } = message;
    if (type === "start" || type === "make-snapshot") {
      purposes.push(type === "start" ? (snapshot ? "restore" : "boot") : "make");
      workers.push(this);
    }
    const purpose = purposes[workers.indexOf(this)];
    if (!window.intercept?.(this, message, purpose)) post.call(this, message);
  };
}"""
MAKE = """async () => {
  const snapshot = { cacheName: "made", address: location.href };
  await caches.open("made");
  const worker = new Worker(location.href, { type: "module" });
  worker.postMessage({ type: "make-snapshot", isIpad: false, snapshot });
  await new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => ({ ready: resolve, failed: reject })[data.type]?.();
  });
  const made = await caches.match(location.href);
  return [(await made.bytes()).toBase64(), Object.fromEntries(made.headers)];
}"""
# Spares a test most of Python's start. The page knows nothing of it, and the worker is the site's.
LEND = """{
  const post = Worker.prototype.postMessage;
  const snapshot = { cacheName: "lent", address: `${location.origin}/ubongo/lent` };
  const store = async () => {
    const cache = await caches.open("lent");
    if (await cache.match(snapshot.address)) return snapshot;
    const { body } = await fetch(snapshot.address);
    await cache.put(snapshot.address, new Response(body, { headers: %s }));
    return snapshot;
  };
  Worker.prototype.postMessage = function (message) {
    if (message.type !== "start" || navigator.userAgent !== %s) return post.call(this, message);
    store().catch(() => {}).then((snapshot) => post.call(this, { ...message, snapshot }));
  };
}"""


class Snapshot:
    """One that the site's worker has made."""

    def __init__(self, page: Page, server: PagesServer) -> None:
        worker = next(server.folder.glob("assets/worker-*.js"))
        page.goto(f"{server.url}assets/{worker.name}")
        encoded, headers = page.evaluate(MAKE)
        self.memory = b64decode(encoded)
        browser = page.evaluate("navigator.userAgent")
        self.script = LEND % (json.dumps(headers), json.dumps(browser))


def wait_for_snapshot(page: Page) -> None:
    page.wait_for_function(f"() => ({STANDING})().made", arg=None, timeout=60_000)
