"""Delays or cuts the WebRTC connection between a guest and the host."""

import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Page

from tooling.network import is_in_own_network

NO_WEBRTC = "delete window.RTCPeerConnection"
# Lists a page's `connections` and `channels`. Setting `lag` delays messages, both ways, by so many
# milliseconds.
NOTE_CONNECTIONS = """{
  Object.assign(window, { connections: [], channels: [], lag: 0 });
  const late = (action) => (lag ? setTimeout(action, lag) : action());
  window.RTCPeerConnection = class extends RTCPeerConnection {
    createDataChannel(...details) {
      const channel = super.createDataChannel(...details);
      const send = channel.send.bind(channel);
      channel.send = (text) => late(() => channel.readyState === "open" && send(text));
      Object.defineProperty(channel, "onmessage", {
        set: (hear) => channel.addEventListener("message", (event) => late(() => hear(event))),
      });
      connections.push(this);
      channels.push(channel);
      return channel;
    }
  };
}"""
# Packets that are routed to this neighbour are lost without a word, as they are on the air.
NOWHERE = """neighbour replace 10.77.0.9 lladdr 02:00:00:00:00:09 dev lan0
route replace default via 10.77.0.9 dev lan0 table 7
"""


@contextmanager
def cut_off(page: Page) -> Iterator[None]:
    """Drop every packet to and from the page's latest connection, until the block ends."""
    assert is_in_own_network()
    description = page.evaluate("connections.at(-1).localDescription.sdp")
    ports = set(re.findall(r" udp \d+ \S+ (\d+) typ host", description))
    rules = [
        f"pref 10 ipproto udp {end} {port} lookup 7" for port in ports for end in ("sport", "dport")
    ]
    _ip(NOWHERE + "".join(f"rule add {rule}\n" for rule in rules))
    try:
        yield
    finally:
        _ip("".join(f"rule del {rule}\n" for rule in rules))


def _ip(commands: str) -> None:
    subprocess.run(["ip", "-batch", "-"], input=commands, text=True, check=True)
