"""Observes whether a page starts Python afresh or from a memory snapshot."""

from base64 import b64decode

from playwright.sync_api import Page

from .server import PagesServer

SHORT_OF_MEMORY = 'Object.defineProperty(Navigator.prototype, "deviceMemory", { value: 1 })'
# Returns what the page has noted about its snapshot: where it is, and how often it has failed.
STANDING = '() => JSON.parse(localStorage["ubongo:/ubongo/:snapshot"] ?? "{}")'
# Lists the page's `workers`, and in `purposes` what each is for: "boot", "restore" or "make".
NOTE_PURPOSES = """{
  Object.assign(window, { purposes: [], workers: [] });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    const { type, snapshot } = message;
    if (type === "start" || type === "make-snapshot") {
      purposes.push(type === "start" ? (snapshot ? "restore" : "boot") : "make");
      workers.push(this);
    }
    post.call(this, message);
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
  return (await made.bytes()).toBase64();
}"""


def make_snapshot(page: Page, server: PagesServer) -> bytes:
    """Have the site's worker make a snapshot of Python's memory, and return the snapshot."""
    worker = next(server.folder.glob("assets/worker-*.js"))
    page.goto(f"{server.url}assets/{worker.name}")
    return b64decode(page.evaluate(MAKE))


def wait_for_snapshot(page: Page) -> None:
    """Wait until the page has stored a snapshot for its later visits."""
    page.wait_for_function(f"() => ({STANDING})().made", arg=None, timeout=60_000)
